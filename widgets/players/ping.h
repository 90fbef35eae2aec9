#pragma once

#include "widgets/paint/canvas.h"

#include <QVariantAnimation>

namespace sandtable {

/// Rings that close on a place for a moment, to draw the eye.
class Ping : public QVariantAnimation
{
public:
    Ping();

    void show(QPointF place);
    void paint(Canvas &canvas) const;

private:
    QPointF m_place;
};

} // namespace sandtable
