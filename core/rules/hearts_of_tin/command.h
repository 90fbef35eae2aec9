#pragma once

#include "core/rules/procedure.h"

namespace sandtable::tin {

/// In hexes: 12" and 24" where a hex is 4".
constexpr int brigadiersReach = 3;
constexpr int generalsReach = 6;

/// The brigadier of its brigade, or else the general. For a brigadier, the general. Null if there is none.
const Unit *commanderOf(const Battle &battle, const Unit &unit);
/// The troops in whose hex a leader stands. Null if there are none.
const Unit *attachedTo(const Battle &battle, const Unit &leader);
Units leadersWith(const Battle &battle, const Unit &unit);
/// Why it must roll to obey. Empty if it need not, which is so for a side that has no leaders.
QString whyOutOfCommand(const Battle &battle, const Unit &unit);

/// A line from each unit to its commander, and the reach of the commanders of any that are selected.
Sketch commandSketch(const Situation &situation);

} // namespace sandtable::tin
