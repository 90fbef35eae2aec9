#pragma once

#include "widgets/paint/canvas.h"
#include "widgets/pictures/pyramid.h"

namespace sandtable {

/// The table with its picture, terrain and grid, then those templates, and over all of it the fog.
/// `picture` is drawn only if it is the view's own.
void paintGround(Canvas &canvas, const TableView &view, const Pyramid *picture,
                 const std::vector<AreaView> &areas = {});

} // namespace sandtable
