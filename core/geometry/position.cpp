#include "core/geometry/position.h"

#include <QtMath>

namespace sandtable {

namespace {

Length toThousandth(double inchCount)
{
    return inches(0.001) * std::llround(inchCount * 1000);
}

} // namespace

Position positionAt(QPointF point)
{
    return {toThousandth(point.x()), toThousandth(point.y())};
}

Length rescaled(Length length, double factor)
{
    // Shrinking rounds, so many lengths share one image. Of those, prefer the one a counter can be put at.
    const Length exact = length.scaled(factor);
    const Length round = toThousandth(exact.units());
    return factor > 1 && round.scaled(1 / factor) == length ? round : exact;
}

QPointF heading(Angle angle)
{
    const double radians = qDegreesToRadians(angle.units());
    return {std::sin(radians), -std::cos(radians)};
}

Angle bearing(QPointF from, QPointF to)
{
    return normalised(degrees(qRadiansToDegrees(std::atan2(to.x() - from.x(), from.y() - to.y()))));
}

QPointF rotated(QPointF vector, Angle angle)
{
    const QPointF up = heading(angle);
    return QPointF(-up.y(), up.x()) * vector.x() - up * vector.y();
}

Length distanceBetween(Position from, Position to)
{
    return inches(norm(to.point() - from.point()));
}

Length pathLength(const Path &path)
{
    Length total;
    for (std::size_t i = 1; i < path.size(); ++i)
        total += distanceBetween(path[i - 1], path[i]);
    return total;
}

} // namespace sandtable
