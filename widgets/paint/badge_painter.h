#pragma once

#include "core/model/side.h"

#include <QColor>
#include <QPointF>

class QPainter;

namespace sandtable {

/// The shape that tells a side without its colour.
void paintBadge(QPainter &painter, Badge badge, QPointF centre, double radius, QColor colour);

} // namespace sandtable
