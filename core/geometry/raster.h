#pragma once

#include "core/geometry/curve.h"

#include <QRectF>
#include <QSize>

#include <cstdint>

namespace sandtable {

/// A byte for each small square of the table. Shapes cover the squares whose centres they hold.
class Raster
{
public:
    Raster() = default;
    Raster(QSize size, double cell, std::uint8_t value = 0);

    bool operator==(const Raster &) const = default;

    QSize size() const { return m_size; }
    /// The side of a square, in inches.
    double cell() const { return m_cell; }
    /// Row by row.
    std::vector<std::uint8_t> &values() { return m_values; }
    const std::vector<std::uint8_t> &values() const { return m_values; }
    /// Nothing beyond the edge.
    std::optional<std::size_t> indexAt(QPointF point) const
    {
        const QPointF place = point / m_cell;
        if (place.x() < 0 || place.y() < 0 || place.x() >= m_size.width() || place.y() >= m_size.height())
            return std::nullopt;
        return indexOf(static_cast<int>(place.x()), static_cast<int>(place.y()));
    }
    std::size_t indexOf(int column, int row) const
    {
        return static_cast<std::size_t>((std::ptrdiff_t{row} * m_size.width()) + column);
    }

    void fill(const Curve &polygon, std::uint8_t value);
    /// With round ends and corners.
    void stroke(const Curve &line, double width, std::uint8_t value);

private:
    /// The first square of `count` whose centre is at or past that place.
    int firstFrom(double place, int count) const;

    QSize m_size = {0, 0};
    double m_cell = 1;
    std::vector<std::uint8_t> m_values;
};

} // namespace sandtable
