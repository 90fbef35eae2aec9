#include "widgets/tools/fog_tool.h"

#include "core/base/tr.h"
#include "widgets/theme.h"

#include <QPainter>

namespace sandtable {

bool FogTool::edit(Form &form)
{
    bool given = form.option("fogging", Tr::tr("Dragging"), m_fogging,
                             {{"reveal", Tr::tr("Reveals")}, {"cover", Tr::tr("Covers")}})
                     .given;
    given |= form.option("fog_shape", Tr::tr("With a"), m_shape,
                         {{"brush", Tr::tr("Brush")},
                          {"rectangle", Tr::tr("Rectangle")},
                          {"outline", Tr::tr("Freehand outline")}})
                 .given;
    if (m_shape == Shape::Brush)
        given |= form.amount("fog_width", Tr::tr("Width (″)"), m_width, inches(0.25), inches(1000)).given;
    return given;
}

Fogging FogTool::fogging() const
{
    const bool opposite = m_pointer && m_pointer->modifiers.testFlag(Qt::ShiftModifier);
    return (m_fogging == Fogging::Cover) != opposite ? Fogging::Cover : Fogging::Reveal;
}

Curve FogTool::points() const
{
    if (m_shape != Shape::Rectangle || m_stroke.empty())
        return m_stroke;
    const QRectF box(m_stroke.front(), m_stroke.back());
    return {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
}

void FogTool::press(const Pointer &pointer)
{
    m_pointer = pointer;
    m_stroke = {pointer.at};
}

void FogTool::move(const Pointer &pointer)
{
    m_pointer = pointer;
    if (!m_stroke.empty() && !pointer.isWithin(3, m_stroke.back()))
        m_stroke.push_back(pointer.at);
}

void FogTool::release(const Pointer &pointer)
{
    move(pointer);
    const Curve shape = points();
    cancel();
    if (shape.empty())
        return;
    if (fogging() == Fogging::Reveal && !m_game.battle().setup().fog.isOn())
        m_game.refuse(Tr::tr("There is no fog to lift. Click Cover All, or hold Shift to lay some."));
    else
        m_game.run(paintFog(shape, m_shape == Shape::Brush ? m_width : Length(), fogging()));
}

bool FogTool::key(int key)
{
    if (key == Qt::Key_Escape && isBusy())
        cancel();
    else
        return key == Qt::Key_Space;
    return true;
}

void FogTool::paint(Canvas &canvas) const
{
    QPainter &painter = canvas.painter();
    const QColor wash = fogging() == Fogging::Cover ? QColor(0, 0, 0, 110) : QColor(255, 255, 255, 90);
    const double width = m_width.units() * canvas.pixelsPerInch();
    const QPolygonF shape = canvas.pixels(points());
    if (m_shape != Shape::Brush) {
        painter.setPen(QPen(theme::caution, 2));
        painter.setBrush(wash);
        painter.drawPolygon(shape);
        return;
    }
    painter.setPen(QPen(wash, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(shape);
    painter.setPen(QPen(theme::caution, 2));
    painter.setBrush(Qt::NoBrush);
    if (m_pointer)
        painter.drawEllipse(canvas.pixel(m_pointer->at), width / 2, width / 2);
}

QString FogTool::hint() const
{
    return m_fogging == Fogging::Reveal ? Tr::tr("Drag to reveal · Shift: cover · Esc: cancel the stroke")
                                        : Tr::tr("Drag to cover · Shift: reveal · Esc: cancel the stroke");
}

} // namespace sandtable
