#pragma once

#include "core/rules/hearts_of_tin/passage.h"

namespace sandtable::tin {

/// One unit's dice against another, in shooting or melee.
struct Blow
{
    UnitId unit;
    UnitId target;
    int figures = 0; ///< Those that count.
    int dice = 0;
    Terms terms = {}; ///< Added to each die.
};

using Blows = std::vector<Blow>;

/// Half a die's figures earn one, and there is always one.
int diceFor(double figures, int figuresToADie);
int hitsFor(int modifiedRoll);
Distribution oddsOf(const Blow &blow);

/// The target is in woods or buildings, or behind something on its own side of the gap.
bool hasCover(const Battle &battle, const Unit &target, Position from);

/// All are rolled before any figure is removed.
void deliver(Edit &edit, const Blows &blows);
/// One for each blow. Its chances are of all that is aimed at its target.
std::vector<Section> sectionsFor(const Battle &battle, const Blows &blows);

} // namespace sandtable::tin
