#include "widgets/players/captions.h"

#include "core/geometry/position.h"
#include "widgets/theme.h"

#include <QPainter>
#include <QtMath>

#include <ranges>

namespace sandtable {

namespace {

constexpr std::size_t mostDice = 6;
constexpr double diePitch = 1.5; // In heights of the type, as is the next.
constexpr double linePitch = 1.6;

std::size_t diceShown(const Caption &line)
{
    return line.dice.size() <= mostDice ? line.dice.size() : 0;
}

void paintDie(QPainter &painter, QPointF centre, double size, int face)
{
    QPolygonF outline;
    for (int corner = 0; corner < 360; corner += 60)
        outline << centre + heading(degrees(corner)) * size * 0.76;
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::caution);
    painter.drawPolygon(outline);
    painter.setPen(theme::well);
    painter.setFont(theme::font(qRound(size * 0.8), QFont::ExtraBold));
    painter.drawText(outline.boundingRect(), Qt::AlignCenter | Qt::TextDontClip, QString::number(face));
}

/// A line that would be wider than `mostWidth` is narrowed, and if that is not enough, cut short.
QImage plateOf(const std::vector<Caption> &lines, double size, double mostWidth, double pixelRatio)
{
    if (lines.empty())
        return {};
    const QFont font = theme::font(qRound(size), QFont::DemiBold);
    const QFontMetricsF metrics(font);
    const double margin = size * 0.6;
    // The dice stand in a column of their own, against the words.
    const std::size_t places = diceShown(std::ranges::max(lines, {}, diceShown));
    const double indent = places == 0 ? 0 : size * ((static_cast<double>(places) * diePitch) + 0.2);
    double width = 0;
    for (const Caption &line : lines)
        width = std::max(
            width, std::min(indent + metrics.horizontalAdvance(line.text) + 1 + (2 * margin), mostWidth));
    const QRectF plate(0, 0, width, (size * linePitch * static_cast<double>(lines.size())) + (margin / 2));

    QImage image((plate.size() * pixelRatio).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x15, 0x16, 0x19, 225));
    painter.drawRoundedRect(plate, size * 0.35, size * 0.35);
    double middle = (margin / 4) + (size * linePitch / 2);
    for (const Caption &line : lines) {
        for (std::size_t i = 0; i < diceShown(line); ++i)
            paintDie(
                painter,
                {margin + (size * ((static_cast<double>(places - diceShown(line) + i) * diePitch) + 0.66)),
                 middle},
                size, line.dice[i]);
        const double left = margin + indent;
        painter.setPen(Qt::white);
        painter.setFont(font);
        const double room = width - left - margin + 1;
        const double narrowing = std::clamp(room / metrics.horizontalAdvance(line.text), 0.65, 1.0);
        painter.setTransform(QTransform(narrowing, 0, 0, 1, left, middle + (metrics.capHeight() / 2)));
        painter.drawText(QPointF(), metrics.elidedText(line.text, Qt::ElideRight, (room / narrowing) + 1));
        painter.resetTransform();
        middle += size * linePitch;
    }
    return image;
}

double shorterSide(QSize canvas)
{
    return std::max(std::min(canvas.width(), canvas.height()), 200);
}

} // namespace

QImage bannerImage(const std::vector<Caption> &lines, QSize canvas, double pixelRatio)
{
    constexpr std::size_t most = 6;
    std::vector<Caption> shown(lines.begin(),
                               lines.begin() + static_cast<std::ptrdiff_t>(std::min(lines.size(), most)));
    if (lines.size() > most)
        shown.back() = {"…"};
    return plateOf(shown, shorterSide(canvas) / (shown.size() > 3 ? 26 : 21), canvas.width() * 0.96,
                   pixelRatio);
}

QImage headingImage(const QString &text, QSize canvas, double pixelRatio)
{
    return plateOf({{text}}, shorterSide(canvas) / 34, canvas.width() * 0.55, pixelRatio);
}

QImage logImage(const std::vector<Caption> &lines, QSize canvas, double pixelRatio)
{
    return plateOf(lines, shorterSide(canvas) / 54, canvas.width() * logShare * 0.95, pixelRatio);
}

} // namespace sandtable
