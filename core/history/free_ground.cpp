#include "core/history/free_ground.h"

#include "core/rules/rulebook.h"

namespace sandtable {

FreeGround::FreeGround(const Battle &battle, Unit unit)
    : m_battle(battle)
    , m_cells(rulesOf(battle).board(battle.setup()).cells)
{
    rulesOf(battle).dress(unit, battle.setup());
    m_start = unit.body();
}

std::optional<Pose> FreeGround::next()
{
    const QRectF table = m_battle.setup().table();
    const QRectF room = table.adjusted(0.5, 0.5, -0.5, -0.5);
    const Grid grid = m_battle.setup().cells();
    const QSizeF stride = m_cells ? QSizeF(0.8, 0.8) * grid.pitch.units() : m_start.size;
    while (m_ring * std::min(stride.width(), stride.height()) <= norm(table.bottomRight())) {
        // Beside, then behind, then ahead: each side of the ring from its middle outwards.
        const int side = m_place % 4;
        const int step = m_place / 4;
        const int along = step % 2 == 0 ? -step / 2 : (step + 1) / 2;
        const QPointF offset =
            rotated(QPointF(m_ring, along), degrees((side % 2 * 180) + (side < 2 ? 0 : 90)));
        if (++m_place >= 8 * m_ring) {
            ++m_ring;
            m_place = 0;
        }
        const QPointF at = m_start.pose.at.point()
            + rotated({offset.x() * stride.width(), offset.y() * stride.height()}, m_start.pose.facing);
        const Body body({positionAt(m_cells ? grid.centreOf(grid.cellAt(at)) : at), m_start.pose.facing},
                        m_start.size);
        if (room.contains(body.pose.at.point())
            && std::ranges::none_of(m_battle.around(body),
                                    [&](const Unit *unit) { return overlap(body, unit->body()) > 0; }))
            return body.pose;
    }
    return std::nullopt;
}

} // namespace sandtable
