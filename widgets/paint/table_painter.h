#pragma once

#include "widgets/paint/canvas.h"

namespace sandtable {

/// The size of its stack, whether that is tight, and the dot for one that has yet to act.
void paintTags(Canvas &canvas, const CounterView &counter);
/// The ground, grid, templates and counters at rest. Those in `lifted` are being carried, and are drawn
/// faint.
void paintBoard(Canvas &canvas, const TableView &view, const std::set<UnitId> &lifted = {});
void paintTrails(Canvas &canvas, const TableView &view);
/// The part of the table where the battle is, as a picture.
QImage renderTable(const TableView &view, QSize size);

} // namespace sandtable
