#pragma once

#include "core/model/battle.h"

namespace sandtable {

/// Walks outwards from a place in rings, a counter's width at a time, and gives each empty spot.
class FreeGround
{
public:
    FreeGround(const Battle &battle, Pose start)
        : m_battle(battle)
        , m_start(start)
    {}

    /// Nothing once the table is full.
    std::optional<Pose> next();

private:
    const Battle &m_battle;
    Pose m_start;
    int m_ring = 0;
    int m_place = 0;
};

} // namespace sandtable
