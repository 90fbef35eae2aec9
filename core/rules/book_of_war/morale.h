#pragma once

#include "core/rules/book_of_war/strength.h"
#include "core/rules/terms.h"

namespace sandtable::war {

/// A unit that has just lost so many figures, and stands as it is after that.
double chanceToHold(const Battle &battle, const Unit &unit, int lost, int bonus = 0);
/// One that fails leaves the field.
void checkMorale(Edit &edit, const Unit &unit, int lost, int bonus = 0);
bool owesMoraleCheck(const Battle &battle, const Unit &unit);
/// The chance that a unit routs once it has taken so many points, with those that it has lost already.
double chanceOfRout(const Battle &battle, const Unit &unit, const Distribution &points);

} // namespace sandtable::war
