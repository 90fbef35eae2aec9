#include "widgets/print/press.h"

#include "core/base/tr.h"
#include "widgets/theme.h"

#include <QPaintEngine>
#include <QRegularExpression>
#include <QtMath>

namespace sandtable {

namespace {

// Type is set at one size and scaled, so that it takes the same room on every device.
constexpr int typeUnits = 48;
constexpr int wrapped = Qt::TextWordWrap | Qt::TextDontClip;

QFont fontOf(const QString &text, const Press::Type &type)
{
    return theme::scalableFont(text, typeUnits, type.weight);
}

/// A word too long for the line is given somewhere to break.
QString breakable(QString text)
{
    static const QRegularExpression longRun(R"((\S{24})(?=\S))");
    return text.replace(longRun, "\\1\u200b");
}

} // namespace

Press::Press(QPainter &painter)
    : m_painter(painter)
    , m_sprites(2)
{
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
}

double Press::widthOf(const QString &text, const Type &type)
{
    return QFontMetricsF(fontOf(text, type)).horizontalAdvance(text) * type.size / typeUnits;
}

double Press::heightOf(const QString &text, double width, const Type &type)
{
    const double scale = type.size / typeUnits;
    return text.isEmpty() ? 0
                          : QFontMetricsF(fontOf(text, type))
                                .boundingRect(QRectF(0, 0, width / scale, 1), wrapped, breakable(text))
                                .height()
            * scale;
}

QTransform Press::beginType(const QString &text, QPointF corner, double size, const Type &type)
{
    const QTransform before = m_painter.transform();
    m_painter.setTransform(QTransform(size / typeUnits, 0, 0, size / typeUnits, corner.x(), corner.y()),
                           true);
    m_painter.setFont(fontOf(text, type));
    m_painter.setPen(type.colour);
    return before;
}

void Press::line(const QString &text, const QRectF &box, const Type &type, Qt::Alignment align)
{
    if (text.isEmpty())
        return;
    const QFontMetricsF metrics(fontOf(text, type));
    const double natural = metrics.horizontalAdvance(text);
    const double size = std::clamp(box.width() * typeUnits / natural, type.size * 0.6, type.size);
    const double room = box.width() * typeUnits / size;
    const QString shown = natural > room + 0.01 ? metrics.elidedText(text, Qt::ElideRight, room) : text;
    const double spare = std::max(0.0, room - natural);
    const QTransform before = beginType(text, {box.left(), box.center().y()}, size, type);
    m_painter.drawText(QPointF(align == Qt::AlignLeft ? 0 : spare / (align == Qt::AlignRight ? 1 : 2),
                               metrics.capHeight() / 2),
                       shown);
    m_painter.setTransform(before);
}

void Press::paragraph(const QString &text, const QRectF &box, const Type &type)
{
    const QTransform before = beginType(text, box.topLeft(), type.size, type);
    m_painter.drawText(QRectF(0, 0, box.width() * typeUnits / type.size, 1), wrapped, breakable(text));
    m_painter.setTransform(before);
}

void Press::rules(const std::vector<QLineF> &lines, double width, Qt::PenStyle style)
{
    m_painter.setPen(QPen(Qt::black, width, style, Qt::FlatCap));
    m_painter.drawLines(lines.data(), static_cast<int>(lines.size()));
}

void Press::footer(const QRectF &place, const QString &caption)
{
    const Type small{5.5, QFont::Normal, grey};
    const QString advice = Tr::tr("At 100%, this bar is true.");
    const double adviceWidth = std::min(widthOf(advice, small) + 6, place.width() / 3);
    const QRectF top(place.topLeft(), QSizeF(place.width(), 10));
    line(caption, top.adjusted(0, 0, -adviceWidth, 0), {7});
    line(advice, top.adjusted(top.width() - adviceWidth, 0, 0, 0), small, Qt::AlignRight);

    // As long as the page allows, so that one part in a hundred is over a millimetre.
    const double y = place.bottom() - 10;
    const double left = place.left() + 0.5;
    std::vector<QLineF> bar;
    const auto mark = [&](double pitch, double way, const QString &unit) {
        const int count = qFloor((std::min(place.width(), 12 * pointsPerInch) - 24) / pitch);
        bar.emplace_back(left, y, left + (count * pitch), y);
        for (int i = 0; i <= count; ++i) {
            bar.emplace_back(left + (i * pitch), y, left + (i * pitch), y + (way * 7));
            line(i == count ? QString("%1 %2").arg(i).arg(unit) : QString::number(i),
                 {left + (i * pitch) + 1.5, y + (way * 5) - 3, 22, 6}, small);
        }
    };
    mark(pointsPerInch, -1, Tr::tr("in"));
    mark(points(millimetres(10)), 1, Tr::tr("cm"));
    rules(bar, 0.4);
}

void Press::within(const QRectF &box, bool flatten, const std::function<void(Press &)> &draw)
{
    // Qt's SVG writer knows no clipping.
    if (!flatten && m_painter.paintEngine()->type() != QPaintEngine::SVG) {
        m_painter.save();
        m_painter.setClipRect(box, Qt::IntersectClip);
        draw(*this);
        m_painter.restore();
        return;
    }
    // 200 dpi, or less for a poster or a preview.
    const double device = m_painter.paintEngine()->type() == QPaintEngine::Raster
        ? norm(m_painter.transform().map(QLineF(0, 0, 1, 0)).p2() - m_painter.transform().map(QPointF()))
        : 99;
    const double scale =
        std::min({200 / pointsPerInch, 6000 / std::max(box.width(), box.height()), 1.5 * device});
    QImage image((box.size() * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(Qt::white);
    {
        QPainter flat(&image);
        flat.scale(image.width() / box.width(), image.height() / box.height());
        flat.translate(-box.topLeft());
        Press press(flat);
        draw(press);
    }
    m_painter.drawImage(box, image);
}

} // namespace sandtable
