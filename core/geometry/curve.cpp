#include "core/geometry/curve.h"

#include <algorithm>
#include <limits>

namespace sandtable {

namespace {

double cross(QPointF first, QPointF second)
{
    return (first.x() * second.y()) - (first.y() * second.x());
}

double nearestShare(QPointF from, QPointF to, QPointF point)
{
    const QPointF edge = to - from;
    return std::clamp(
        QPointF::dotProduct(point - from, edge) / std::max(QPointF::dotProduct(edge, edge), 1e-18), 0.0, 1.0);
}

} // namespace

Curve smoothed(Curve curve, bool closed)
{
    for (int pass = 0; pass < 3 && curve.size() > 2; ++pass) {
        Curve cut;
        for (std::size_t i = 0; i + (closed ? 0 : 1) < curve.size(); ++i) {
            const QPointF next = curve[(i + 1) % curve.size()];
            cut.push_back(curve[i] * 0.75 + next * 0.25);
            cut.push_back(curve[i] * 0.25 + next * 0.75);
        }
        if (!closed) {
            cut.front() = curve.front();
            cut.back() = curve.back();
        }
        curve = std::move(cut);
    }
    return curve;
}

bool encloses(const Curve &polygon, QPointF point)
{
    bool inside = false;
    QPointF from = polygon.empty() ? point : polygon.back();
    for (const QPointF to : polygon) {
        if ((from.y() > point.y()) != (to.y() > point.y())
            && (cross(to - from, point - from) > 0) == (to.y() > from.y()))
            inside = !inside;
        from = to;
    }
    return inside;
}

double distanceToSegment(QPointF from, QPointF to, QPointF point)
{
    return norm(from + (to - from) * nearestShare(from, to, point) - point);
}

double distanceToCurve(const Curve &curve, QPointF point)
{
    double least = std::numeric_limits<double>::max();
    for (std::size_t i = 1; i < curve.size(); ++i)
        least = std::min(least, distanceToSegment(curve[i - 1], curve[i], point));
    return least;
}

bool passesWithin(const Curve &curve, QPointF point, double reach)
{
    return std::ranges::adjacent_find(curve,
                                      [&](QPointF from, QPointF to) {
                                          const bool clear = std::min(from.x(), to.x()) > point.x() + reach
                                              || std::max(from.x(), to.x()) < point.x() - reach
                                              || std::min(from.y(), to.y()) > point.y() + reach
                                              || std::max(from.y(), to.y()) < point.y() - reach;
                                          return !clear && distanceToSegment(from, to, point) <= reach;
                                      })
        != curve.end();
}

std::optional<double> crossing(QPointF from, QPointF to, QPointF otherFrom, QPointF otherTo)
{
    const double turn = cross(to - from, otherTo - otherFrom);
    if (turn == 0)
        return std::nullopt;
    const double mine = cross(otherFrom - from, otherTo - otherFrom) / turn;
    const double theirs = cross(otherFrom - from, to - from) / turn;
    return mine >= 0 && mine <= 1 && theirs >= 0 && theirs <= 1 ? std::optional(mine) : std::nullopt;
}

double lengthOf(const Curve &curve)
{
    double length = 0;
    for (std::size_t i = 1; i < curve.size(); ++i)
        length += norm(curve[i] - curve[i - 1]);
    return length;
}

double nearestAlong(const Curve &curve, QPointF point)
{
    std::pair nearest(std::numeric_limits<double>::max(), 0.0);
    double start = 0;
    for (std::size_t i = 1; i < curve.size(); ++i) {
        const double length = norm(curve[i] - curve[i - 1]);
        nearest = std::min(nearest,
                           {distanceToSegment(curve[i - 1], curve[i], point),
                            start + (length * nearestShare(curve[i - 1], curve[i], point))});
        start += length;
    }
    return nearest.second;
}

Curve partOf(const Curve &curve, double from, double to)
{
    Curve part;
    double start = 0;
    for (std::size_t i = 1; i < curve.size(); ++i) {
        const QPointF edge = curve[i] - curve[i - 1];
        const double length = norm(edge);
        const auto pointAt = [&](double along) {
            return curve[i - 1] + edge * std::clamp((along - start) / length, 0.0, 1.0);
        };
        if (length > 0 && from < start + length && to > start) {
            if (part.empty())
                part.push_back(pointAt(from));
            part.push_back(pointAt(to));
        }
        start += length;
    }
    return part;
}

Curve curveOf(const Path &path)
{
    Curve curve(path.size());
    std::ranges::transform(path, curve.begin(), &Position::point);
    return curve;
}

Path pathOf(const Curve &curve)
{
    Path path(curve.size());
    std::ranges::transform(curve, path.begin(), positionAt);
    return path;
}

} // namespace sandtable
