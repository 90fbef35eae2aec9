#pragma once

#include "widgets/paint/canvas.h"

namespace sandtable {

/// Counters that lie on one another, spread out on the screen so that any of them can be picked.
class Fan
{
public:
    Fan() = default;
    /// Whatever lies under the point, with the whole of each stack. It is empty if that is one counter or
    /// none.
    Fan(const TableView &view, QPointF at, const QRectF &visible);

    bool isOpen() const { return !m_places.empty(); }
    UnitId pick(QPointF at) const;
    void paint(Canvas &canvas, const TableView &view) const;

private:
    QPointF m_origin;
    QRectF m_tray;
    std::vector<std::pair<UnitId, Pose>> m_places;
};

} // namespace sandtable
