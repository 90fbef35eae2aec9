#pragma once

#include "widgets/paint/canvas.h"

namespace sandtable {

/// `all` is the battle's terrain, which a ford needs so as to keep within its river.
void paintLandform(Canvas &canvas, const Landform &landform, const std::vector<Landform> &all);
QColor colourOf(Terrain kind);

} // namespace sandtable
