#pragma once

#include "core/model/edit.h"

namespace sandtable::d20 {

/// These log the change.
void impose(Edit &edit, UnitId id, const Condition &condition);
void lift(Edit &edit, UnitId id, const Condition &condition);

} // namespace sandtable::d20
