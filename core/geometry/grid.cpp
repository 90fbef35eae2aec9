#include "core/geometry/grid.h"

#include <QtMath>

#include <numbers>

namespace sandtable {

// Hexes are worked out in columns. Rows are the same with the axes exchanged.
namespace {

constexpr double columnPitch = std::numbers::sqrt3 / 2;
constexpr double cornerReach = std::numbers::inv_sqrt3;

QPointF inColumns(GridShape shape, QPointF point)
{
    return shape == GridShape::HexRows ? point.transposed() : point;
}

Cell inColumns(GridShape shape, Cell cell)
{
    return shape == GridShape::HexRows ? Cell{cell.row, cell.column} : cell;
}

int oddness(int number)
{
    return number % 2 == 0 ? 0 : 1;
}

QString lettersFor(int column)
{
    QString letters;
    for (int rest = column + 1; rest > 0; rest = (rest - 1) / 26)
        letters.prepend(QChar(u'A' + ((rest - 1) % 26)));
    return letters;
}

} // namespace

Cell Grid::cellAt(QPointF point) const
{
    const QPointF place = inColumns(shape, point / pitch.units());
    if (!isHex())
        return {qFloor(place.x()), qFloor(place.y())};

    const auto inColumn = [&](int column) {
        return inColumns(shape, Cell{column, qFloor(place.y() - (oddness(column) / 2.0))});
    };
    const int left = qFloor((place.x() - cornerReach) / columnPitch);
    return std::ranges::min(inColumn(left), inColumn(left + 1), {},
                            [&](Cell cell) { return norm(centreOf(cell) - point); });
}

QPointF Grid::centreOf(Cell cell) const
{
    const auto [column, row] = inColumns(shape, cell);
    if (!isHex())
        return QPointF(column + 0.5, row + 0.5) * pitch.units();
    return inColumns(shape,
                     QPointF(cornerReach + (column * columnPitch), row + 0.5 + (oddness(column) / 2.0)))
        * pitch.units();
}

QPointF Grid::centreWithin(QPointF point, const QRectF &area) const
{
    const QRectF room = area.adjusted(edgeMargin, edgeMargin, -edgeMargin, -edgeMargin);
    return centreOf(std::ranges::min(cellsIn({point, point}), {}, [&](Cell cell) {
        return std::pair(!room.contains(centreOf(cell)), norm(centreOf(cell) - point));
    }));
}

Outline Grid::outlineOf(Cell cell) const
{
    const QPointF centre = centreOf(cell);
    if (!isHex())
        return rectangleOutline(centre, {pitch.units(), pitch.units()}, {});
    Outline corners;
    for (int corner = shape == GridShape::HexColumns ? 30 : 0; corner < 360; corner += 60)
        corners.push_back(centre + heading(degrees(corner)) * cornerReach * pitch.units());
    return corners;
}

std::vector<Cell> Grid::cellsIn(const QRectF &area) const
{
    const Cell first = cellAt(area.topLeft());
    const Cell last = cellAt(area.bottomRight());
    std::vector<Cell> cells;
    for (int row = first.row - 1; row <= last.row + 1; ++row) {
        for (int column = first.column - 1; column <= last.column + 1; ++column)
            cells.push_back({column, row});
    }
    return cells;
}

int Grid::stepsBetween(Cell from, Cell to) const
{
    from = inColumns(shape, from);
    to = inColumns(shape, to);
    const int across = std::abs(to.column - from.column);
    if (!isHex())
        return std::max(across, std::abs(to.row - from.row));
    // Each step across also goes half a row up or down.
    const int halfRows = std::abs((2 * (to.row - from.row)) + oddness(to.column) - oddness(from.column));
    return across + (std::max(0, halfRows - across) / 2);
}

QPointF Grid::stepFrom(QPointF point, QPointF direction) const
{
    const Cell from = cellAt(point);
    const QPoint step = (direction / norm(direction)).toPoint();
    return centreOf({from.column + step.x(), from.row + step.y()}) - centreOf(from);
}

Angle Grid::sideTowards(Angle direction) const
{
    const Angle first = degrees(shape == GridShape::HexRows ? 30 : 0);
    return normalised(first + betweenSides() * std::llround((direction - first) / betweenSides()));
}

QSizeF Grid::period() const
{
    const QPointF shift = centreOf(inColumns(shape, Cell{isHex() ? 2 : 1, 1})) - centreOf({});
    return {shift.x(), shift.y()};
}

QString Grid::nameOf(Cell cell) const
{
    if (isHex())
        return QString::asprintf("%02d%02d", cell.column + 1, cell.row + 1);
    return lettersFor(cell.column) + QString::number(cell.row + 1);
}

} // namespace sandtable
