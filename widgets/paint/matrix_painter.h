#pragma once

#include "core/rules/procedure.h"

#include <QRectF>

class QPainter;

namespace sandtable {

int heightOf(const Matrix &matrix);
QRectF cellOf(const Matrix &matrix, const QRectF &box, std::size_t index);
/// Blue where it goes well and orange where it goes badly, which the colour-blind can tell apart.
void paintMatrix(QPainter &painter, const QRectF &box, const Matrix &matrix);

} // namespace sandtable
