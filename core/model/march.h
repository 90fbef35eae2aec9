#pragma once

#include "core/model/edit.h"

namespace sandtable {

Path joined(Position from, Path via, Position to);

/// Sets a unit down, and adds the way there to what it has moved this round.
void march(Edit &edit, const Unit &unit, Pose to, const Path &via = {});

} // namespace sandtable
