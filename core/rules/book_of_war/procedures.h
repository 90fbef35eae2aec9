#pragma once

#include "core/rules/procedure.h"

namespace sandtable::war {

/// The procedures of the Book of War, by the files that define them.

// melee.cpp
/// The enemies that it touches.
Units foesOf(const Battle &battle, const Unit &unit);
bool hasFoeToFight(const Battle &battle, const Unit &unit);
Result<Preparation> prepareMelee(const Situation &situation, Form &form);

// missiles.cpp
bool hasShotToTake(const Battle &battle, const Unit &unit);
Result<Preparation> prepareMissiles(const Situation &situation, Form &form);

// morale.cpp
int moraleFit(const Situation &situation);
Result<Preparation> prepareMorale(const Situation &situation, Form &form);

// turns.cpp
void warnOfTurn(const Battle &battle, const Unit &unit, QStringList &warnings);
Result<Preparation> prepareNextRound(const Situation &situation, Form &form);
Result<Preparation> prepareInitiative(const Situation &situation, Form &form);
Result<Preparation> prepareWeather(const Situation &situation, Form &form);
/// What a side has spent, against any budget.
QString spendingText(const Battle &battle, SideId side);

// statistics_form.cpp
void editFigures(Form &form, Unit &unit, const Situation &situation);

} // namespace sandtable::war
