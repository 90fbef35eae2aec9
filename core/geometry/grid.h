#pragma once

#include "core/geometry/outline.h"

namespace sandtable {

/// Hexes stand in columns, with flat tops, or in rows, with pointed tops.
enum class GridShape { Squares, HexColumns, HexRows };

/// Counted from the table's top left corner, and negative beyond it.
struct Cell
{
    int column = 0;
    int row = 0;

    auto operator<=>(const Cell &) const = default;
};

/// Cell 0, 0 fits into the table's corner. Odd columns of hexes are set down by half, and odd rows along.
struct Grid
{
    /// In inches. A cell whose centre is nearer than this to the edge of an area is outside it.
    static constexpr double edgeMargin = 0.01;
    GridShape shape = GridShape::Squares;
    Length pitch = inches(1); ///< Between the centres of neighbours.

    bool operator==(const Grid &) const = default;

    bool isHex() const { return shape != GridShape::Squares; }
    Cell cellAt(QPointF point) const;
    QPointF centreOf(Cell cell) const;
    /// The nearest centre of a cell that is inside the area.
    QPointF centreWithin(QPointF point, const QRectF &area) const;
    Outline outlineOf(Cell cell) const;
    /// Every cell that touches the area, and some beside it.
    std::vector<Cell> cellsIn(const QRectF &area) const;
    /// A diagonal step between squares counts as one.
    int stepsBetween(Cell from, Cell to) const;
    /// The way to the neighbour that lies most nearly in that direction. Such steps zigzag where there is no
    /// straight line.
    QPointF stepFrom(QPointF point, QPointF direction) const;
    /// The direction of the side of a cell that is nearest to that one.
    Angle sideTowards(Angle direction) const;
    Angle betweenSides() const { return degrees(isHex() ? 60 : 90); }

    /// The shifts across and down that bring the pattern back on to itself.
    QSizeF period() const;
    /// C4 for a square, and 0304 for a hex.
    QString nameOf(Cell cell) const;
};

} // namespace sandtable
