#pragma once

#include "core/model/battle.h"
#include "core/model/survey.h"

namespace sandtable {

constexpr double closeBehind = 0.8; // From a counter's centre to a wall that it lines.

/// A wall, gate, building or entrenchment.
bool shelters(const Stretch &stretch);
/// In contours. A wall counts as one, and a flier is above every hill.
int heightOf(const Stretch &ground, Level level);

/// The woods, hill, wall or building that hides a place. Within `margin` inches of either end, only a hill
/// does.
std::optional<Terrain> obstacleBetween(const Battle &battle, const Unit &viewer, Position to, Level theirs,
                                       double margin = 0);
std::optional<Terrain> obstacleBetween(const Battle &battle, Position from, Level ours, Position to,
                                       Level theirs, double margin = 0);
void warnOfBlockedSight(const Battle &battle, const Unit &viewer, Position target, Level theirs,
                        QStringList &warnings);

} // namespace sandtable
