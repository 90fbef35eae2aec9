#pragma once

#include "widgets/paint/canvas.h"

namespace sandtable {

/// The ground, the grid and the counters at rest. Those in `lifted` are being carried, and are drawn faint.
void paintBoard(Canvas &canvas, const TableView &view, const std::set<UnitId> &lifted = {});
void paintTrails(Canvas &canvas, const TableView &view);
/// The part of the table where the battle is, as a picture.
QImage renderTable(const TableView &view, QSize size);

} // namespace sandtable
