#include "widgets/paint/board_tiles.h"

#include "widgets/paint/table_painter.h"

#include <QPainter>
#include <QTimer>
#include <QtMath>

namespace sandtable {

namespace {

constexpr int tileSide = 256; // In device pixels.
constexpr qsizetype mostTiles = 512; // 128 MB, or three screens at 4K.
constexpr std::chrono::milliseconds frameBudget(10); // For making tiles and sprites.
constexpr std::chrono::milliseconds zoomRest(120);
constexpr std::chrono::milliseconds lull(300);
constexpr double mostGlide = 0.06; // Of the zoom, in a frame. A notch of a wheel is more.
constexpr double stillMargin = 0.15;
constexpr double mostStillStretch = 1.3;

QRect tilesCovering(const QRectF &devicePixels)
{
    return {QPoint(qFloor(devicePixels.left() / tileSide), qFloor(devicePixels.top() / tileSide)),
            QPoint(qFloor(devicePixels.right() / tileSide), qFloor(devicePixels.bottom() / tileSide))};
}

} // namespace

BoardTiles::BoardTiles(const TableView &view, Sprites &sprites)
    : m_view(view)
    , m_sprites(sprites)
    , m_tiles(mostTiles)
{
    m_zoomRest.setSingleShot(true);
    m_zoomRest.setInterval(zoomRest);
    connect(&m_zoomRest, &QTimer::timeout, this, &BoardTiles::changed);
    // So much fresh memory can take several frames to come, and the first of a zoom cannot wait.
    m_lull.setSingleShot(true);
    m_lull.setInterval(lull);
    connect(&m_lull, &QTimer::timeout, this, &BoardTiles::makeRoomForStill);
}

QRect BoardTiles::stillPlace() const
{
    const QPointF margin = QPointF(m_window.width(), m_window.height()) * stillMargin;
    return QRectF(m_window.topLeft() - margin, m_window.bottomRight() + margin).toAlignedRect();
}

void BoardTiles::makeRoomForStill()
{
    if (const QSize size = stillPlace().size() * m_pixelRatio; m_still.image.size() != size) {
        m_still = {QImage(size, QImage::Format_RGB32)};
        m_still.image.fill(Qt::black);
    }
}

QImage BoardTiles::bake(QPoint tile) const
{
    QImage image(tileSide, tileSide, QImage::Format_RGB32);
    image.setDevicePixelRatio(m_pixelRatio);
    const double side = tileSide / m_pixelRatio;
    QPainter painter(&image);
    Canvas canvas(painter, m_sprites,
                  QTransform(m_pixelsPerInch, 0, 0, m_pixelsPerInch, -tile.x() * side, -tile.y() * side),
                  QRectF(-1, -1, side + 2, side + 2));
    paintBoard(canvas, m_view, m_picture.get(), m_lifted);
    return image;
}

void BoardTiles::paintGliding(QPainter &painter, const QTransform &toPixels, const QRectF &window)
{
    const QTransform toTable = toPixels.inverted();
    if (!m_still.area.contains(toTable.mapRect(window))
        || toPixels.m11() > m_still.pixelsPerInch * mostStillStretch) {
        const QRect wide = stillPlace();
        makeRoomForStill();
        m_still.image.setDevicePixelRatio(m_pixelRatio);
        m_still.area = toTable.mapRect(QRectF(wide));
        m_still.pixelsPerInch = toPixels.m11();
        QPainter still(&m_still.image);
        Canvas canvas(still, m_sprites, toPixels * QTransform::fromTranslate(-wide.x(), -wide.y()),
                      QRectF({}, wide.size()), Sprites::Fit::Rough);
        paintBoard(canvas, m_view, m_picture.get(), m_lifted);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawImage(toPixels.mapRect(m_still.area), m_still.image);
}

void BoardTiles::paint(QPainter &painter, const QTransform &toPixels, const QRectF &window)
{
    const bool zooming = m_zoomRest.isActive();
    const double ratio = painter.device()->devicePixelRatio();
    const bool gliding = zooming && std::abs(toPixels.m11() - m_pixelsPerInch) < m_pixelsPerInch * mostGlide;
    if (toPixels.m11() != m_pixelsPerInch || ratio != m_pixelRatio)
        m_tiles.clear();
    m_pixelsPerInch = toPixels.m11();
    m_pixelRatio = ratio;
    if (std::exchange(m_window, window) != window)
        m_lull.start();

    // At 150% a widget may begin half way through a device pixel, and tiles that did so would leave seams.
    const QPointF widgetOrigin = painter.deviceTransform().map(QPointF());
    const QPointF origin = (toPixels.map(QPointF()) * ratio + widgetOrigin).toPoint() - widgetOrigin;
    const QRect tiles = tilesCovering(QRectF(window.topLeft() * ratio - origin, window.size() * ratio));
    const QDeadlineTimer deadline(frameBudget);
    m_sprites.allowForRoughWork(zooming ? frameBudget / 2 : frameBudget);
    if (gliding) {
        paintGliding(painter, toPixels, window);
        return;
    }
    m_still.area = {};
    QRect unbaked;
    std::vector<std::pair<QPointF, QImage>> baked;
    for (int y = tiles.top(); y <= tiles.bottom(); ++y) {
        for (int x = tiles.left(); x <= tiles.right(); ++x) {
            const QPoint tile(x, y);
            const QRectF place((origin + tile * tileSide) / ratio, QSizeF(tileSide, tileSide) / ratio);
            if (!m_tiles.contains(tile) && !zooming && !deadline.hasExpired())
                m_tiles.insert(tile, std::make_unique<QImage>(bake(tile)).release());
            if (const QImage *image = m_tiles.object(tile))
                baked.emplace_back(place.topLeft(), *image);
            else
                unbaked |= place.toAlignedRect();
        }
    }
    if (!unbaked.isEmpty()) {

        Canvas canvas(painter, m_sprites, toPixels, window & unbaked, Sprites::Fit::Rough);
        paintBoard(canvas, m_view, m_picture.get(), m_lifted);
        if (!zooming)
            QTimer::singleShot(0, this, &BoardTiles::changed);
    }
    for (const auto &[corner, image] : baked)
        painter.drawImage(corner, image);
}

void BoardTiles::invalidate(const std::optional<std::vector<QPointF>> &places)
{
    if (!places || !places->empty()) {
        m_still.area = {};
        emit changed();
    }
    if (!places) {
        m_tiles.clear();
        return;
    }
    const double pixels = m_pixelsPerInch * m_pixelRatio;
    const double reach = Canvas::reachOfACounter(m_pixelsPerInch) * pixels;
    for (const QPointF place : *places) {
        const QRect tiles =
            tilesCovering({place * pixels - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)});
        for (int y = tiles.top(); y <= tiles.bottom(); ++y) {
            for (int x = tiles.left(); x <= tiles.right(); ++x)
                m_tiles.remove({x, y});
        }
    }
}

void BoardTiles::setLifted(const UnitIds &ids)
{
    m_lifted.insert_range(ids);
    std::vector<QPointF> places;
    for (const UnitId id : m_lifted) {
        if (const CounterView *counter = m_view.counter(id))
            addPlaces(places, *counter);
    }
    m_lifted = {ids.begin(), ids.end()};
    invalidate(places);
}

void BoardTiles::setPicture(SharedPyramid picture)
{
    if (picture == m_picture)
        return;
    m_picture = std::move(picture);
    invalidate(std::nullopt);
}

void BoardTiles::noteZoom()
{
    m_zoomRest.start();
}

} // namespace sandtable
