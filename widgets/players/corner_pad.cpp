#include "widgets/players/corner_pad.h"

#include "core/base/tr.h"
#include "core/geometry/position.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace sandtable {

CornerPad::CornerPad(const Optics::Corners &corners, QSize screenPixels, QWidget *parent)
    : QWidget(parent)
    , m_corners(corners)
    , m_screenPixels(screenPixels)
{
    setObjectName("corners");
    setAccessibleName(Tr::tr("The corners of the picture"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(310);
}

QRectF CornerPad::frame() const
{
    QRectF frame({}, QSizeF(m_screenPixels).scaled(size() - QSize(24, 24), Qt::KeepAspectRatio));
    frame.moveCenter(QRectF(rect()).center());
    return frame;
}

QPointF CornerPad::pixelOf(QPointF share) const
{
    return frame().topLeft() + QPointF(share.x() * frame().width(), share.y() * frame().height());
}

void CornerPad::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(frame(), Qt::black);
    QPolygonF picture;
    for (const QPointF corner : m_corners)
        picture << pixelOf(corner);
    painter.setPen(QPen(theme::colour(theme::Ui::Text), 2));
    painter.setBrush(theme::colour(theme::Ui::Card));
    painter.drawPolygon(picture);
    for (std::size_t i = 0; i < m_corners.size(); ++i) {
        const double radius = i == m_marked ? 10 : 6;
        painter.setBrush(i == m_marked ? theme::colour(theme::Ui::Caution)
                                       : theme::colour(theme::Ui::DimText));
        painter.drawEllipse(pixelOf(m_corners.at(i)), radius, radius);
    }
}

void CornerPad::setCorners(const Optics::Corners &corners)
{
    m_corners = corners;
    update();
    emit moved(corners);
}

void CornerPad::moveCorner(QPointF share)
{
    Optics::Corners corners = m_corners;
    corners.at(m_marked) = {std::clamp(share.x(), 0.0, 1.0), std::clamp(share.y(), 0.0, 1.0)};
    if (isConvex(corners))
        setCorners(corners);
}

void CornerPad::mousePressEvent(QMouseEvent *event)
{
    auto *const nearest = std::ranges::min_element(
        m_corners, {}, [&](QPointF corner) { return norm(pixelOf(corner) - event->position()); });
    m_marked = static_cast<std::size_t>(nearest - m_corners.begin());
    m_grip = event->position() - pixelOf(*nearest);
    update();
}

void CornerPad::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF inFrame = event->position() - m_grip - frame().topLeft();
    moveCorner({inFrame.x() / frame().width(), inFrame.y() / frame().height()});
}

void CornerPad::keyPressEvent(QKeyEvent *event)
{
    if (const std::optional<QPointF> way = directionOf(event->key())) {
        const QPointF pixels = *way * (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
        moveCorner(m_corners.at(m_marked)
                   + QPointF(pixels.x() / m_screenPixels.width(), pixels.y() / m_screenPixels.height()));
    } else if (event->key() == Qt::Key_Space) {
        m_marked = (m_marked + 1) % m_corners.size();
        update();
    } else if (event->key() == Qt::Key_Backspace) {
        setCorners(Optics::square);
    } else {
        event->ignore();
    }
}

} // namespace sandtable
