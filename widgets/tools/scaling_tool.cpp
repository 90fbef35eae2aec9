#include "widgets/tools/scaling_tool.h"

#include "core/base/tr.h"
#include "widgets/theme.h"

#include <QPainter>

namespace sandtable {

void ScalingTool::move(const Pointer &pointer)
{
    if (m_line)
        m_line->setP2(pointer.at);
}

void ScalingTool::release(const Pointer &pointer)
{
    if (const std::optional<QLineF> line = std::exchange(m_line, std::nullopt);
        line && !pointer.isWithin(8, line->p1()))
        emit marked(m_method, {line->p1(), pointer.at});
}

bool ScalingTool::key(int key)
{
    if (key == Qt::Key_Escape)
        emit givenUp();
    return key == Qt::Key_Escape;
}

void ScalingTool::paint(Canvas &canvas) const
{
    const QPointF top = canvas.visible().topLeft();
    canvas.chip(hint(), {canvas.visible().center().x(), top.y()}, Canvas::Anchor::Below,
                Canvas::Tone::Caution);
    if (!m_line)
        return;
    // Crosses, as a dot would hide the very point that is being aimed at.
    const QLineF line(canvas.pixel(m_line->p1()), canvas.pixel(m_line->p2()));
    QList<QLineF> marks = {line};
    for (const QPointF end : {line.p1(), line.p2()})
        marks << QLineF(end - QPointF(14, 0), end + QPointF(14, 0))
              << QLineF(end - QPointF(0, 14), end + QPointF(0, 14));
    for (const QPen &pen : {QPen(theme::ink, 3), QPen(theme::caution, 1)}) {
        canvas.painter().setPen(pen);
        canvas.painter().drawLines(marks);
    }
}

QString ScalingTool::hint() const
{
    return m_method == By::KnownLength
        ? Tr::tr("Drag along something of known length · Esc: cancel")
        : Tr::tr("Drag between two far corners of squares, or hex centres in line · Esc: cancel");
}

} // namespace sandtable
