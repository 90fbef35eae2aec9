#include "core/history/free_ground.h"

namespace sandtable {

std::optional<Pose> FreeGround::next()
{
    const QRectF table = m_battle.setup().table();
    const QRectF room = table.adjusted(0.5, 0.5, -0.5, -0.5);
    while (m_ring <= norm(table.bottomRight())) {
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
        const Pose pose{positionAt(m_start.at.point() + rotated(offset, m_start.facing)), m_start.facing};
        if (room.contains(pose.at.point())
            && std::ranges::none_of(m_battle.around(pose.at),
                                    [&](const Unit *unit) { return overlap(pose, unit->pose) > 0; }))
            return pose;
    }
    return std::nullopt;
}

} // namespace sandtable
