#include "core/geometry/raster.h"

#include "core/geometry/position.h"

#include <algorithm>
#include <cmath>

namespace sandtable {

Raster::Raster(QSize size, double cell, std::uint8_t value)
    : m_size(size)
    , m_cell(cell)
    , m_values(indexOf(0, size.height()), value)
{}

int Raster::firstFrom(double place, int count) const
{
    return static_cast<int>(std::clamp<double>(std::ceil((place / m_cell) - 0.5), 0, count));
}

void Raster::fill(const Curve &polygon, std::uint8_t value)
{
    if (polygon.empty())
        return;
    const auto [top, bottom] = std::ranges::minmax(polygon, {}, &QPointF::y);
    std::vector<int> crossings;
    for (int row = firstFrom(top.y(), m_size.height()); row < firstFrom(bottom.y(), m_size.height()); ++row) {
        const double y = (row + 0.5) * m_cell;
        crossings.clear();
        QPointF from = polygon.back();
        for (const QPointF to : polygon) {
            if ((from.y() > y) != (to.y() > y))
                crossings.push_back(firstFrom(
                    std::lerp(from.x(), to.x(), (y - from.y()) / (to.y() - from.y())), m_size.width()));
            from = to;
        }
        std::ranges::sort(crossings);
        for (std::size_t i = 1; i < crossings.size(); i += 2)
            std::fill_n(m_values.data() + indexOf(crossings[i - 1], row), crossings[i] - crossings[i - 1],
                        value);
    }
}

void Raster::stroke(const Curve &line, double width, std::uint8_t value)
{
    constexpr int corners = 24;
    Curve tip(corners);
    for (std::size_t i = 0; i < line.size(); ++i) {
        for (std::size_t corner = 0; corner < tip.size(); ++corner)
            tip[corner] =
                line[i] + heading(degrees(360.0 * static_cast<double>(corner) / corners)) * width / 2;
        fill(tip, value);
        if (i == 0)
            continue;
        const QPointF side = heading(bearing(line[i - 1], line[i]) + degrees(90)) * width / 2;
        fill({line[i - 1] - side, line[i] - side, line[i] + side, line[i - 1] + side}, value);
    }
}

} // namespace sandtable
