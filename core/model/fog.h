#pragma once

#include "core/geometry/outline.h"
#include "core/geometry/raster.h"

namespace sandtable {

/// The ground that the players have not seen, as a grid of small squares from the table's corner.
struct Fog
{
    Length cell = {}; ///< Zero for no fog at all.
    int columns = 0;
    int rows = 0;
    /// Counting squares row by row, where fog ends, begins again, ends and so on. Beyond the grid all is fog.
    std::vector<int> edges = {};

    bool operator==(const Fog &) const = default;

    bool isOn() const { return cell > Length(); }
    bool covers(QPointF point) const;
    bool coversAll(const QRectF &area) const;
    /// At that place or close by. A counter must stand clear of the fog's soft edge to be seen.
    bool hides(QPointF centre) const;
    /// Around as much of the region as is clear. Null if none is.
    QRectF clearPartOf(const Region &region) const;
};

constexpr std::uint8_t fogged = 255;

/// The fog as a raster that spans the table, of `fogged` and zero.
Raster unpacked(const Fog &fog, const QRectF &table);
Fog packed(const Raster &raster);
/// The same with soft edges, which lie wholly on the clear side.
Raster softened(const Raster &fog);
/// Around all the ground that is clear.
QRectF clearBounds(const Raster &fog);

} // namespace sandtable
