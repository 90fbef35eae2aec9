#pragma once

#include "core/rules/rulebook.h"

namespace sandtable {

/// One counter, or at a figure ratio of 1:1 a single counter for each figure.
Action placeCreatures(const Creature &creature, int count, SideId side, Pose pose);
/// Copies of the units, keeping their layout, centred on `at`.
Action pasteUnits(std::vector<Unit> units, Position at);
Action removeUnits(UnitIds ids);
Action editUnit(UnitId id, Inputs inputs, const Rulebook &rulebook, const Library &library);
/// Puts a destroyed unit back where it fell, at full strength.
Action restoreUnit(UnitId id);

/// Gives it a new melee or missile weapon.
Action armUnit(UnitId id, Weapon weapon);

/// Looks and what is left to cast may differ; anything that a roll depends on may not.
bool fightAlike(const Creature &first, Creature second);
/// A counter of one figure becomes a party of one hero, under the counter's name.
Unit asLeaderIfAlone(Unit unit);

int mostToSplitOff(const Unit &unit);
/// Takes figures, and their share of the damage, out of `unit`. In a party those are its last heroes.
Unit splitOff(Unit &unit, int figures);
/// The new counter lies on top of the old, or where units do not stack, beside it.
Action splitUnit(UnitId id, int figures);
/// Into the first that has several figures. A single figure of another kind joins as a leader.
Action mergeUnits(UnitIds ids);

} // namespace sandtable
