#pragma once

#include "core/rules/hearts_of_tin/passage.h"

namespace sandtable::tin {

/// The procedures of Hearts of Tin, by the files that define them.

/// The fit of what the phase calls for.
constexpr int due = 5;

/// The first selected unit that is not a leader, or else the first. Null if none is selected.
const Unit *subjectOf(const Situation &situation);

// marching.cpp
Dice moveDice(const Troops &troops);
Mover moverOf(const Battle &battle, const Unit &unit);
/// What its roll came to, less the penalties that are known before it moves.
int hexesRolled(const Battle &battle, const Unit &unit);
bool awaitsRoll(const Battle &battle, const Unit &unit);
bool awaitsMove(const Battle &battle, const Unit &unit);
int rollFit(const Situation &situation);
Result<Preparation> prepareRoll(const Situation &situation, Form &form);

// moving.cpp
/// Towards the nearest enemy, if he is not ahead and the turn is paid for or can be.
Angle facingOnArrival(const Battle &battle, const Unit &unit, const Destination &destination,
                      double allowance);
int moveFit(const Situation &situation);
Result<Preparation> prepareMove(const Situation &situation, Form &form);

// rally.cpp
bool awaitsRally(const Battle &battle, const Unit &unit);
int rallyFit(const Situation &situation);
Result<Preparation> prepareRally(const Situation &situation, Form &form);

// shooting.cpp
bool hasTargetToShoot(const Battle &battle, const Unit &unit);
int shootingFit(const Situation &situation);
Result<Preparation> prepareShooting(const Situation &situation, Form &form);

// melee.cpp
bool awaitsMelee(const Battle &battle, const Unit &unit);
int meleeFit(const Situation &situation);
Result<Preparation> prepareMelee(const Situation &situation, Form &form);

// morale.cpp
bool awaitsMorale(const Battle &battle, const Unit &unit);
int moraleFit(const Situation &situation);
Result<Preparation> prepareMorale(const Situation &situation, Form &form);

// pursuit.cpp
bool mayPursue(const Battle &battle, const Unit &unit);
int pursuitFit(const Situation &situation);
Result<Preparation> preparePursuit(const Situation &situation, Form &form);

// turns.cpp
Result<Preparation> prepareNextRound(const Situation &situation, Form &form);
int orderOfPlayFit(const Situation &situation);
Result<Preparation> prepareOrderOfPlay(const Situation &situation, Form &form);
bool awaitsSuccessor(const Battle &battle, const Unit &unit);
int successorsFit(const Situation &situation);
Result<Preparation> prepareSuccessors(const Situation &situation, Form &form);

// statistics_form.cpp
void editTroops(Form &form, Unit &unit, const Scale &scale);

} // namespace sandtable::tin
