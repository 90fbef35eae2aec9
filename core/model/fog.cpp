#include "core/model/fog.h"

#include "core/base/limits.h"

#include <QRect>
#include <QtMath>

#include <algorithm>
#include <array>

namespace sandtable {

namespace {

/// Each square becomes `mix` of itself and its two neighbours, first along the rows and then down the
/// columns.
template <class Mix>
Raster filtered(Raster raster, Mix mix)
{
    const int width = raster.size().width();
    const int height = raster.size().height();
    for (const QPoint step : {QPoint(1, 0), QPoint(0, 1)}) {
        const std::vector<std::uint8_t> old = raster.values();
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                const std::size_t before =
                    raster.indexOf(std::max(x - step.x(), 0), std::max(y - step.y(), 0));
                const std::size_t after =
                    raster.indexOf(std::min(x + step.x(), width - 1), std::min(y + step.y(), height - 1));
                const std::size_t here = raster.indexOf(x, y);
                raster.values()[here] = static_cast<std::uint8_t>(mix(old[before], old[here], old[after]));
            }
        }
    }
    return raster;
}

} // namespace

bool Fog::covers(QPointF point) const
{
    return coversAll({point, point});
}

bool Fog::coversAll(const QRectF &area) const
{
    if (!isOn())
        return false;
    // A counter on the table's very edge belongs to the last square, and is not beyond it.
    const auto squareAt = [&](double place, int count) {
        return static_cast<int>(std::clamp<double>((place / cell.units()) - 1e-9, 0, count));
    };
    const int left = squareAt(area.left(), columns);
    const int right = std::min(squareAt(area.right(), columns), columns - 1);
    const int bottom = std::min(squareAt(area.bottom(), rows), rows - 1);
    for (int row = squareAt(area.top(), rows); row <= bottom && left <= right; ++row) {
        const auto next = std::ranges::upper_bound(edges, (row * columns) + left);
        if ((next - edges.begin()) % 2 == 1 || (next != edges.end() && *next <= (row * columns) + right))
            return false;
    }
    return true;
}

bool Fog::hides(QPointF centre) const
{
    constexpr double reach = 0.2;
    const QPointF far = QPointF(columns, rows) * cell.units();
    return covers(centre)
        || std::ranges::any_of(std::array<QPointF, 4>{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}},
                               [&](QPointF way) {
                                   const QPointF near = centre + way * reach;
                                   return covers({std::min(near.x(), far.x()), std::min(near.y(), far.y())});
                               });
}

QRectF Fog::clearPartOf(const Region &region) const
{
    constexpr int samples = 32;
    const QRectF box = bounds(region);
    if (!isOn())
        return box;
    QRectF clear;
    const auto tryPoint = [&](QPointF point) {
        if (!hides(point))
            clear |= QRectF(point, QSizeF(0.001, 0.001));
    };
    // Along the edges for a thin one, and all over for one that has a clearing inside it.
    for (const Outline &piece : region.pieces) {
        QPointF from = piece.back();
        for (const QPointF to : piece) {
            const int steps = std::min(qCeil(norm(to - from) * 4), samples * 4);
            for (int step = 0; step < steps; ++step)
                tryPoint(from + (to - from) * step / steps);
            from = to;
        }
    }
    for (int i = 0; i < samples * samples; ++i) {
        const auto [row, column] = std::div(i, samples);
        if (const QPointF point =
                box.topLeft() + QPointF(box.width() * (column + 0.5), box.height() * (row + 0.5)) / samples;
            !covers(point) && contains(region, point))
            tryPoint(point);
    }
    return clear;
}

Raster unpacked(const Fog &fog, const QRectF &table)
{
    // A grid that still fits is kept, as moving to another would shift the edges.
    const auto sizeFor = [&](Length cell) {
        return QSize(qCeil((table.width() / cell.units()) - 1e-6),
                     qCeil((table.height() / cell.units()) - 1e-6));
    };
    const Length finest =
        std::max(inches(0.125), inches(std::max(table.width(), table.height()) / (limits::fogCells - 1)));
    const Length cell = fog.isOn() && sizeFor(fog.cell) == QSize(fog.columns, fog.rows) ? fog.cell : finest;
    Raster raster(sizeFor(cell), cell.units(), fog.isOn() ? fogged : 0);
    for (std::size_t i = 0; i < fog.edges.size(); i += 2) {
        const int end = i + 1 < fog.edges.size() ? fog.edges[i + 1] : fog.columns * fog.rows;
        for (int start = fog.edges[i]; start < end; start += fog.columns - (start % fog.columns)) {
            const int row = start / fog.columns;
            const double side = fog.cell.units();
            const double left = (start % fog.columns) * side;
            const double right = std::min(end - (row * fog.columns), fog.columns) * side;
            raster.fill({{left, row * side},
                         {right, row * side},
                         {right, (row + 1) * side},
                         {left, (row + 1) * side}},
                        0);
        }
    }
    return raster;
}

Fog packed(const Raster &raster)
{
    Fog fog{inches(raster.cell()), raster.size().width(), raster.size().height()};
    for (std::size_t i = 0; i < raster.values().size(); ++i) {
        if ((raster.values()[i] == fogged) != (fog.edges.size() % 2 == 0))
            fog.edges.push_back(static_cast<int>(i));
    }
    return fog;
}

Raster softened(const Raster &fog)
{
    // Widened first, so that no fogged square loses anything to the blur.
    const Raster widened =
        filtered(fog, [](int before, int here, int after) { return std::max({before, here, after}); });
    return filtered(widened, [](int before, int here, int after) { return (before + here + after) / 3; });
}

QRectF clearBounds(const Raster &fog)
{
    QRect squares;
    for (int row = 0; row < fog.size().height(); ++row) {
        for (int column = 0; column < fog.size().width(); ++column) {
            if (fog.values()[fog.indexOf(column, row)] != fogged)
                squares |= QRect(column, row, 1, 1);
        }
    }
    return {squares.topLeft().toPointF() * fog.cell(), squares.size().toSizeF() * fog.cell()};
}

} // namespace sandtable
