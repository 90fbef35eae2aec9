#include "core/geometry/pose.h"

#include <algorithm>

namespace sandtable {

namespace {

// Positions are rounded, so flush counters may be out by this much of an inch.
constexpr double slack = 0.003;

Angle outwards(Pose pose, Edge edge)
{
    return pose.facing + degrees(90) * static_cast<int>(edge);
}

} // namespace

Outline outlineOf(Pose pose)
{
    return rectangleOutline(pose.at.point(), {1, 1}, pose.facing);
}

double overlap(Pose first, Pose second)
{
    if (norm(first.at.point() - second.at.point()) > 2 * counterRadius)
        return 0;
    const double share = coveredShare(outlineOf(first), outlineOf(second));
    return share < slack ? 0 : share;
}

Edge edgeTowards(Pose pose, QPointF point)
{
    const Angle aside = normalised(bearing(pose.at.point(), point) - pose.facing + degrees(45));
    return static_cast<Edge>(aside.raw() / degrees(90).raw());
}

Pose squaredUp(Pose enemy, Edge edge, double offset)
{
    const Angle out = outwards(enemy, edge);
    return {positionAt(enemy.at.point() + rotated({offset, -1}, out)), normalised(out + degrees(180))};
}

double offsetAlong(Pose pose, Edge edge, QPointF point)
{
    return rotated(point - pose.at.point(), -outwards(pose, edge)).x();
}

Length contactLength(Pose first, Pose second)
{
    if (normalised(first.facing - second.facing).raw() % degrees(90).raw() != 0)
        return {};
    const Edge edge = edgeTowards(first, second.at.point());
    const QPointF apart = rotated(second.at.point() - first.at.point(), -outwards(first, edge));
    if (std::abs(apart.y() + 1) > slack)
        return {};
    return std::abs(apart.x()) < slack ? inches(1) : inches(std::max(0.0, 1 - std::abs(apart.x())));
}

} // namespace sandtable
