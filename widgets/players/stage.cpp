#include "widgets/players/stage.h"

#include "widgets/theme.h"

#include <QPainter>

#include <ranges>

namespace sandtable {

Stage::Stage(const TableView &table)
    : m_table(table)
    , m_board(table, m_sprites)
{
    m_glide.setStartValue(0.0);
    m_glide.setEndValue(1.0);
    m_glide.setDuration(600);
    m_glide.setEasingCurve(QEasingCurve::InOutCubic);
    m_bannerTime.setSingleShot(true);

    connect(&m_board, &BoardTiles::changed, this, &Stage::changed);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, &Stage::changed);
    connect(&m_glide, &QVariantAnimation::finished, this, [this] {
        m_gliders.clear();
        m_board.setLifted({});
    });
    connect(&m_ping, &QVariantAnimation::valueChanged, this, &Stage::changed);
    connect(&m_ping, &QVariantAnimation::finished, this, &Stage::changed);
    connect(&m_bannerTime, &QTimer::timeout, this, [this] { announce({}); });
}

void Stage::letter()
{
    m_headingImage = headingImage(m_heading, m_canvas, m_pixelRatio);
    m_bannerImage = bannerImage(m_banner, m_canvas, m_pixelRatio);
    m_logImage = logImage(m_log, m_canvas, m_pixelRatio);
    emit changed();
}

void Stage::setCanvas(QSize size, double pixelRatio)
{
    if (size == m_canvas && pixelRatio == m_pixelRatio)
        return;
    m_canvas = size;
    m_pixelRatio = pixelRatio;
    letter();
}

void Stage::look(const QTransform &toPixels)
{
    if (std::exchange(m_toPixels, toPixels) != toPixels)
        emit changed();
}

QRectF Stage::visibleArea() const
{
    return m_toPixels.inverted().mapRect(QRectF({}, m_canvas));
}

void Stage::setProps(Props props)
{
    if (props == m_props)
        return;
    m_props = std::move(props);
    emit changed();
}

void Stage::setHeading(const QString &heading)
{
    if (std::exchange(m_heading, heading) != heading)
        letter();
}

void Stage::setLog(std::vector<Caption> lines)
{
    if (lines == m_log)
        return;
    m_log = std::move(lines);
    letter();
}

void Stage::announce(std::vector<Caption> lines)
{
    if (lines.empty() && m_banner.empty())
        return;
    m_banner = std::move(lines);
    m_bannerTime.start(4000 + (1500 * static_cast<int>(std::min<std::size_t>(m_banner.size(), 6))));
    letter();
}

void Stage::glide(std::map<UnitId, Pose> from)
{
    m_gliders = std::move(from);
    const auto ids = std::views::keys(m_gliders);
    m_board.setLifted({ids.begin(), ids.end()});
    m_glide.stop();
    if (!m_gliders.empty())
        m_glide.start();
}

bool Stage::isMoving() const
{
    return !m_gliders.empty() || m_ping.state() == Ping::Running || m_board.fit() == Sprites::Fit::Rough;
}

void Stage::paintGliders(Canvas &canvas) const
{
    std::multimap<int, const CounterView *> lowestFirst;
    for (const auto &[id, from] : m_gliders) {
        if (const CounterView *counter = m_table.counter(id))
            lowestFirst.emplace(counter->layer, counter);
    }
    // Each faces its new way at once, as a counter part way round would need a new sprite for every frame.
    for (const auto &[layer, counter] : lowestFirst) {
        const QPointF from = m_gliders.at(counter->id).at.point();
        canvas.counter(
            counter->look,
            {positionAt(from + (counter->pose.at.point() - from) * m_glide.currentValue().toDouble()),
             counter->pose.facing});
    }
}

void Stage::paintCaptions(QPainter &painter) const
{
    const int margin = std::min(m_canvas.width(), m_canvas.height()) / 60;
    const auto room = [this](const QImage &image) {
        return m_canvas - image.deviceIndependentSize().toSize();
    };
    painter.drawImage(margin, margin, m_headingImage);
    const QRectF log(QPoint(room(m_logImage).width() - margin, margin), m_logImage.deviceIndependentSize());
    // Below or above, whichever hides fewer counters.
    const QRectF below(QPoint(room(m_bannerImage).width() / 2, room(m_bannerImage).height() - margin),
                       m_bannerImage.deviceIndependentSize());
    const QRectF above(
        QPointF(below.left(), (2 * margin) + m_headingImage.deviceIndependentSize().toSize().height()),
        below.size());
    const auto hidden = [this](const QRectF &place) {
        return m_table.countersIn(m_toPixels.inverted().mapRect(place).adjusted(-0.3, -0.3, 0.3, 0.3)).size();
    };
    const QRectF banner = m_bannerImage.isNull() ? QRectF() : std::ranges::min(below, above, {}, hidden);
    // Neither could be read through the other.
    if (!banner.intersects(log))
        painter.drawImage(log.topLeft(), m_logImage);
    painter.drawImage(banner.topLeft(), m_bannerImage);
}

void Stage::paint(QPainter &painter)
{
    const QRectF window({}, m_canvas);
    m_board.paint(painter, m_toPixels, window);

    Canvas canvas(painter, m_sprites, m_toPixels, window, m_board.fit());
    canvas.enlargeLabels(std::max(1.0, std::min(window.width(), window.height()) / 560));
    paintGliders(canvas);
    for (const AreaView &area : m_table.areas())
        canvas.areaLabel(area);
    if (m_props.area) {
        canvas.area(*m_props.area, true);
        canvas.areaLabel(*m_props.area);
    }
    if (m_props.range)
        canvas.arrow(*m_props.range);
    if (!m_props.ruler.empty())
        canvas.ruler(m_props.ruler, m_props.reading);
    m_ping.paint(canvas);
    canvas.scaleBar(m_table.scale());
    paintCaptions(painter);
}

} // namespace sandtable
