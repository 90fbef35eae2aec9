#pragma once

#include "core/geometry/outline.h"

namespace sandtable {

/// Where a 1" counter lies and which way it faces.
struct Pose
{
    Position at;
    Angle facing;

    bool operator==(const Pose &) const = default;
};

/// How far a counter's corner reaches from its centre, rounded up.
constexpr double counterRadius = 0.71;

Outline outlineOf(Pose pose);
/// The share of one counter that lies under another. Counters laid edge to edge do not overlap.
double overlap(Pose first, Pose second);

enum class Edge { Front, Right, Rear, Left };

/// The edge of `pose` that looks towards `point`.
Edge edgeTowards(Pose pose, QPointF point);
/// A counter flush against that edge of `enemy` and facing it, `offset` inches along the edge.
Pose squaredUp(Pose enemy, Edge edge, double offset = 0);
/// How far along that edge of `pose` a point lies, from the middle of the edge.
double offsetAlong(Pose pose, Edge edge, QPointF point);
/// The length of edge that two squared-up counters share; zero if they are not flush.
Length contactLength(Pose first, Pose second);

} // namespace sandtable
