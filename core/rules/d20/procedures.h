#pragma once

#include "core/rules/procedure.h"

/// Every procedure of the d20 rules. Each is defined in the file that its comment names.
namespace sandtable::d20 {

/// A procedure for many units shows its working for only so many.
constexpr int mostSections = 6;

Result<Preparation> prepareMelee(const Situation &situation, Form &form); // melee.cpp
Result<Preparation> prepareMissiles(const Situation &situation, Form &form); // missiles.cpp
Result<Preparation> prepareBattering(const Situation &situation, Form &form); // siege.cpp
Result<Preparation> prepareCast(const Situation &situation, Form &form); // casting.cpp
Result<Preparation> prepareMorale(const Situation &situation, Form &form); // morale.cpp
Result<Preparation> prepareSave(const Situation &situation, Form &form); // saving_throw.cpp
Result<Preparation> prepareWounds(const Situation &situation, Form &form); // adjustments.cpp
Result<Preparation> prepareTurnOver(const Situation &situation, Form &form); // adjustments.cpp
Result<Preparation> prepareCondition(const Situation &situation, Form &form); // adjustments.cpp
Result<Preparation> prepareInitiative(const Situation &situation, Form &form); // round.cpp
Result<Preparation> prepareNextRound(const Situation &situation, Form &form); // round.cpp
Result<Preparation> prepareEnd(const Situation &situation, Form &form); // aftermath.cpp

/// Best when the first selected unit stands against a shut gate or a damaged wall.
int batteringFit(const Situation &situation); // siege.cpp

} // namespace sandtable::d20
