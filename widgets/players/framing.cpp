#include "widgets/players/framing.h"

#include "widgets/paint/table_painter.h"

namespace sandtable {

namespace {

/// How far a span must move to lie within another, or to have the same middle if it is the longer.
double shiftInto(double start, double length, double room)
{
    return (length > room ? (room - length) / 2 : std::clamp(start, 0.0, room - length)) - start;
}

/// The part of the table to show in a picture of that shape. It is never so close that a lone counter fills
/// it.
QRectF fitted(const TableView &table, QSizeF shape)
{
    const QRectF action = withMargin(table.action());
    QRectF room({},
                shape.scaled(action.size().expandedTo(QSizeF(12, 10).boundedTo(table.table().size())) * 1.1,
                             Qt::KeepAspectRatioByExpanding));
    room.moveCenter(action.center());
    // More of the table is better than the dark beyond it, but the heading needs some room above.
    const QRectF ground = table.table().adjusted(0, -room.height() * 0.07, 0, 0.5);
    return room.translated(shiftInto(room.left(), room.width(), ground.width()),
                           shiftInto(room.top() - ground.top(), room.height(), ground.height()));
}

} // namespace

void Framing::keepRightClear(bool clear)
{
    m_rightClear = clear;
    if (m_mode == Mode::Battle)
        reset();
}

QTransform Framing::frame(const TableView &table, QSizeF canvas, double truePixelsPerInch)
{
    if (m_area.isEmpty() && m_mode != Mode::Battle)
        m_area = fitted(table, canvas);
    if (m_mode == Mode::Battle) {
        // It holds still while it can, as a picture that shifts with every move is hard to follow.
        const QSizeF free(canvas.width() * (m_rightClear ? 1 - logShare : 1), canvas.height());
        const QRectF wanted = fitted(table, free);
        const bool holdsAll =
            m_area.adjusted(-0.01, -0.01, 0.01, 0.01).contains(table.action() & table.table());
        if (!holdsAll || m_area.width() > 1.4 * wanted.width()
            || !qFuzzyCompare(m_area.width() * free.height(), m_area.height() * free.width()))
            m_area = wanted;
        return showing(m_area, free);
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
