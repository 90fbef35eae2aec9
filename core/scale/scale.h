#pragma once

#include "core/scale/ground.h"

namespace sandtable {

/// How many men a square inch holds.
struct StackLimits
{
    int normal = 100;
    int most = 250;

    bool operator==(const StackLimits &) const = default;
};

/// A battle's one ground scale, time scale and figure ratio, and all that follows from them.
struct Scale
{
    Ground ground = {yards(10), GroundUnit::Yards}; ///< What one table inch stands for.
    int figureRatio = 20;
    bool indoors = false;
    std::optional<Duration> unlinkedRound = {};
    bool fixedCastingTimes = false;
    Ground outdoorRangeInch = {yards(10), GroundUnit::Yards};
    StackLimits stackAtTenYards = {};
    int tightMovePercent = 50;

    bool operator==(const Scale &) const = default;

    Duration round() const;
    /// Whole rounds that pass before a spell of this many segments takes effect.
    int castingDelay(int segments) const;

    Ground onGround(Length length) const;
    Length onTable(Distance distance) const;
    Length areaOnTable(Listed size) const;
    /// Which half of the area rule applies, in words.
    QString areaReason() const;
    Length rangeOnTable(Listed range) const;

    StackLimits stackLimits() const;
    /// How many creatures of this size line so much of a counter's edge.
    int frontage(Length edge, Bulk size, bool tight) const;

    /// Such as: 4.4″ · 44 yd
    QString measureText(Length length) const;
    /// Such as: 1″ = 10 yd · round 60 s · figures 1:20
    QString text() const;
};

} // namespace sandtable
