#include "core/geometry/spatial_index.h"

#include <QtMath>

#include <algorithm>

namespace sandtable {

SpatialIndex::Cell SpatialIndex::cellAt(QPointF point)
{
    constexpr double cellInches = 3;
    return {qFloor(point.y() / cellInches), qFloor(point.x() / cellInches)};
}

void SpatialIndex::insert(UnitId id, QPointF centre, double excess)
{
    m_cells[cellAt(centre)].push_back({id, centre, excess});
    if (excess > 0)
        m_excesses.insert(excess);
}

void SpatialIndex::remove(UnitId id, QPointF centre)
{
    const auto cell = m_cells.find(cellAt(centre));
    if (cell == m_cells.end())
        return;
    const auto entry = std::ranges::find(cell->second, id, &Entry::id);
    if (entry == cell->second.end())
        return;
    if (entry->excess > 0)
        m_excesses.erase(m_excesses.find(entry->excess));
    cell->second.erase(entry);
    if (cell->second.empty())
        m_cells.erase(cell);
}

std::vector<UnitId> SpatialIndex::within(const QRectF &area) const
{
    const auto widened = [&](double by) { return area.adjusted(-by, -by, by, by); };
    const QRectF searched = widened(m_excesses.empty() ? 0 : *m_excesses.rbegin());
    const Cell first = cellAt(searched.topLeft());
    const Cell last = cellAt(searched.bottomRight());
    std::vector<UnitId> found;
    for (auto cell = m_cells.lower_bound(first); cell != m_cells.end() && cell->first <= last;) {
        const auto [row, column] = cell->first;
        if (column < first.second || column > last.second) {
            cell = m_cells.lower_bound({column < first.second ? row : row + 1, first.second});
            continue;
        }
        for (const Entry &entry : cell->second) {
            if (widened(entry.excess).contains(entry.centre))
                found.push_back(entry.id);
        }
        ++cell;
    }
    std::ranges::sort(found);
    return found;
}

std::vector<UnitId> SpatialIndex::around(QPointF point, double radius) const
{
    return within({point - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)});
}

} // namespace sandtable
