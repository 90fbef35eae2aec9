#pragma once

#include <QRectF>
#include <QString>

#include <vector>

#include "core/rules/procedure.h"

class QPainter;

namespace sandtable {

/// Names and captions are thinned out where the bars are too narrow for them.
void paintBars(QPainter &painter, const QRectF &box, const std::vector<Bar> &bars);
/// What is left of a unit, with a tick at the half where it turns over.
void paintStrengthBar(QPainter &painter, const QRectF &box, int percent);

} // namespace sandtable
