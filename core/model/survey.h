#pragma once

#include "core/model/battle.h"

namespace sandtable {

/// A part of a straight line that lies on the same terrain all the way.
struct Stretch
{
    double from = 0; ///< In inches along the line.
    double to = 0;
    std::optional<Terrain> ground = {}; ///< The topmost, other than a hill. An open gate is a road.
    int height = 0; ///< In contours.
    bool climbing = false;
    bool sealed = false; ///< A wall or shut gate that reaches the roof is there.
};

/// What lies along the line. Marks and labels are not ground.
std::vector<Stretch> survey(const Battle &battle, Position from, Position to);
Stretch groundAt(const Battle &battle, Position at);
bool isNear(const Battle &battle, Terrain kind, Position at, Length reach);

/// Inches of woods that can be seen through.
constexpr double woodsSeenThrough = 1;

} // namespace sandtable
