#pragma once

#include "core/model/edit.h"

namespace sandtable {

/// A wall, gate or building lies under a counter there.
bool hasFooting(const Battle &battle, Position at);

/// Makes the change, and brings down any counter whose wall it takes away.
void alterTerrain(Edit &edit, const std::function<void()> &change);
void clearTerrain(Edit &edit);

/// Adds a gate or a breach. One that is drawn along a wall takes the place of that part of it.
void setIntoWall(Edit &edit, Feature opening);

/// A gate, or the stretch of a wall nearest to a place, which is wide enough for a counter to pass once
/// breached.
Feature stretchNear(const Feature &structure, QPointF place);
/// Takes points from that stretch. If it has none left it becomes a breach, and those on it come down.
/// Returns the stretch as it is afterwards.
Feature damageStructure(Edit &edit, FeatureId id, QPointF place, int points);

} // namespace sandtable
