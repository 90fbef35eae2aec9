#include "core/model/survey.h"

#include <array>
#include <ranges>
#include <span>

namespace sandtable {

namespace {

using Landforms = std::vector<const Landform *>;

Landforms landformsNear(const Battle &battle, QPointF from, QPointF to, double margin = 0.01)
{
    const QRectF reach = QRectF(from, to).normalized().adjusted(-margin, -margin, margin, margin);
    Landforms found;
    for (const Landform &landform : battle.landforms()) {
        if (landform.box.intersects(reach))
            found.push_back(&landform);
    }
    return found;
}

const Landform &pointee(const Landform *landform)
{
    return *landform;
}

void addCrossings(std::vector<double> &breaks, std::span<const QPointF> polygon, QPointF from, QPointF to)
{
    const QPointF way = to - from;
    const auto sideOf = [&](QPointF point) {
        return (way.x() * (point.y() - from.y())) - (way.y() * (point.x() - from.x()));
    };
    QPointF last = polygon.back();
    for (const QPointF corner : polygon) {
        if (const auto share =
                sideOf(last) * sideOf(corner) <= 0 ? crossing(from, to, last, corner) : std::nullopt)
            breaks.push_back(*share);
        last = corner;
    }
}

/// Every share of the way at which the landform could begin or end.
void addEdges(std::vector<double> &breaks, const Landform &landform, QPointF from, QPointF to)
{
    if (!landform.isLine()) {
        for (int level = 0; level < (landform.kind == Terrain::Hill ? landform.contours : 1); ++level)
            addCrossings(breaks, landform.curve, landform.asOnFoot(from, level),
                         landform.asOnFoot(to, level));
        return;
    }
    const double margin = landform.width;
    const QRectF reach = QRectF(from, to).normalized().adjusted(-margin, -margin, margin, margin);
    for (std::size_t i = 1; i < landform.curve.size(); ++i) {
        const QPointF first = landform.curve[i - 1];
        const QPointF second = landform.curve[i];
        if (std::max(first.x(), second.x()) < reach.left() || std::min(first.x(), second.x()) > reach.right()
            || std::max(first.y(), second.y()) < reach.top()
            || std::min(first.y(), second.y()) > reach.bottom())
            continue;
        const QPointF along = (second - first) * (landform.width / 2 / std::max(norm(second - first), 1e-9));
        const QPointF side(-along.y(), along.x());
        addCrossings(breaks,
                     std::array{first - along - side, second + along - side, second + along + side,
                                first - along + side},
                     from, to);
    }
}

Stretch describe(const Landforms &landforms, QPointF at, QPointF direction)
{
    Stretch stretch;
    const Landform *top = nullptr;
    for (const Landform &landform : landforms | std::views::transform(pointee)) {
        if (!landform.contains(at))
            continue;
        stretch.sealed = stretch.sealed || landform.tall;
        if (landform.kind != Terrain::Hill) {
            if (!top || landform.kind > top->kind) {
                top = &landform;
                stretch.ground = landform.open ? Terrain::Road : landform.kind;
            }
            continue;
        }
        for (int level = 0; level < landform.contours; ++level)
            stretch.height += encloses(landform.curve, landform.asOnFoot(at, level)) ? 1 : 0;
        stretch.climbing = stretch.climbing || QPointF::dotProduct(landform.centre - at, direction) > 0;
    }
    return stretch;
}

} // namespace

std::vector<Stretch> survey(const Battle &battle, Position from, Position to)
{
    const QPointF start = from.point();
    const QPointF way = to.point() - start;
    const double length = norm(way);
    if (length == 0)
        return {};
    const Landforms landforms = landformsNear(battle, start, to.point());
    std::vector<double> breaks = {0, 1};
    for (const Landform &landform : landforms | std::views::transform(pointee)) {
        addEdges(breaks, landform, start, to.point());
        // A climb ends where the line passes nearest to the summit.
        if (landform.kind == Terrain::Hill)
            breaks.push_back(
                std::clamp(QPointF::dotProduct(landform.centre - start, way) / (length * length), 0.0, 1.0));
    }
    std::ranges::sort(breaks);
    std::vector<Stretch> stretches;
    for (std::size_t i = 1; i < breaks.size(); ++i) {
        if (breaks[i] - breaks[i - 1] < 1e-9)
            continue;
        Stretch &stretch =
            stretches.emplace_back(describe(landforms, start + way * ((breaks[i - 1] + breaks[i]) / 2), way));
        stretch.from = breaks[i - 1] * length;
        stretch.to = breaks[i] * length;
    }
    return stretches;
}

Stretch groundAt(const Battle &battle, Position at)
{
    return describe(landformsNear(battle, at.point(), at.point()), at.point(), {});
}

bool isNear(const Battle &battle, Terrain kind, Position at, Length reach)
{
    const QPointF point = at.point();
    return std::ranges::any_of(
        landformsNear(battle, point, point, reach.units()), [&](const Landform *landform) {
            return landform->kind == kind
                && (landform->contains(point) || passesWithin(landform->curve, point, reach.units()));
        });
}

} // namespace sandtable
