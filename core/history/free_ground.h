#pragma once

#include "core/model/battle.h"

namespace sandtable {

/// Walks outwards from a place in rings, a unit's width at a time, and gives each empty spot.
class FreeGround
{
public:
    /// From where it stands, for something of its size.
    FreeGround(const Battle &battle, Unit unit);

    /// Nothing once the table is full.
    std::optional<Pose> next();

private:
    const Battle &m_battle;
    Body m_start;
    bool m_cells;
    int m_ring = 0;
    int m_place = 0;
};

} // namespace sandtable
