#include "widgets/tools/players_overlay.h"

#include "core/base/tr.h"
#include "widgets/table/toast.h"
#include "widgets/theme.h"

#include <QPainter>

namespace sandtable {

namespace {

constexpr QPointF labelReach(56, 13); // In pixels, from its middle.

} // namespace

PlayersOverlay::PlayersOverlay(Projector &projector, MapView &map)
    : m_projector(projector)
    , m_map(map)
{
    const auto repaint = [this] { m_map.viewport()->update(); };
    connect(&projector, &Projector::reframed, this, repaint);
    connect(&projector, &Projector::changed, this, repaint);
    connect(&m_ping, &QVariantAnimation::valueChanged, this, repaint);
    connect(&m_ping, &QVariantAnimation::finished, this, repaint);
    connect(&map, &MapView::steered, this, [this] { m_projector.noteDmView(m_map.visibleArea()); });
}

void PlayersOverlay::ping(QPointF place)
{
    if (m_projector.ping(place))
        m_ping.show(place);
    else
        m_map.toast().showRefusal(Tr::tr("Not shown: that would point at fog or a hidden counter."));
}

bool PlayersOverlay::isShown() const
{
    return m_projector.isLive()
        && (m_projector.mode() != Framing::Mode::Follow || m_projector.isFollowingSuspended());
}

QPointF PlayersOverlay::labelPlace() const
{
    const QPointF reach = (labelReach + QPointF(4, 4)) / m_map.pixelsPerInch();
    const QRectF view = m_map.visibleArea();
    const QPointF place = m_projector.outline().topLeft() + reach;
    return {std::max(view.left() + reach.x(), std::min(place.x(), view.right() - reach.x())),
            std::max(view.top() + reach.y(), std::min(place.y(), view.bottom() - reach.y()))};
}

bool PlayersOverlay::isOnCorner(const Pointer &pointer) const
{
    return m_projector.mode() != Framing::Mode::TrueSize
        && pointer.isWithin(10, m_projector.outline().bottomRight());
}

bool PlayersOverlay::claims(const Pointer &pointer) const
{
    const QPointF offset = (pointer.at - labelPlace()) * pointer.pixelsPerInch;
    return isShown() && (isOnCorner(pointer) || QRectF(-labelReach, labelReach).contains(offset));
}

void PlayersOverlay::press(const Pointer &pointer)
{
    m_drag = {m_projector.outline(), pointer.at, isOnCorner(pointer)};
}

void PlayersOverlay::move(const Pointer &pointer)
{
    if (!m_drag)
        return;
    const QRectF &outline = m_drag->outline;
    const QPointF shift = pointer.at - m_drag->start;
    const double factor =
        std::max(1 + ((shift.x() + shift.y()) / (outline.width() + outline.height())), 3 / outline.height());
    m_projector.setOutline(m_drag->resizes ? QRectF(outline.topLeft(), outline.size() * factor)
                                           : outline.translated(shift));
}

void PlayersOverlay::paint(Canvas &canvas) const
{
    m_ping.paint(canvas);
    if (!isShown())
        return;
    const QColor colour = theme::chart.darker(150);
    const QRectF outline = m_projector.outline();
    QPainter &painter = canvas.painter();
    painter.setPen(QPen(colour, 2));
    painter.setBrush(Qt::NoBrush);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawRect(canvas.pixels(outline) & canvas.window().adjusted(-9, -9, 9, 9));
    painter.setRenderHint(QPainter::Antialiasing);
    canvas.chip(Tr::tr("Players’ view"), labelPlace(), Canvas::Anchor::Centre, colour);
    if (m_projector.mode() != Framing::Mode::TrueSize)
        canvas.handle(outline.bottomRight(), outline.bottomRight());
}

} // namespace sandtable
