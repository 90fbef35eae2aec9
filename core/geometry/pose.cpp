#include "core/geometry/pose.h"

#include <algorithm>
#include <limits>

namespace sandtable {

namespace {

// Positions are rounded, so flush counters may be out by this much of an inch.
constexpr double slack = 0.003;

double distanceToEdge(const Body &body, Edge edge)
{
    return (body.size.width() + body.size.height() - lengthOf(body, edge)) / 2;
}

Angle outwards(Pose pose, Edge edge)
{
    return pose.facing + degrees(90) * static_cast<int>(edge);
}

} // namespace

double Body::excess() const
{
    return size == QSizeF(1, 1)
        ? 0
        : std::max(0.0, (std::hypot(size.width(), size.height()) / 2) - counterRadius);
}

Outline outlineOf(const Body &body)
{
    return rectangleOutline(body.pose.at.point(), body.size, body.pose.facing);
}

double overlap(const Body &first, const Body &second)
{
    if (norm(first.pose.at.point() - second.pose.at.point())
        > (2 * counterRadius) + first.excess() + second.excess())
        return 0;
    const double share = coveredShare(outlineOf(first), outlineOf(second));
    return share * std::min(first.size.width(), first.size.height()) < slack ? 0 : share;
}

Edge edgeTowards(Pose pose, QPointF point)
{
    const Angle aside = normalised(bearing(pose.at.point(), point) - pose.facing + degrees(45));
    return static_cast<Edge>(aside.raw() / degrees(90).raw());
}

double lengthOf(const Body &body, Edge edge)
{
    return edge == Edge::Front || edge == Edge::Rear ? body.size.width() : body.size.height();
}

Pose squaredUp(const Body &enemy, Edge edge, double offset, double depth)
{
    const Angle out = outwards(enemy.pose, edge);
    const QPointF aside(offset, -distanceToEdge(enemy, edge) - (depth / 2));
    return {positionAt(enemy.pose.at.point() + rotated(aside, out)), normalised(out + degrees(180))};
}

Touch touchOf(const Body &body, const Body &other)
{
    Touch touch;
    double widest = std::numeric_limits<double>::lowest();
    for (const Edge edge : {Edge::Front, Edge::Rear, Edge::Right, Edge::Left}) {
        Outline corners = outlineOf(other);
        for (QPointF &corner : corners)
            corner = rotated(corner - body.pose.at.point(), -outwards(body.pose, edge));
        const QRectF box = bounds(corners);
        const double half = lengthOf(body, edge) / 2;
        if (const double gap = -box.bottom() - distanceToEdge(body, edge); gap > widest + slack) {
            widest = gap;
            touch = {edge, std::max(0.0, std::min(box.right(), half) - std::max(box.left(), -half))};
        }
    }
    return touch;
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
