#pragma once

#include "core/model/edit.h"

namespace sandtable {

/// These log the change.
void impose(Edit &edit, UnitId id, const Condition &condition);
void lift(Edit &edit, UnitId id, const Condition &condition);
/// Lifts those whose last round has passed.
void expireConditions(Edit &edit, const Unit &unit);

} // namespace sandtable
