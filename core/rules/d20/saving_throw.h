#pragma once

#include "core/model/edit.h"

namespace sandtable::d20 {

/// Rolls and logs a save for some of a unit's figures, and returns how many made it.
int rollSaves(Edit &edit, const Unit &unit, int figures, int bonus = 0);

} // namespace sandtable::d20
