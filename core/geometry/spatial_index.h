#pragma once

#include "core/base/ids.h"

#include <QRectF>

#include <map>
#include <vector>

namespace sandtable {

/// Finds counters by their centres, at a cost that follows what is found.
class SpatialIndex
{
public:
    void insert(UnitId id, QPointF centre);
    void remove(UnitId id, QPointF centre);

    /// In order of id, so that no result depends on the order of earlier moves.
    std::vector<UnitId> within(const QRectF &area) const;
    std::vector<UnitId> around(QPointF point, double radius) const;

private:
    struct Entry
    {
        UnitId id;
        QPointF centre;
    };
    using Cell = std::pair<int, int>; // Row, then column.

    static Cell cellAt(QPointF point);

    std::map<Cell, std::vector<Entry>> m_cells;
};

} // namespace sandtable
