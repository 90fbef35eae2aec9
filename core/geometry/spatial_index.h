#pragma once

#include "core/base/ids.h"

#include <QRectF>

#include <map>
#include <set>
#include <vector>

namespace sandtable {

/// Finds counters by their centres, at a cost that follows what is found.
class SpatialIndex
{
public:
    /// One with an `excess` is found from that much further away.
    void insert(UnitId id, QPointF centre, double excess = 0);
    void remove(UnitId id, QPointF centre);

    /// In order of id, so that no result depends on the order of earlier moves.
    std::vector<UnitId> within(const QRectF &area) const;
    std::vector<UnitId> around(QPointF point, double radius) const;

private:
    struct Entry
    {
        UnitId id;
        QPointF centre;
        double excess;
    };
    using Cell = std::pair<int, int>; // Row, then column.

    static Cell cellAt(QPointF point);

    std::map<Cell, std::vector<Entry>> m_cells;
    std::multiset<double> m_excesses;
};

} // namespace sandtable
