#pragma once

#include <QRectF>

#include <vector>

namespace sandtable {

/// Something too large for one page, in parts that overlap. All sizes are in one unit.
class Tiling
{
public:
    Tiling(QSizeF whole, QSizeF most, double overlap);

    /// A double, as it may be far more than an int holds.
    double count() const { return m_counts.width() * m_counts.height(); }
    int columns() const { return static_cast<int>(m_counts.width()); }
    int rows() const { return static_cast<int>(m_counts.height()); }
    /// The last of a row or column is only as large as what is left.
    QRectF part(int column, int row) const;

private:
    QSizeF m_whole;
    QSizeF m_most;
    QSizeF m_step;
    QSizeF m_counts;
};

struct Placing
{
    int page = 0;
    QPointF corner;
};

/// Packs things on to pages in shelves, tallest first. Each must fit in `room`. The result is in their order.
std::vector<Placing> packed(const std::vector<QSizeF> &sizes, QSizeF room, double gap);

} // namespace sandtable
