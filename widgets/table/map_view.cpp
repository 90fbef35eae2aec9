#include "widgets/table/map_view.h"

#include "core/base/tr.h"
#include "widgets/controls.h"
#include "widgets/paint/table_painter.h"
#include "widgets/table/toast.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>

namespace sandtable {

namespace {

constexpr double mostPixelsPerInch = 320;
constexpr double mostFittedPixels = 110;

constexpr int wheelNotch = 120;

} // namespace

MapView::MapView(const TableView &table, QWidget *parent)
    : QGraphicsView(parent)
    , m_table(table)
    , m_board(table, m_sprites)
    , m_toast(new Toast(this))
{
    setScene(new QGraphicsScene(table.table(), this));
    setAccessibleName(Tr::tr("Map"));
    setViewportUpdateMode(FullViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransformationAnchor(NoAnchor);
    setResizeAnchor(AnchorViewCenter);
    setFrameShape(NoFrame);
    setContextMenuPolicy(Qt::PreventContextMenu);
    viewport()->setMouseTracking(true);
    // The board covers every pixel, so nothing need be cleared first.
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);

    connect(&m_board, &BoardTiles::changed, viewport(), qOverload<>(&QWidget::update));
    connect(this, &MapView::toolUsed, viewport(), qOverload<>(&QWidget::update));
}

void MapView::setTool(Tool *tool)
{
    std::exchange(m_tool, tool ? tool : &m_idleTool)->cancel();
    emit toolUsed();
}

void MapView::refresh(const std::optional<std::vector<QPointF>> &places)
{
    m_board.invalidate(places);
    viewport()->update();
    if (!places)
        widenScene();
}

void MapView::setLifted(const UnitIds &ids)
{
    m_board.setLifted(ids);
}

void MapView::setShowsTrails(bool shows)
{
    m_showsTrails = shows;
    viewport()->update();
}

QPointF MapView::tableAt(QPointF pixel) const
{
    return viewportTransform().inverted().map(pixel);
}

QRectF MapView::visibleArea() const
{
    return {tableAt({}), QSizeF(viewport()->size()) / pixelsPerInch()};
}

std::optional<QPointF> MapView::pointer() const
{
    return m_pointer ? std::optional(tableAt(*m_pointer)) : std::nullopt;
}

QPointF MapView::pointOfInterest() const
{
    return tableAt(m_pointer.value_or(viewport()->rect().center()));
}

Pointer MapView::pointerAt(QPointF pixel, Qt::KeyboardModifiers modifiers) const
{
    return {tableAt(pixel), pixelsPerInch(), modifiers};
}

/// The table can be pushed nearly out of view in any direction, but not lost.
void MapView::widenScene()
{
    const QSizeF slack = QSizeF(viewport()->size()) * 0.9 / pixelsPerInch();
    setSceneRect(m_table.table().adjusted(-slack.width(), -slack.height(), slack.width(), slack.height()));
}

void MapView::look(QPointF centre, double pixelsPerInch)
{
    const QRectF table = m_table.table();
    const double whole = std::min(viewport()->width() / table.width(), viewport()->height() / table.height());
    const double pixels = std::clamp(pixelsPerInch, std::clamp(whole / 2, 0.02, 10.0), mostPixelsPerInch);
    m_fitted.reset();
    setTransform(QTransform::fromScale(pixels, pixels));
    widenScene();
    centerOn(centre);
}

void MapView::zoom(double factor, QPointF pixel)
{
    const QPointF anchor = tableAt(pixel);
    m_board.noteZoom();
    look(anchor, pixelsPerInch() * factor);
    panBy((pixel - viewportTransform().map(anchor)).toPoint());
}

void MapView::fit(const QRectF &area)
{
    // The scale bar lies along the bottom.
    constexpr QMargins margins(40, 32, 40, 58);
    const QRectF room = viewport()->rect() - margins;
    const double pixels =
        std::min({room.width() / area.width(), room.height() / area.height(), mostFittedPixels});
    look(area.center() + QPointF(0, (margins.bottom() - margins.top()) / 2.0 / std::max(pixels, 1.0)),
         pixels);
    m_fitted = area;
}

bool MapView::reveal(QPointF point)
{
    if (viewport()->rect().adjusted(30, 30, -30, -30).contains(mapFromScene(point)))
        return false;
    look(point, pixelsPerInch());
    return true;
}

void MapView::panBy(QPoint pixels)
{
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - pixels.y());
    emit steered();
}

void MapView::drawBackground(QPainter *painter, const QRectF & /*rect*/)
{
    const QTransform toPixels = painter->transform();
    painter->save();
    painter->resetTransform();
    m_board.paint(*painter, toPixels, viewport()->rect());
    painter->restore();
}

void MapView::drawForeground(QPainter *painter, const QRectF & /*rect*/)
{
    const QTransform toPixels = painter->transform();
    painter->save();
    painter->resetTransform();
    Canvas canvas(*painter, m_sprites, toPixels, viewport()->rect(), m_board.fit());
    if (m_showsTrails)
        paintTrails(canvas, m_table);
    for (const AreaView &area : m_table.areas())
        canvas.areaLabel(area);
    canvas.scaleBar(m_table.scale());
    m_tool->paint(canvas);
    m_overlay->paint(canvas);
    painter->restore();
}

bool MapView::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride && m_tool->isBusy()) {
        event->accept();
        return true;
    }
    // A context menu takes the pointer away, but its commands are for the place that was clicked.
    if (event->type() == QEvent::Leave && !QApplication::activePopupWidget()) {
        m_pointer.reset();
        m_tool->leave();
        viewport()->update();
    }
    return QGraphicsView::event(event);
}

void MapView::send(void (Tool::*handler)(const Pointer &), const QMouseEvent *event)
{
    m_pointer = event->pos();
    const Pointer pointer = pointerAt(event->position(), event->modifiers());
    Tool &tool =
        event->type() == QEvent::MouseButtonPress && m_overlay->claims(pointer) ? *m_overlay : activeTool();
    (tool.*handler)(pointer);
    emit toolUsed();
}

void MapView::mousePressEvent(QMouseEvent *event)
{
    m_fitted.reset();
    m_toast->hide();
    if (event->button() == Qt::LeftButton)
        send(&Tool::press, event);
    else
        m_pan = Pan{event->pos()};
}

void MapView::mouseMoveEvent(QMouseEvent *event)
{
    if (m_pan
        && (m_pan->moved
            || (event->pos() - m_pan->last).manhattanLength() >= QApplication::startDragDistance())) {
        viewport()->setCursor(Qt::ClosedHandCursor);
        panBy(event->pos() - m_pan->last);
        m_pan = Pan{event->pos(), true};
        m_pointer = event->pos();
    } else {
        send(&Tool::move, event);
    }
}

void MapView::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton) {
        send(&Tool::release, event);
        return;
    }
    const bool clicked = m_pan && !m_pan->moved && event->button() == Qt::RightButton;
    m_pan.reset();
    viewport()->unsetCursor();
    if (clicked && !m_tool->key(Qt::Key_Space) && !m_tool->isBusy())
        emit menuRequested(tableAt(event->position()), event->globalPosition().toPoint());
    emit toolUsed();
}

void MapView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        send(&Tool::doubleClick, event);
    else
        mousePressEvent(event);
}

void MapView::wheelEvent(QWheelEvent *event)
{
    if (!event->modifiers().testFlag(Qt::ShiftModifier)) {
        zoom(std::pow(1.2, event->angleDelta().y() / static_cast<double>(wheelNotch)), event->position());
        return;
    }
    // Some systems turn the wheel sideways while Shift is held, and a touchpad sends fractions of a notch.
    m_wheelTurn += event->angleDelta().x() + event->angleDelta().y();
    if (const int notches = m_wheelTurn / wheelNotch; notches != 0)
        m_tool->turn(degrees(-15) * notches);
    m_wheelTurn %= wheelNotch;
    emit toolUsed();
}

void MapView::keyPressEvent(QKeyEvent *event)
{
    const bool shift = event->modifiers().testFlag(Qt::ShiftModifier);
    const std::optional<QPointF> arrow = directionOf(event->key());
    if (arrow && event->modifiers().testFlag(Qt::ControlModifier))
        panBy((*arrow * -80).toPoint());
    else if (arrow)
        m_tool->nudge(*arrow * (shift ? 1 : 0.1));
    else if (event->key() == Qt::Key_Q || event->key() == Qt::Key_E)
        m_tool->turn(degrees(shift ? 90 : 15) * (event->key() == Qt::Key_Q ? -1 : 1));
    else if (!m_tool->key(event->key()))
        event->ignore();
    emit toolUsed();
}

void MapView::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    if (m_fitted)
        fit(QRectF(*m_fitted));
    else
        widenScene();
    m_toast->place();
}

} // namespace sandtable
