#pragma once

#include "core/history/map_actions.h"
#include "widgets/pictures/pyramid.h"

namespace sandtable {

struct LoadedMap
{
    MapPlan plan;
    SharedPyramid pyramid = {};
    QStringList notices = {};
};

/// These take a while, and are safe on any thread.

/// A picture or a Universal VTT file, whatever its name.
Result<LoadedMap> readMapFile(const QString &path, const Ticker &ticker);
Result<LoadedMap> mapFromImage(const QImage &image, const Ticker &ticker);
/// Null, and no error, if the battle has no picture.
Result<SharedPyramid> pyramidOf(const Backdrop &backdrop, const Ticker &ticker = neverStops);

} // namespace sandtable
