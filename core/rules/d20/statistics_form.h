#pragma once

#include "core/rules/procedure.h"

namespace sandtable::d20 {

void editStatistics(Form &form, Unit &unit, const Situation &situation);

/// A record of the bestiary, with its name and looks.
void editCreature(Form &form, Creature &creature, const Situation &situation);

} // namespace sandtable::d20
