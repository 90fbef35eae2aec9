#pragma once

#include "core/history/map_actions.h"

namespace sandtable {

/// It looks like JSON, which no picture does.
bool isUniversalVtt(const QByteArray &bytes);
/// The walls and doors that touch the map. The plan's picture has its bytes, if there are any, but no name
/// yet.
Result<MapPlan> parseUniversalVtt(const QByteArray &bytes);

} // namespace sandtable
