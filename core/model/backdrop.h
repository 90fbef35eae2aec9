#pragma once

#include "core/base/picture.h"
#include "core/geometry/position.h"

#include <QRectF>

namespace sandtable {

/// A picture of the map, under all that is drawn.
struct Backdrop
{
    Picture picture = {};
    int pixelsAcross = 0;
    Position corner = {};
    Length width = {};
    Length depth = {};

    bool operator==(const Backdrop &) const = default;

    QRectF area() const { return {corner.point(), QSizeF(width.units(), depth.units())}; }
    /// Enlarged from its corner.
    Backdrop scaled(double factor) const
    {
        return {picture, pixelsAcross, corner, width.scaled(factor), depth.scaled(factor)};
    }
};

} // namespace sandtable
