#pragma once

#include "core/history/history.h"
#include "widgets/game.h"
#include "widgets/table/map_view.h"

namespace sandtable {

/// Shows the headlines of a step over the map, clear of the counters that they are about.
void announce(const Step &step, const Game &game, MapView &map);
/// It has brought on counters that the DM could not otherwise make out.
bool arrivesOutOfView(const Step &step, const MapView &map);

} // namespace sandtable
