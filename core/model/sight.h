#pragma once

#include "core/model/battle.h"

namespace sandtable {

/// Clears from `fog` all that those counters can see, up to `range`.
///
/// It is stricter than a rulebook's line of sight, which lets a counter look over a wall that it lines: in a
/// dungeon, that would show the next room.
void clearWhatIsSeen(Raster &fog, const Battle &battle, const Units &viewers, Length range);

} // namespace sandtable
