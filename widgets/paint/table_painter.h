#pragma once

#include "widgets/paint/canvas.h"
#include "widgets/pictures/pyramid.h"

namespace sandtable {

/// The size of its stack, whether that is tight, and the dot for one that has yet to act.
void paintTags(Canvas &canvas, const CounterView &counter);
/// The ground, templates and counters at rest. Those in `lifted` are being carried: the DM sees them faintly.
void paintBoard(Canvas &canvas, const TableView &view, const Pyramid *picture,
                const std::set<UnitId> &lifted = {});
void paintTrails(Canvas &canvas, const TableView &view);
/// With some ground to spare round the counters.
QRectF withMargin(const QRectF &action);
/// From table inches to pixels, with all of the area in the middle of a picture of that size.
QTransform showing(const QRectF &area, QSizeF size);
/// Null if there is not enough memory.
QImage renderTable(const TableView &view, const Pyramid *picture, const QRectF &area, QSize size);

} // namespace sandtable
