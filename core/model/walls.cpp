#include "core/model/walls.h"

namespace sandtable {

namespace {

constexpr double leastPiece = 0.05;

struct Span
{
    double from;
    double to;
};

Span spanNear(const Feature &structure, QPointF place)
{
    const Curve line = curveOf(structure.points);
    const double length = lengthOf(line);
    const double stretch = 1.2 + structure.width.units();
    if (structure.kind == Terrain::Gate || length < 1.5 * stretch)
        return {0, length};
    const double from = std::clamp(nearestAlong(line, place) - (stretch / 2), 0.0, length - stretch);
    return {from, from + stretch};
}

/// Leaves only what lies either side of the span.
void cutOut(Edit &edit, const Feature &wall, Span span)
{
    const Curve line = curveOf(wall.points);
    edit.remove(wall.id);
    for (const Curve &rest : {partOf(line, 0, span.from), partOf(line, span.to, lengthOf(line))}) {
        Feature piece = wall;
        piece.id = {};
        piece.points = pathOf(rest);
        if (lengthOf(rest) >= leastPiece)
            edit.put(std::move(piece));
    }
}

} // namespace

bool hasFooting(const Battle &battle, Position at)
{
    constexpr double reach = 0.5;
    return std::ranges::any_of(battle.terrain(), [&](const auto &entry) {
        const Feature &feature = *entry.second;
        if (feature.kind == Terrain::Building)
            return Landform(feature, battle.scale()).contains(at.point());
        return isStructure(feature.kind)
            && distanceToCurve(curveOf(feature.points), at.point()) <= reach + (feature.width.units() / 2);
    });
}

void alterTerrain(Edit &edit, const std::function<void()> &change)
{
    Units perched = edit.battle().onTable();
    std::erase_if(perched, [&](const Unit *unit) {
        return unit->level != Level::Wall || !hasFooting(edit.battle(), unit->pose.at);
    });
    change();
    for (const Unit *unit : perched) {
        if (hasFooting(edit.battle(), unit->pose.at))
            continue;
        edit.update(unit->id, [](Unit &fallen) { fallen.level = Level::Ground; });
        edit.allowCrowding();
    }
}

void clearTerrain(Edit &edit)
{
    alterTerrain(edit, [&] {
        for (const auto &[id, feature] : Records<Feature>(edit.battle().terrain()))
            edit.remove(id);
    });
}

void setIntoWall(Edit &edit, Feature opening)
{
    const QPointF first = opening.points.front().point();
    const QPointF last = opening.points.back().point();
    const Feature *wall = nullptr;
    double nearest = 0.4;
    for (const auto &[id, feature] : edit.battle().terrain()) {
        const Curve line = feature->kind == Terrain::Wall ? curveOf(feature->points) : Curve();
        const double gap = std::max(distanceToCurve(line, first), distanceToCurve(line, last))
            - (feature->width.units() / 2);
        if (gap < nearest) {
            nearest = gap;
            wall = feature.get();
        }
    }
    if (wall) {
        const Curve line = curveOf(wall->points);
        const auto [from, to] = std::minmax({nearestAlong(line, first), nearestAlong(line, last)});
        // Either side of where a ring of wall closes, the part between would be nearly all of it.
        if (to - from >= leastPiece && to - from < 2 * norm(last - first)) {
            opening.points = pathOf(partOf(line, from, to));
            opening.width = wall->width;
            opening.tall = wall->tall;
            cutOut(edit, *wall, {from, to});
        }
    }
    edit.put(std::move(opening));
}

Feature stretchNear(const Feature &structure, QPointF place)
{
    const auto [from, to] = spanNear(structure, place);
    Feature stretch = structure;
    if (to > from)
        stretch.points = pathOf(partOf(curveOf(structure.points), from, to));
    return stretch;
}

Feature damageStructure(Edit &edit, FeatureId id, QPointF place, int points)
{
    const Feature &whole = *edit.battle().feature(id);
    Feature stretch = stretchNear(whole, place);
    if (points == 0)
        return stretch;

    stretch.damage += points;
    const bool falls = stretch.damage >= stretch.structure;
    if (falls) {
        stretch.kind = Terrain::Breach;
        stretch.damage = 0;
        stretch.open = false;
        stretch.secret = false;
    }
    alterTerrain(edit, [&] {
        cutOut(edit, whole, spanNear(whole, place));
        edit.put(stretch);
    });
    return stretch;
}

} // namespace sandtable
