#include "widgets/tools/ruler_tool.h"

#include "core/base/tr.h"

namespace sandtable {

Position RulerTool::pointFor(const Pointer &pointer) const
{
    // Ranges are measured between centres, so the ends cling to them.
    const CounterView *under = m_view.topAt(pointer.at);
    const bool clings = under && !pointer.modifiers.testFlag(Qt::ShiftModifier)
        && norm(under->pose.at.point() - pointer.at) < 0.3;
    return clings ? under->pose.at : positionAt(pointer.at);
}

void RulerTool::press(const Pointer &pointer)
{
    m_path = {pointFor(pointer), pointFor(pointer)};
    m_held = true;
}

void RulerTool::move(const Pointer &pointer)
{
    if (m_held)
        m_path.back() = pointFor(pointer);
}

void RulerTool::release(const Pointer &pointer)
{
    move(pointer);
    if (std::exchange(m_held, false))
        emit measured(pathLength(m_path) > Length() ? m_path : Path());
}

bool RulerTool::key(int key)
{
    if (key == Qt::Key_Escape && !m_path.empty())
        cancel();
    else if (key == Qt::Key_Space && m_held)
        m_path.push_back(m_path.back());
    else if (key == Qt::Key_Backspace && m_held && m_path.size() > 2)
        m_path.erase(m_path.end() - 2);
    else
        return false;
    return true;
}

void RulerTool::cancel()
{
    m_path.clear();
    m_held = false;
    emit measured({});
}

QString RulerTool::reading() const
{
    QString length = m_view.scale().measureText(pathLength(m_path));
    const std::optional<Grid> &grid = m_view.ground().grid;
    if (!grid || !grid->isHex())
        return length;
    int steps = 0;
    for (std::size_t i = 1; i < m_path.size(); ++i)
        steps += grid->stepsBetween(grid->cellAt(m_path[i - 1].point()), grid->cellAt(m_path[i].point()));
    return length + " · " + Tr::tr("%n hex(es)", nullptr, steps);
}

void RulerTool::paint(Canvas &canvas) const
{
    if (!m_path.empty())
        canvas.ruler(m_path, reading());
}

QString RulerTool::hint() const
{
    return Tr::tr("Drag to measure · Space or right click: corner · Shift: do not cling to counters");
}

} // namespace sandtable
