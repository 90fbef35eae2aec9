#include "widgets/players/ping.h"

#include "widgets/theme.h"

#include <QPainter>

namespace sandtable {

Ping::Ping()
{
    setStartValue(0.0);
    setEndValue(3.0);
    setDuration(2100);
}

void Ping::show(QPointF place)
{
    m_place = place;
    stop();
    start();
}

void Ping::paint(Canvas &canvas) const
{
    if (state() != Running)
        return;
    const double reach = canvas.window().height() / 9;
    canvas.painter().setBrush(Qt::NoBrush);
    for (const double lag : {0.0, 0.5}) {
        const double radius = reach * (1.15 - std::fmod(currentValue().toDouble() + lag, 1));
        for (const QPen &pen : {QPen(theme::ink, reach / 11), QPen(theme::caution, reach / 18)}) {
            canvas.painter().setPen(pen);
            canvas.painter().drawEllipse(canvas.pixel(m_place), radius, radius);
        }
    }
}

} // namespace sandtable
