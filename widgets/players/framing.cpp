#include "widgets/players/framing.h"

#include "widgets/paint/table_painter.h"

namespace sandtable {

namespace {

/// With room for the heading above and a result below, and never so close that a lone counter fills the
/// screen.
QRectF roomFor(const TableView &table)
{
    const QRectF action = withMargin(table.action());
    QRectF room({}, action.size().expandedTo(QSizeF(16, 10).boundedTo(table.table().size())));
    room.moveCenter(action.center());
    return room.adjusted(0, -room.height() * 0.03, 0, room.height() * 0.12);
}

} // namespace

QTransform Framing::frame(const TableView &table, QSizeF canvas, double truePixelsPerInch)
{
    if (m_area.isEmpty())
        m_area = roomFor(table);
    if (m_mode == Mode::Battle) {
        // It holds still while it can, as a picture that shifts with every move is hard to follow.
        const QTransform now = showing(m_area, canvas);
        const QRectF shown = now.inverted().mapRect(QRectF({}, canvas)).adjusted(0.3, 0.3, -0.3, -0.3);
        const QRectF wanted = roomFor(table);
        if (!shown.contains(table.action()) || showing(wanted, canvas).m11() > 1.4 * now.m11())
            m_area = wanted;
    }
    if (m_mode != Mode::TrueSize)
        return showing(m_area, canvas);

    // The corner keeps to whole inches, so that the grid stays under the miniatures.
    const QPointF corner = m_area.center() - QPointF(canvas.width(), canvas.height()) / 2 / truePixelsPerInch;
    const QPointF whole = corner.toPoint();
    m_area.translate(whole - corner);
    return QTransform::fromScale(truePixelsPerInch, truePixelsPerInch).translate(-whole.x(), -whole.y());
}

} // namespace sandtable
