#pragma once

#include "core/base/quantities.h"

#include <QPointF>

#include <cmath>
#include <vector>

namespace sandtable {

/// A place on the table, from its top left corner. Geometry is worked in QPointF inches.
struct Position
{
    Length x;
    Length y;

    auto operator<=>(const Position &) const = default;
    QPointF point() const { return {x.units(), y.units()}; }
};

using Path = std::vector<Position>;

/// Rounded to a thousandth of an inch, which lets a rescale be reversed exactly.
Position positionAt(QPointF point);
/// Multiplied by `factor`. Dividing by it again gives back the very same length.
Length rescaled(Length length, double factor);

inline double norm(QPointF vector)
{
    return std::sqrt(QPointF::dotProduct(vector, vector));
}
QPointF heading(Angle angle);
Angle bearing(QPointF from, QPointF to);
QPointF rotated(QPointF vector, Angle angle);
Length distanceBetween(Position from, Position to);
Length pathLength(const Path &path);

} // namespace sandtable
