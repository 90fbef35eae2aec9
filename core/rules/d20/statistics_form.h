#pragma once

#include "core/rules/procedure.h"

namespace sandtable::d20 {

void editStatistics(Form &form, Unit &unit, const Situation &situation);

} // namespace sandtable::d20
