#include "widgets/tools/fan.h"

#include <QPainter>
#include <QtMath>

namespace sandtable {

Fan::Fan(const TableView &view, QPointF at, const QRectF &visible)
{
    constexpr double pitch = 1.2;
    const std::vector<const CounterView *> under = view.countersAt(at);
    std::vector<const CounterView *> members = view.countersIn({at - QPointF(1, 1), QSizeF(2, 2)});
    std::erase_if(members, [&](const CounterView *member) {
        return std::ranges::none_of(
            under, [&](const CounterView *each) { return each->pose.at == member->pose.at; });
    });
    if (members.size() < 2)
        return;
    std::ranges::reverse(members);
    m_origin = members.front()->pose.at.point();

    const auto count = static_cast<int>(members.size());
    const int columns = std::min(count, std::max(6, qCeil(std::sqrt(count))));
    const int rows = (count + columns - 1) / columns;
    m_tray = QRectF(0, 0, (columns * pitch) + 0.2, (rows * pitch) + 0.2);
    m_tray.moveCenter(m_origin - QPointF(0, 0.9 + (m_tray.height() / 2)));
    if (m_tray.top() < visible.top())
        m_tray.moveTop(m_origin.y() + 0.9);
    m_tray.moveLeft(std::max(visible.left(), std::min(m_tray.left(), visible.right() - m_tray.width())));
    for (const CounterView *member : members) {
        const int row = static_cast<int>(m_places.size()) / columns;
        const int column = static_cast<int>(m_places.size()) % columns;
        m_places.emplace_back(
            member->id,
            Pose{positionAt(m_tray.topLeft() + QPointF(0.7 + (column * pitch), 0.7 + (row * pitch))), {}});
    }
}

UnitId Fan::pick(QPointF at) const
{
    const auto found = std::ranges::find_if(
        m_places, [&](const auto &place) { return contains(outlineOf(place.second), at); });
    return found == m_places.end() ? UnitId() : found->first;
}

void Fan::paint(Canvas &canvas, const TableView &view) const
{
    if (!isOpen())
        return;
    const QColor plate(0x1d, 0x1f, 0x23);
    QPainter &painter = canvas.painter();
    painter.setPen(QPen(plate, 3));
    painter.drawLine(canvas.pixel(m_origin + QPointF(0, m_tray.top() < m_origin.y() ? -0.5 : 0.5)),
                     canvas.pixel({m_origin.x(), m_tray.center().y()}));
    painter.setBrush(plate);
    painter.drawRoundedRect(canvas.pixels(m_tray), 8, 8);
    for (const auto &[id, pose] : m_places) {
        if (const CounterView *counter = view.counter(id)) {
            CounterLook look = counter->look;
            look.block = {};
            canvas.counter(look, pose);
        }
    }
}

} // namespace sandtable
