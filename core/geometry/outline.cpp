#include "core/geometry/outline.h"

#include "core/geometry/curve.h"

#include <algorithm>
#include <limits>

namespace sandtable {

namespace {

QPointF nextCorner(const Outline &outline, std::size_t i)
{
    return outline[i + 1 == outline.size() ? 0 : i + 1];
}

/// Positive on the inner side of a clockwise edge.
double sideOf(QPointF from, QPointF to, QPointF point)
{
    return ((to.x() - from.x()) * (point.y() - from.y())) - ((to.y() - from.y()) * (point.x() - from.x()));
}

Outline keepInside(Outline outline, QPointF from, QPointF to)
{
    const auto inside = static_cast<std::size_t>(
        std::ranges::count_if(outline, [&](QPointF corner) { return sideOf(from, to, corner) > 0; }));
    if (inside == 0 || inside == outline.size()) {
        outline.resize(inside);
        return outline;
    }
    Outline kept;
    kept.reserve(inside + 2);
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const QPointF corner = outline[i];
        const QPointF next = nextCorner(outline, i);
        const double here = sideOf(from, to, corner);
        const double there = sideOf(from, to, next);
        if (here > 0)
            kept.push_back(corner);
        if ((here > 0) != (there > 0))
            kept.push_back(corner + (next - corner) * (here / (here - there)));
    }
    return kept;
}

/// Cuts `cover` out of `outline`, adding the convex parts that remain to `rest`.
void cutOut(Outline outline, const Outline &cover, std::vector<Outline> &rest)
{
    constexpr double sliver = 1e-12;
    for (std::size_t i = 0; i < cover.size() && !outline.empty(); ++i) {
        if (Outline outside = keepInside(outline, nextCorner(cover, i), cover[i]); area(outside) > sliver)
            rest.push_back(std::move(outside));
        outline = keepInside(std::move(outline), cover[i], nextCorner(cover, i));
    }
}

double distanceToEdges(const Outline &outline, QPointF point)
{
    double least = std::numeric_limits<double>::max();
    for (std::size_t i = 0; i < outline.size(); ++i)
        least = std::min(least, distanceToSegment(outline[i], nextCorner(outline, i), point));
    return least;
}

} // namespace

Outline rectangleOutline(QPointF centre, QSizeF size, Angle facing)
{
    const QPointF up = heading(facing);
    const QPointF ahead = up * (size.height() / 2);
    const QPointF right = QPointF(-up.y(), up.x()) * (size.width() / 2);
    return {centre + ahead - right, centre + ahead + right, centre - ahead + right, centre - ahead - right};
}

Outline circleOutline(QPointF centre, double radius)
{
    // Inscribed, so that a counter which only touches the true circle is never struck.
    static const Outline unit = [] {
        Outline corners;
        for (int degree = 0; degree < 360; ++degree)
            corners.push_back(heading(degrees(degree)));
        return corners;
    }();
    Outline outline = unit;
    for (QPointF &corner : outline)
        corner = centre + corner * radius;
    return outline;
}

double area(const Outline &outline)
{
    double twice = 0;
    for (std::size_t i = 2; i < outline.size(); ++i)
        twice += sideOf(outline[0], outline[i - 1], outline[i]);
    return twice / 2;
}

QRectF bounds(const Outline &outline)
{
    if (outline.empty())
        return {};
    // Lambdas are inlined here, where pointers to the members are not.
    const auto [left, right] = std::ranges::minmax(outline, {}, [](QPointF corner) { return corner.x(); });
    const auto [top, bottom] = std::ranges::minmax(outline, {}, [](QPointF corner) { return corner.y(); });
    return {QPointF(left.x(), top.y()), QPointF(right.x(), bottom.y())};
}

QRectF bounds(const Region &region)
{
    QRectF all;
    for (const Outline &piece : region.pieces)
        all |= bounds(piece);
    return all;
}

bool contains(const Outline &outline, QPointF point)
{
    for (std::size_t i = 0; i < outline.size(); ++i) {
        if (sideOf(outline[i], nextCorner(outline, i), point) < 0)
            return false;
    }
    return !outline.empty();
}

bool contains(const Region &region, QPointF point)
{
    return !contains(region.hole, point)
        && std::ranges::any_of(region.pieces, [&](const Outline &piece) { return contains(piece, point); });
}

double coveredShare(const Outline &outline, const Outline &cover)
{
    if (cover.empty())
        return 0;
    Outline common = outline;
    // Most edges of a circle pass nowhere near a counter, which the disc round it shows at once.
    const QRectF box = bounds(outline);
    const QPointF centre = box.center();
    const double reach = QPointF::dotProduct(box.topLeft() - centre, box.topLeft() - centre);
    for (std::size_t i = 0; i < cover.size() && !common.empty(); ++i) {
        const QPointF edge = nextCorner(cover, i) - cover[i];
        if (const double side = sideOf(cover[i], nextCorner(cover, i), centre);
            side * side <= reach * QPointF::dotProduct(edge, edge))
            common = keepInside(std::move(common), cover[i], nextCorner(cover, i));
        else if (side < 0)
            return 0;
    }
    return area(common) / area(outline);
}

double coveredShare(const Outline &outline, const Region &cover)
{
    // Cutting each piece out in turn counts ground once, even where a wall crosses itself.
    std::vector<Outline> uncovered = {outline};
    double covered = 0;
    for (const Outline &piece : cover.pieces) {
        std::vector<Outline> rest;
        for (const Outline &part : uncovered) {
            const double share = coveredShare(part, piece);
            covered += share * area(part);
            if (share == 0)
                rest.push_back(part);
            else if (&piece != &cover.pieces.back())
                cutOut(part, piece, rest);
        }
        uncovered = std::move(rest);
    }
    return std::clamp((covered / area(outline)) - coveredShare(outline, cover.hole), 0.0, 1.0);
}

Length gapBetween(const Outline &first, const Outline &second)
{
    if (coveredShare(first, second) > 0)
        return {};
    double least = std::numeric_limits<double>::max();
    for (const QPointF corner : first)
        least = std::min(least, distanceToEdges(second, corner));
    for (const QPointF corner : second)
        least = std::min(least, distanceToEdges(first, corner));
    return inches(least);
}

} // namespace sandtable
