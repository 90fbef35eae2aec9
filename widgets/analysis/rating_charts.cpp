#include "widgets/analysis/rating_charts.h"

#include "core/analysis/rating/monstermark.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/scale/ground.h"
#include "widgets/controls.h"
#include "widgets/paint/chart_painter.h"
#include "widgets/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace sandtable {

namespace {

constexpr double histogramShare = 0.36;
constexpr double titleHeight = 26;

/// Round numbers that lie well apart on an axis of square roots.
std::vector<double> ticksUpTo(double most)
{
    std::vector<double> ticks = {0};
    double tick = roundNumberUpTo(most);
    while (tick > most / 60) {
        ticks.push_back(tick);
        tick = roundNumberUpTo(tick / 2);
    }
    return ticks;
}

void paintTitle(QPainter &painter, const QRectF &line, const QString &title, const QString &figure)
{
    painter.setFont(theme::font(14, QFont::Bold));
    painter.setPen(theme::colour(theme::Ui::Text));
    painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter, title);
    painter.setPen(theme::colour(theme::Ui::Chart));
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, figure);
}

} // namespace

void RatingCharts::setPoints(std::vector<Point> points)
{
    m_points = std::move(points);
    m_most = {1, 1};
    std::vector<QPointF> both;
    for (const Point &point : m_points) {
        if (point.mark) {
            both.emplace_back(*point.mark, point.ehd);
            m_most = m_most.expandedTo({*point.mark * 1.04, point.ehd * 1.04});
        }
    }
    m_fit = Tr::tr("r² = %1 over %2").arg(numberText(rating::rSquared(both))).arg(both.size());
    setAccessibleDescription(m_fit);
    update();
}

QRectF RatingCharts::plot() const
{
    return QRectF(rect()).adjusted(42, (height() * histogramShare) + titleHeight + 14, -16, -42);
}

QPointF RatingCharts::placeOf(const Point &point) const
{
    // By square roots, so that one giant does not crowd the rest into a corner. A proportion is still a line.
    return plot().bottomLeft()
        + QPointF(plot().width() * std::sqrt(point.mark.value_or(0) / m_most.width()),
                  -plot().height() * std::sqrt(point.ehd / m_most.height()));
}

void RatingCharts::paintHistogram(QPainter &painter, const QRectF &box) const
{
    constexpr int singly = 20;
    std::vector<Bar> bars;
    for (int ehd = 0; ehd <= singly; ++ehd)
        bars.push_back({QString::number(ehd) + (ehd == singly ? "+" : "")});
    for (const Point &point : m_points)
        ++bars.at(static_cast<std::size_t>(std::min(qRound(point.ehd), singly))).height;
    for (Bar &bar : bars)
        bar.caption = bar.height > 0 ? numberText(bar.height) : QString();
    paintTitle(painter, {box.topLeft(), QSizeF(box.width(), titleHeight)}, Tr::tr("Creatures by EHD"),
               QString::number(m_points.size()));
    paintBars(painter, box.adjusted(0, titleHeight, 0, 0), bars);
}

void RatingCharts::paintScatter(QPainter &painter) const
{
    const QRectF box = plot();
    paintTitle(painter, {10, box.top() - titleHeight - 6, width() - 20.0, titleHeight},
               Tr::tr("EHD against Monstermark"), m_fit);
    painter.setFont(theme::font(11));
    for (const bool across : {true, false}) {
        for (const double value : ticksUpTo(across ? m_most.width() : m_most.height())) {
            const QPointF at = placeOf(across ? Point{{}, 0, value} : Point{{}, value, 0});
            painter.setPen(theme::colour(theme::Ui::Hover));
            painter.drawLine(at, across ? QPointF(at.x(), box.top()) : QPointF(box.right(), at.y()));
            painter.setPen(theme::colour(theme::Ui::DimText));
            painter.drawText(QRectF(at + (across ? QPointF(-20, 3) : QPointF(-42, -8)), QSizeF(40, 16)),
                             Qt::AlignCenter, numberText(value));
        }
    }
    painter.drawText(QRectF(box.left(), box.bottom() + 20, box.width(), 16), Qt::AlignCenter,
                     Tr::tr("Monstermark"));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::colour(theme::Ui::Chart));
    for (const Point &point : m_points) {
        if (point.mark)
            painter.drawEllipse(placeOf(point), 3.5, 3.5);
    }
}

void RatingCharts::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintHistogram(painter, {10, 4, width() - 20.0, height() * histogramShare});
    paintScatter(painter);
}

bool RatingCharts::event(QEvent *event)
{
    const auto *help = dynamic_cast<QHelpEvent *>(event);
    const auto *click =
        event->type() == QEvent::MouseButtonPress ? dynamic_cast<QMouseEvent *>(event) : nullptr;
    if ((!help && !click) || m_points.empty())
        return QWidget::event(event);
    const QPointF place = help ? help->pos() : click->position();
    const auto distanceTo = [&](const Point &point) {
        return point.mark ? QLineF(placeOf(point), place).length() : width();
    };
    const Point nearest = std::ranges::min(m_points, {}, distanceTo);
    if (distanceTo(nearest) < 10 && help)
        QToolTip::showText(help->globalPos(), plainTip(nearest.name), this);
    else if (distanceTo(nearest) < 10)
        emit picked(nearest.name);
    return true;
}

} // namespace sandtable
