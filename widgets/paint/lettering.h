#pragma once

#include <QFont>
#include <QRectF>

class QPainter;

namespace sandtable {

/// Long text is narrowed, then made smaller, and only then cut short.
void drawFitted(QPainter &painter, const QString &text, const QRectF &box, int size, QFont::Weight weight,
                Qt::Alignment align);
/// On paper there is the sharpness for a long name in small type, on two lines.
void drawPrintedName(QPainter &painter, const QString &name, const QRectF &box);

} // namespace sandtable
