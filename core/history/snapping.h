#pragma once

#include "core/history/movement.h"

namespace sandtable {

/// Where a drag comes to rest: squared up to an enemy, in a friend's stack, or on the grid.
/// `move.motion` carries the counter under the pointer.
Move snapped(Move move, const Battle &battle);
/// For small steps, which snapping would undo: only one that runs into an enemy is squared up to him.
Move stoppedAtContact(const Move &move, const Battle &battle);
/// The same for a counter that is not on the table yet.
Pose snapped(const Unit &unit, const Battle &battle);

} // namespace sandtable
