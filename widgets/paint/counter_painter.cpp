#include "widgets/paint/counter_painter.h"

#include "widgets/paint/badge_painter.h"
#include "widgets/paint/lettering.h"
#include "widgets/pictures/decoding.h"
#include "widgets/theme.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QSvgRenderer>
#include <QtMath>

// The art is laid out on a card 100 units wide, centred on the origin.
namespace sandtable {

namespace {

constexpr QColor cream(0xf4, 0xed, 0xdb);
constexpr QRectF cardBox(-49, -49, 98, 98);
constexpr double cornerRadius = 8;
constexpr QRectF nameBox(-44, -40, 88, 17);
constexpr QRectF fullBand(0, -23, 0, 41);
constexpr double printedFace = 0.9; // It leaves room for a cut, or a back, that is a millimetre out.
constexpr double leastPixelsForText = 40;

using theme::inkOn;

/// On the pale band of a turned counter.
QColor inkOnBand(const CounterLook &look)
{
    const QColor colour(look.colour);
    if (!look.reduced)
        return inkOn(colour);
    return inkOn(colour) == theme::well ? theme::well : colour;
}

QString countText(const CounterLook &look)
{
    return look.figures > 0 ? QString::number(look.figures) : QString();
}

/// The higher it is, the further its shadow falls.
double shadowLength(const CounterLook &look)
{
    return 1 + (1.75 * static_cast<int>(look.level));
}

void paintCard(QPainter &painter, const CounterLook &look, Angle facing, double faceScale, const QRectF &band)
{
    const QColor colour(look.colour);
    const QTransform turn = QTransform().rotate(facing.units());
    // The border is a darker card beneath, as a fill costs far less than a stroke.
    const auto card = [&](double inset) {
        QPainterPath path;
        path.addRoundedRect(cardBox.adjusted(inset, inset, -inset, -inset), cornerRadius - inset,
                            cornerRadius - inset);
        return turn.map(path);
    };
    const QPainterPath edge = card(-1);
    painter.fillPath(edge.translated(QPointF(2.5, 4) * shadowLength(look)), QColor(0, 0, 0, 70));
    painter.fillPath(edge, colour.darker(150));
    painter.fillPath(card(1), colour);
    if (look.reduced) {
        const QPolygonF strip(QRectF(-80, band.top() * faceScale, 160, band.height() * faceScale));
        painter.setPen(Qt::NoPen);
        painter.setBrush(cream);
        painter.drawPolygon(strip.intersected(turn.map(QPolygonF(cardBox.adjusted(1, 1, -1, -1)))));
    }
    if (look.hidden)
        painter.strokePath(card(0), QPen(inkOn(colour), 3, Qt::DashLine));
}

void paintNotch(QPainter &painter, const CounterLook &look, Angle facing)
{
    const QColor colour(look.colour);
    const QPolygonF notch({{0, -49}, {9, -40}, {-9, -40}});
    const bool onBand = look.reduced && std::abs(heading(facing).y()) < 0.4;
    painter.setPen(Qt::NoPen);
    painter.setBrush(onBand ? inkOnBand(look) : inkOn(colour));
    painter.drawPolygon(QTransform().rotate(facing.units()).map(notch));
}

void paintStrength(QPainter &painter, const CounterLook &look, const QRectF &bar)
{
    if (look.strengthPercent >= 100)
        return;
    painter.fillRect(bar, QColor(0, 0, 0, 170));
    painter.fillRect(
        QRectF(bar.topLeft(), QSizeF(bar.width() * std::max(look.strengthPercent, 3) / 100, bar.height())),
        theme::strengthColour(look.strengthPercent));
}

void paintMarks(QPainter &painter, const QStringList &marks)
{
    constexpr qsizetype most = 2;
    for (qsizetype i = 0; i < std::min(marks.size(), most); ++i) {
        const QRectF disc(21, -23 + (static_cast<double>(i) * 22), 26, 22);
        painter.setPen(QPen(theme::ink, 2));
        painter.setBrush(theme::caution);
        painter.drawRoundedRect(disc, 11, 11);
        const QString mark =
            i == most - 1 && marks.size() > most ? QString("+%1").arg(marks.size() - i) : marks[i];
        drawFitted(painter, mark, disc.adjusted(3, 0, -3, 0), 17, QFont::Bold, Qt::AlignHCenter);
    }
}

} // namespace

CounterPainter::CounterPainter()
    : m_emblems(400)
    , m_portraits(100)
    , m_thumbnails(300)
{}

CounterPainter::~CounterPainter() = default;

void CounterPainter::paintEmblem(QPainter &painter, const QString &emblem, const QRectF &box, QColor colour)
{
    const QString key = emblem + colour.name();
    if (!m_emblems.contains(key)) {
        const QByteArray svg = theme::tintedSvg(":/emblems/" + emblem + ".svg", colour);
        if (svg.isEmpty())
            return;
        m_emblems.insert(key, std::make_unique<QSvgRenderer>(svg).release());
    }
    m_emblems[key]->render(&painter, box);
}

void CounterPainter::paintDevice(QPainter &painter, const CounterLook &look, const QRectF &box, QColor colour)
{
    if (look.portrait) {
        if (!m_portraits.contains(look.portrait.name))
            m_portraits.insert(look.portrait.name,
                               std::make_unique<QImage>(imageOfPortrait(look.portrait)).release());
        const QImage &image = *m_portraits[look.portrait.name];
        // Qt's own smoothing drops pixels when it shrinks by more than half. Paper takes them all.
        const int pixels = qCeil(painter.deviceTransform().mapRect(box).width());
        const bool shrinks = painter.paintEngine()->type() == QPaintEngine::Raster && pixels < image.width();
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(
            box, shrinks ? image.scaledToWidth(std::max(pixels, 1), Qt::SmoothTransformation) : image);
    } else if (look.emblem.isEmpty()) {
        painter.setPen(colour);
        drawFitted(painter, "?", box, qRound(box.height() * 1.1), QFont::ExtraBold, Qt::AlignHCenter);
    } else {
        paintEmblem(painter, look.emblem, box, colour);
    }
}

/// All but the name.
void CounterPainter::paintFullFace(QPainter &painter, const CounterLook &look, const Inks &inks)
{
    const QColor ink = inks.onCard;
    const QColor bandInk = inks.onBand;
    if (!look.name.isEmpty())
        paintDevice(painter, look, {-19, -21.5, 38, 38}, bandInk);
    paintBadge(painter, look.badge, {-30, -2.5}, 5.5, bandInk);
    painter.setPen(bandInk);
    if (look.reduced && look.block.figures == 0)
        drawFitted(painter, "½", {20, -14, 20, 24}, 22, QFont::Bold, Qt::AlignHCenter);
    else if (look.led)
        paintEmblem(painter, "leader", {22, -11, 16, 16}, bandInk);
    painter.setPen(ink);

    const double countWidth = look.figures < 100 ? 31 : 38;
    drawFitted(painter, countText(look), {-43, 19, countWidth, 21}, 24, QFont::ExtraBold, Qt::AlignLeft);
    drawFitted(painter, look.stats, {countWidth - 40, 23, 83 - countWidth, 18}, 14, QFont::DemiBold,
               Qt::AlignRight);
    paintStrength(painter, look, {-42, 41, 84, 5});
}

void CounterPainter::paintEmblemFace(QPainter &painter, const CounterLook &look)
{
    paintDevice(painter, look, {-24, -38, 48, 48}, inkOnBand(look));
    paintBadge(painter, look.badge, {-36, -28}, 7, inkOnBand(look));
    painter.setPen(inkOn(QColor(look.colour)));
    drawFitted(painter, countText(look), {-42, 13, 84, 24}, 29, QFont::ExtraBold, Qt::AlignHCenter);
    paintStrength(painter, look, {-42, 42, 84, 6});
}

void CounterPainter::paint(QPainter &painter, const CounterLook &look, Angle facing, Detail detail)
{
    painter.save();
    painter.scale(0.01, 0.01);
    if (look.hidden)
        painter.setOpacity(painter.opacity() * 0.6);
    // The largest upright square that the turned card holds, and a little more, as the corners are bare.
    const QPointF ahead = heading(facing);
    const double faceScale = std::min(1.0, 1.07 / (std::abs(ahead.x()) + std::abs(ahead.y())));
    paintCard(painter, look, facing, faceScale, detail == Detail::Full ? fullBand : QRectF(0, -40, 0, 52));
    const QTransform cardTransform = painter.transform();
    painter.scale(faceScale, faceScale);
    if (detail == Detail::Full) {
        paintFullFace(painter, look, inksOf(look));
        drawFitted(painter, look.name, nameBox, 16, QFont::Bold, Qt::AlignHCenter);
    } else {
        paintEmblemFace(painter, look);
    }
    paintMarks(painter, look.marks);
    painter.setTransform(cardTransform);
    paintNotch(painter, look, facing);
    painter.restore();
}

CounterPainter::Inks CounterPainter::inksOf(const CounterLook &look, bool saving)
{
    const QColor colour(look.colour);
    if (!saving)
        return {colour, cream, inkOn(colour), inkOnBand(look)};
    const QColor dark = inkOn(colour) == theme::well ? colour.darker(220) : colour;
    return {Qt::white, QColor(0xe6, 0xe6, 0xe6), dark, dark};
}

void CounterPainter::paintPrintedCard(QPainter &painter, const CounterLook &look, const Inks &inks,
                                      double bleed)
{
    const double reach = 0.5 + bleed;
    painter.fillRect(QRectF(-reach, -reach, 2 * reach, 2 * reach), inks.card);
    if (look.reduced)
        painter.fillRect(QRectF(-reach, fullBand.top() * printedFace / 100, 2 * reach,
                                fullBand.height() * printedFace / 100),
                         inks.band);
}

void CounterPainter::paintPrintedFace(QPainter &painter, const CounterLook &look, const Inks &inks)
{
    painter.scale(printedFace / 100, printedFace / 100);
    painter.setPen(Qt::NoPen);
    painter.setBrush(inks.onCard);
    painter.drawPolygon(QPolygonF({{0, -50}, {7, -43}, {-7, -43}}));
    paintFullFace(painter, look, inks);
    // Higher than on the screen, so that descenders keep clear of the band on a back.
    drawPrintedName(painter, look.name, nameBox.translated(0, -2.5));
}

void CounterPainter::paintMarker(QPainter &painter, const CounterLook &look, const Inks &inks)
{
    painter.scale(printedFace / 100, printedFace / 100);
    paintEmblem(painter, look.emblem, {-27, -42, 54, 54}, inks.onCard);
    painter.setPen(inks.onCard);
    drawFitted(painter, look.name, {-44, 18, 88, 24}, 22, QFont::ExtraBold, Qt::AlignHCenter);
}

QImage CounterPainter::image(const CounterLook &look, Angle facing, double pixels)
{
    const QPointF ahead = heading(facing);
    const int half = qCeil(
        pixels * (((std::abs(ahead.x()) + std::abs(ahead.y())) / 2) + 0.02 + (0.04 * shadowLength(look))));
    QImage image(2 * half, 2 * half, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(half, half);
    painter.scale(pixels, pixels);
    paint(painter, look, facing, pixels < leastPixelsForText ? Detail::Emblem : Detail::Full);
    return image;
}

QPixmap CounterPainter::thumbnail(const CounterLook &look, int size, double pixelRatio)
{
    const std::pair key(look, std::pair(size, pixelRatio));
    if (const QPixmap *made = m_thumbnails.object(key))
        return *made;
    QPixmap pixmap(QSize(size, size) * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    if (size < leastPixelsForText) {
        const QColor colour(look.colour);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRoundedRect(QRectF(0, 0, size, size), 4, 4);
        paintDevice(painter, look, QRectF(2, 2, size - 4, size - 4), inkOn(colour));
    } else {
        painter.translate(size * 0.47, size * 0.47);
        painter.scale(size * 0.93, size * 0.93);
        paint(painter, look, {}, Detail::Full);
    }
    painter.end();
    m_thumbnails.insert(key, std::make_unique<QPixmap>(pixmap).release());
    return pixmap;
}

} // namespace sandtable
