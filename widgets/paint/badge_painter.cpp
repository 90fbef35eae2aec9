#include "widgets/paint/badge_painter.h"

#include <QPainter>
#include <QPainterPath>

namespace sandtable {

void paintBadge(QPainter &painter, Badge badge, QPointF centre, double radius, QColor colour)
{
    QPainterPath path;
    switch (badge) {
    case Badge::Ring:
        path.addEllipse(QPointF(), 0.5, 0.5);
        [[fallthrough]];
    case Badge::Circle:
        path.addEllipse(QPointF(), 1, 1);
        break;
    case Badge::Diamond:
        path.addPolygon(QPolygonF({{0, -1.25}, {1.1, 0}, {0, 1.25}, {-1.1, 0}}));
        break;
    case Badge::Triangle:
        path.addPolygon(QPolygonF({{-1.15, -0.9}, {1.15, -0.9}, {0, 1.1}}));
        break;
    case Badge::Square:
        path.addRect(-0.9, -0.9, 1.8, 1.8);
        break;
    case Badge::Cross:
        path.setFillRule(Qt::WindingFill);
        path.addRect(-1.1, -0.38, 2.2, 0.76);
        path.addRect(-0.38, -1.1, 0.76, 2.2);
        break;
    }
    painter.fillPath(QTransform(radius, 0, 0, radius, centre.x(), centre.y()).map(path), colour);
}

} // namespace sandtable
