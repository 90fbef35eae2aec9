#include "core/rules/hearts_of_tin/hexes.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/rules/hearts_of_tin/troops.h"

#include <QtMath>

namespace sandtable::tin {

Hexes::Hexes(const Battle &battle)
    : m_battle(battle)
    , m_grid(battle.setup().cells())
    , m_drawn(areDrawn(battle.setup()))
{}

Position Hexes::centre(QPointF point) const
{
    return positionAt(m_drawn ? m_grid.centreOf(m_grid.cellAt(point)) : point);
}

double Hexes::between(Position from, Position to) const
{
    return m_drawn ? m_grid.stepsBetween(m_grid.cellAt(from.point()), m_grid.cellAt(to.point()))
                   : distanceBetween(from, to) / size();
}

Position Hexes::step(Position from, Angle direction) const
{
    return centre(from.point() + heading(direction) * size().units());
}

bool Hexes::isOnTheTable(Position at) const
{
    const double margin = m_drawn ? Grid::edgeMargin : 0;
    return m_battle.setup().table().adjusted(margin, margin, -margin, -margin).contains(at.point());
}

Path Hexes::line(Position from, Position to) const
{
    const int steps = qCeil(between(from, to) - 0.02);
    // A line along the edge between two hexes always takes the same one.
    const QPointF nudge = m_drawn ? QPointF(0.013, 0.007) : QPointF();
    Path places;
    for (int i = 1; i < steps; ++i)
        places.push_back(centre(from.point() + nudge + (to.point() - from.point()) * i / steps));
    if (centre(to.point()) != centre(from.point()))
        places.push_back(centre(to.point()));
    return places;
}

Outline Hexes::outline(Position at) const
{
    if (!m_drawn)
        return circleOutline(at.point(), size().units() * 0.22);
    Outline corners = m_grid.outlineOf(m_grid.cellAt(at.point()));
    for (QPointF &corner : corners)
        corner += (at.point() - corner) * 0.05;
    return corners;
}

Units Hexes::unitsWithin(Position at, int hexes) const
{
    Units units = m_battle.around(at, size().scaled(std::max<double>(hexes, 0.45)));
    std::erase_if(units, [&](const Unit *unit) {
        return hexes == 0 ? !isSame(at, unit->pose.at) : !isWithin(at, unit->pose.at, hexes);
    });
    return units;
}

Units Hexes::enemiesNextTo(Position at, SideId side) const
{
    Units units = m_battle.around(at, size());
    std::erase_if(units, [&](const Unit *unit) {
        return unit->side == side || !isWithin(at, unit->pose.at, 1) || isLeader(*unit);
    });
    return units;
}

int Hexes::figuresAt(Position at, UnitId leftOut) const
{
    int figures = 0;
    for (const Unit *unit : unitsWithin(at, 0))
        figures += unit->id == leftOut || isLeader(*unit) ? 0 : Troops(m_battle.scale(), *unit).figures;
    return figures;
}

bool isAhead(Pose pose, Position place)
{
    return std::abs(turnBetween(pose.facing, bearing(pose.at.point(), place.point())).units()) <= 60.5;
}

QString hexesText(double hexes)
{
    const double tenths = std::round(hexes * 10) / 10;
    return tenths == std::floor(tenths) ? Tr::tr("%n hex(es)", nullptr, static_cast<int>(tenths))
                                        : Tr::tr("%1 hexes").arg(numberText(tenths, 1));
}

} // namespace sandtable::tin
