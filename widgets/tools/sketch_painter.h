#pragma once

#include "widgets/paint/canvas.h"
#include "widgets/proposal.h"

namespace sandtable {

/// The selected counters, and whatever the proposed procedure draws on the map.
void paintIntent(Canvas &canvas, const Game &game, const Proposal &proposal);

} // namespace sandtable
