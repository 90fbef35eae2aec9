#include "widgets/paint/chart_painter.h"

#include "widgets/theme.h"

#include <QPainter>

namespace sandtable {

void paintBars(QPainter &painter, const QRectF &box, const std::vector<Bar> &bars)
{
    constexpr double textHeight = 15;
    if (bars.empty())
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme::font(11));
    const double pitch = std::min(box.width() / static_cast<double>(bars.size()), 56.0);
    const auto tallest = std::ranges::max_element(bars, {}, &Bar::height);
    const auto stride = [&](QString Bar::*text) {
        int widest = 0;
        for (const Bar &bar : bars)
            widest = std::max(widest, painter.fontMetrics().horizontalAdvance(bar.*text));
        return std::max(1, static_cast<int>(std::ceil((widest + 3) / pitch)));
    };
    const int nameStride = stride(&Bar::name);
    const int captionStride = stride(&Bar::caption);
    const double floor = box.bottom() - textHeight - 1;
    for (auto bar = bars.begin(); bar != bars.end(); ++bar) {
        const double left = box.left() + (pitch * static_cast<double>(bar - bars.begin()));
        const double full = floor - box.top() - textHeight;
        const double height = bar->height > 0 ? std::max(1.5, full * bar->height / tallest->height) : 0;
        const QRectF column(left + (pitch * 0.08), floor - height, pitch * 0.84, height);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::colour(theme::Ui::Chart));
        painter.drawRoundedRect(column, 2.5, 2.5);
        const auto write = [&](const QString &text, double top, int every, QColor colour) {
            painter.setPen(colour);
            if ((bar - tallest) % every == 0)
                painter.drawText(QRectF(left, top, pitch, textHeight), Qt::AlignCenter | Qt::TextDontClip,
                                 text);
        };
        write(bar->caption, column.top() - textHeight, captionStride, theme::colour(theme::Ui::Text));
        write(bar->name, floor + 1, nameStride, theme::colour(theme::Ui::DimText));
    }
    painter.restore();
}

void paintStrengthBar(QPainter &painter, const QRectF &box, int percent)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const double radius = box.height() / 2;
    painter.setBrush(theme::colour(theme::Ui::Edge));
    painter.drawRoundedRect(box, radius, radius);
    painter.setBrush(theme::strengthColour(percent));
    painter.drawRoundedRect(QRectF(box.topLeft(), QSizeF(box.width() * percent / 100, box.height())), radius,
                            radius);
    painter.fillRect(QRectF(box.center().x() - 0.5, box.top() - 1.5, 1, box.height() + 3),
                     theme::colour(theme::Ui::Text));
    painter.restore();
}

} // namespace sandtable
