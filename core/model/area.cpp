#include "core/model/area.h"

#include "core/base/tr.h"
#include "core/model/battle.h"

namespace sandtable {

namespace {

Outline strip(QPointF from, QPointF to, double width)
{
    const QPointF side = QPointF(from.y() - to.y(), to.x() - from.x()) * (width / 2 / norm(to - from));
    return {from - side, to - side, to + side, from + side};
}

Region wallAlong(const Path &path, double width)
{
    Region wall;
    Outline last;
    for (std::size_t i = 1; i < path.size(); ++i) {
        if (path[i - 1] == path[i])
            continue;
        const Outline next = strip(path[i - 1].point(), path[i].point(), width);
        if (!last.empty()) {
            // The ends of two strips cross like the diagonals of a rectangle, which fills the notch between
            // them.
            Outline joint = {last[1], next[0], last[2], next[3]};
            if (area(joint) < 0)
                std::ranges::reverse(joint);
            if (area(joint) > 1e-9)
                wall.pieces.push_back(joint);
        }
        wall.pieces.push_back(last = next);
    }
    return wall;
}

} // namespace

Position centreOf(const Area &area, const Battle &battle)
{
    const Unit *bearer = area.spell.shape == Shape::Aura ? battle.unit(area.caster) : nullptr;
    return bearer ? bearer->pose.at : area.origin;
}

Region regionOf(const Area &area, const Battle &battle)
{
    const double size = battle.scale().areaOnTable(area.spell.size).units();
    const double width = battle.scale().areaOnTable(area.spell.width).units();
    const QPointF at = centreOf(area, battle).point();
    const QPointF ahead = heading(area.direction) * size;
    switch (area.spell.shape) {
    case Shape::Circle:
    case Shape::Aura:
        return {{circleOutline(at, size / 2)}};
    case Shape::Ring:
        return {{circleOutline(at, size / 2)},
                width < size / 2 ? circleOutline(at, (size / 2) - width) : Outline()};
    case Shape::Cone: {
        const Outline box = strip(at, at + ahead, width);
        return {{{at, box[1], box[2]}}};
    }
    case Shape::Line:
        return {{strip(at, at + ahead, width)}};
    case Shape::Wall:
        if (area.path.size() >= 2)
            return wallAlong(area.path, width);
        break;
    case Shape::Rectangle:
        break;
    }
    return {{rectangleOutline(at, {size, width}, area.direction)}};
}

Length lengthOf(const Area &area, const Scale &scale)
{
    return area.path.size() >= 2 ? pathLength(area.path) : scale.areaOnTable(area.spell.size);
}

QString sizeText(const Area &area, const Battle &battle)
{
    const Scale &scale = battle.scale();
    const Length size = lengthOf(area, scale);
    const Length width = scale.areaOnTable(area.spell.width);
    if (area.spell.isRound())
        return Tr::tr("%1 = %2 wide").arg(inchesText(size), scale.onGround(size).text());
    return Tr::tr("%1 × %2 = %3 × %4")
        .arg(inchesText(size), inchesText(width), scale.onGround(size).text(), scale.onGround(width).text());
}

} // namespace sandtable
