#pragma once

#include "core/geometry/position.h"

#include <QRectF>

namespace sandtable {

/// A convex polygon in table inches, clockwise as seen on screen.
/// Not a QVarLengthArray, which in Qt 6.4 leaks its heap buffer when it is assigned by move.
using Outline = std::vector<QPointF>;

/// Any shape: the union of `pieces`, less a `hole` that lies inside them.
struct Region
{
    std::vector<Outline> pieces;
    Outline hole = {};

    bool operator==(const Region &) const = default;
};

Outline rectangleOutline(QPointF centre, QSizeF size, Angle facing);
Outline circleOutline(QPointF centre, double radius);

double area(const Outline &outline);
QRectF bounds(const Outline &outline);
QRectF bounds(const Region &region);
bool contains(const Outline &outline, QPointF point);
bool contains(const Region &region, QPointF point);

/// The share of `outline`, from 0 to 1, that lies under the other shape.
double coveredShare(const Outline &outline, const Outline &cover);
double coveredShare(const Outline &outline, const Region &cover);
/// The least distance between two outlines; zero if they touch or overlap.
Length gapBetween(const Outline &first, const Outline &second);

} // namespace sandtable
