#pragma once

#include "core/model/march.h"
#include "core/rules/rulebook.h"

namespace sandtable {

/// Carries one point to another and turns about it, so counters keep their places among each other.
struct Motion
{
    Position from;
    Position to;
    Angle turn = {};

    Pose applied(Pose pose) const;
};

std::vector<Pose> posesOf(const Units &units);
/// The middle of the box around their centres.
Position centreOf(const std::vector<Pose> &poses);
/// The motion, shifted as little as will keep every centre on the table.
Motion keptOnTable(Motion motion, const std::vector<Pose> &poses, const Battle &battle);

struct Move
{
    UnitIds units;
    Motion motion;
    Path waypoints = {};
    UnitId enemy = {}; ///< Whom it squares up to.

    Path route() const;
};

/// The move, and the least that any of the units will have left of its own.
struct MoveCost
{
    Length distance;
    std::optional<Length> left; ///< Nothing during deployment, when moves are free.

    QString barredBy = {};
    UnitId slowest = {}; ///< The one with the least left.
    Length ground = {}; ///< What the ground adds to that one's way.

    /// By enough to show in a read-out.
    bool isTooFar() const { return left && *left < inches(-0.05); }
};

MoveCost costOf(const Move &move, const Battle &battle, const Rulebook &rulebook);
/// What the slowest has left to move, and what the ground takes of it. Empty unless the move is too far.
QString whyTooFar(const MoveCost &cost, const Battle &battle, const Rulebook &rulebook);
Action moveUnits(Move move, const Rulebook &rulebook);
/// That turn, or where units face the sides of cells, the least that they can make that way.
Angle turnOnBoard(const Battle &battle, Angle turn);
/// One counter or stack turns on the spot. Several wheel about their middle, which costs movement.
Action turnUnits(UnitIds ids, Angle turn);
} // namespace sandtable
