#include "widgets/tools/handful.h"

#include <QPainter>

namespace sandtable {

Handful::Handful(const Game &game, MapView &map)
    : m_map(map)
{
    for (const UnitId id : game.selection())
        m_counters.push_back(*game.view().counter(id));
    std::ranges::sort(m_counters, {}, &CounterView::layer);
    map.setLifted(game.selection());
}

Handful::~Handful()
{
    m_map.setLifted({});
}

void Handful::paintEach(Canvas &canvas, const Motion &motion) const
{
    for (const CounterView &counter : m_counters)
        canvas.counter(counter.look, motion.applied(counter.pose));
}

Handful::Snapshot Handful::snapshotFor(Canvas &canvas, const Motion &motion) const
{
    const QPointF pointer = canvas.pixel(motion.to.point());
    Snapshot shot{.turn = motion.turn, .pixelsPerInch = canvas.pixelsPerInch()};
    for (const CounterView &counter : m_counters) {
        const QPointF reach =
            QPointF(1, 1) * (Canvas::reachOfACounter(shot.pixelsPerInch) + counter.body().excess());
        const QPointF at = motion.applied(counter.pose).at.point();
        shot.extent |= canvas.pixels(QRectF(at - reach, at + reach)).translated(-pointer);
    }
    const QRectF window = canvas.window().translated(-pointer);
    const double margin = window.height() / 4;
    shot.part = (shot.extent & window.adjusted(-margin, -margin, margin, margin)).toAlignedRect();
    const double ratio = canvas.painter().device()->devicePixelRatio();
    shot.image = QImage(shot.part.size() * ratio, QImage::Format_ARGB32_Premultiplied);
    if (shot.image.isNull())
        return shot;
    shot.image.setDevicePixelRatio(ratio);
    shot.image.fill(Qt::transparent);
    QPainter painter(&shot.image);
    Canvas part = canvas.partOn(painter, QRectF(shot.part).translated(pointer));
    paintEach(part, motion);
    return shot;
}

void Handful::paint(Canvas &canvas, const Motion &motion) const
{
    constexpr std::size_t many = 100;
    if (m_counters.size() < many || canvas.isRough()) {
        paintEach(canvas, motion);
        return;
    }
    const QPointF pointer = canvas.pixel(motion.to.point());
    const QRectF wanted = m_snapshot.extent & canvas.window().translated(-pointer);
    if (m_snapshot.turn != motion.turn || m_snapshot.pixelsPerInch != canvas.pixelsPerInch()
        || !(wanted.isEmpty() || QRectF(m_snapshot.part).contains(wanted)))
        m_snapshot = snapshotFor(canvas, motion);
    canvas.copy(m_snapshot.image, pointer + m_snapshot.part.topLeft());
}

} // namespace sandtable
