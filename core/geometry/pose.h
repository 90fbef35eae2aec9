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

/// The ground that a counter or a block of figures covers.
struct Body
{
    Body(Pose where = {}, QSizeF frontByDepth = {1, 1})
        : pose(where)
        , size(frontByDepth)
    {}

    /// How much further its corners reach than a counter's do.
    double excess() const;

    Pose pose;
    QSizeF size;
};

Outline outlineOf(const Body &body);

/// The share of one that lies under another. Those laid edge to edge do not overlap.
double overlap(const Body &first, const Body &second);

enum class Edge { Front, Right, Rear, Left };

/// The edge of `pose` that looks towards `point`.
Edge edgeTowards(Pose pose, QPointF point);
/// The length of that edge.
double lengthOf(const Body &body, Edge edge);

/// Flush against that edge of `enemy` and facing it, `offset` inches along the edge, for something that deep.
Pose squaredUp(const Body &enemy, Edge edge, double offset = 0, double depth = 1);

/// The edge of one body that another lies beyond, and how much of that edge it faces.
struct Touch
{
    Edge edge = Edge::Front;
    double length = 0;
};

Touch touchOf(const Body &body, const Body &other);

/// How far along that edge of `pose` a point lies, from the middle of the edge.
double offsetAlong(Pose pose, Edge edge, QPointF point);
/// The length of edge that two squared-up counters share; zero if they are not flush.
Length contactLength(Pose first, Pose second);

} // namespace sandtable
