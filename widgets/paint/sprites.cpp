#include "widgets/paint/sprites.h"

#include "widgets/theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace sandtable {

namespace {

constexpr qsizetype cacheBytes = qsizetype{96} * 1024 * 1024;
constexpr double leastPixelsForArt = 14;
constexpr double mostStretch = 1.6;

QImage cardImage(Angle facing, double pixels, const std::function<void(QPainter &, const QRectF &)> &draw)
{
    const QPointF ahead = heading(facing);
    const int half = qCeil((pixels * (std::abs(ahead.x()) + std::abs(ahead.y())) / 2) + 5);
    QImage image(2 * half, 2 * half, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(half, half);
    painter.rotate(facing.units());
    draw(painter, QRectF(-pixels / 2, -pixels / 2, pixels, pixels));
    return image;
}

/// A bare square looks the same after a quarter turn, and a few degrees are lost on a small one.
Angle squareFacing(Angle facing, int step)
{
    return degrees((qRound(facing.units() / step) * step) % 90);
}

} // namespace

Sprites::Sprites(double oversampling)
    : m_oversampling(oversampling)
    , m_cache(cacheBytes)
{}

template <class Make>
bool Sprites::draw(QPainter &painter, const Key &key, QPointF centre, double size, Fit fit, Make make)
{
    const double ratio = painter.device()->devicePixelRatio() * m_oversampling;
    const double wanted = size * ratio;
    const Sprite *sprite = m_cache.object(key);
    const double misfit = sprite ? std::max(sprite->pixels / wanted, wanted / sprite->pixels) : 99;
    if (misfit > 1 && (fit == Fit::Exact || (misfit > mostStretch && !m_roughDeadline.hasExpired()))) {
        auto made = std::make_unique<Sprite>(Sprite{make(wanted), wanted});
        made->image.setDevicePixelRatio(ratio);
        const qsizetype cost = std::min(made->image.sizeInBytes(), cacheBytes);
        sprite = made.get();
        m_cache.insert(key, made.release(), cost);
    }
    if (!sprite)
        return false;
    const QPointF half(sprite->image.width() / 2.0, sprite->image.height() / 2.0);
    if (sprite->pixels == wanted) {
        const QPointF corner((centre * ratio).toPoint() - half);
        painter.drawImage(corner / ratio, sprite->image);
    } else {
        const QPointF reach = half * size / sprite->pixels;
        // Unsmoothed, Qt stretches in one tight loop. Smoothed, it hands each sprite to a thread pool.
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.drawImage(QRectF(centre - reach, centre + reach), sprite->image);
        painter.setRenderHint(QPainter::Antialiasing);
    }
    return true;
}

void Sprites::drawPlain(QPainter &painter, const CounterLook &look, Angle facing, QPointF centre, double size)
{
    const Angle turn = squareFacing(facing, 15);
    const Key key{
        Kind::Plain, {.colour = look.colour, .reduced = look.reduced, .hidden = look.hidden}, turn.raw()};
    draw(painter, key, centre, std::max(size, 2.0), Fit::Exact, [&](double pixels) {
        return cardImage(turn, pixels * 0.92, [&](QPainter &plain, const QRectF &card) {
            plain.setOpacity(look.hidden ? 0.5 : 1);
            plain.fillRect(card, QColor(look.colour));
            if (look.reduced)
                plain.fillRect(card.adjusted(0, pixels * 0.3, 0, -pixels * 0.3), Qt::white);
        });
    });
}

void Sprites::drawCounter(QPainter &painter, const CounterLook &look, Angle facing, QPointF centre,
                          double size, Fit fit)
{
    const auto make = [&](double pixels) { return m_painter.image(look, facing, pixels); };
    if (size < leastPixelsForArt
        || !draw(painter, {Kind::Counter, look, facing.raw()}, centre, size, fit, make))
        drawPlain(painter, look, facing, centre, size);
}

void Sprites::drawFigure(QPainter &painter, const CounterLook &look, Angle facing, QPointF centre,
                         double size, Fit fit)
{
    const Key key{Kind::Figure,
                  {.emblem = look.emblem, .colour = look.colour, .portrait = look.portrait},
                  facing.raw()};
    draw(painter, key, centre, size, fit, [&](double pixels) {
        return cardImage(facing, pixels * 0.92, [&](QPainter &figure, const QRectF &card) {
            const QColor colour(look.colour);
            figure.setPen(Qt::NoPen);
            figure.setBrush(colour);
            figure.drawRoundedRect(card, pixels * 0.1, pixels * 0.1);
            figure.rotate(-facing.units());
            m_painter.paintDevice(figure, look, {card.topLeft() * 0.78, card.size() * 0.78},
                                  theme::inkOn(colour));
        });
    });
}

void Sprites::drawTag(QPainter &painter, const QString &text, QColor plate, QPointF centre, double size)
{
    draw(painter, {Kind::Tag, {.name = text, .colour = plate.name()}}, centre, size, Fit::Exact,
         [&](double pixels) {
             const QFont font = theme::font(qRound(pixels / 1.35), QFont::Bold);
             const double width =
                 std::max(QFontMetricsF(font).horizontalAdvance(text) + (pixels * 0.6), pixels);
             return cardImage({}, width, [&](QPainter &tag, const QRectF &) {
                 const QRectF box(-width / 2, -pixels / 2, width, pixels);
                 tag.setPen(QColor(0, 0, 0, 170));
                 tag.setBrush(plate);
                 tag.drawRoundedRect(box, pixels / 2, pixels / 2);
                 tag.setPen(theme::inkOn(plate));
                 tag.setFont(font);
                 tag.drawText(box, Qt::AlignCenter, text);
             });
         });
}

void Sprites::drawTree(QPainter &painter, int variety, QPointF centre, double size)
{
    draw(painter, {Kind::Tree, {.figures = variety}}, centre, size, Fit::Exact, [&](double pixels) {
        return cardImage({}, pixels * 1.3, [&](QPainter &tree, const QRectF &) {
            const QColor leaf = QColor(0x5b, 0x82, 0x43).lighter(88 + (variety * 7 % 3 * 13));
            const auto crown = [&](QPointF middle, double radius, QColor colour) {
                QPainterPath lobes;
                lobes.setFillRule(Qt::WindingFill);
                lobes.addEllipse(middle, radius * 0.7, radius * 0.7);
                for (int lobe = 0; lobe < 7; ++lobe)
                    lobes.addEllipse(middle + heading(degrees((lobe * 51.4) + (variety * 23))) * radius * 0.6,
                                     radius * 0.42, radius * 0.42);
                tree.fillPath(lobes, colour);
            };
            crown(QPointF(0.07, 0.1) * pixels, pixels / 2, QColor(0x1e, 0x30, 0x18, 80));
            crown({}, pixels / 2, leaf.darker(116));
            crown(QPointF(-0.04, -0.05) * pixels, pixels * 0.41, leaf);
            crown(QPointF(-0.09, -0.11) * pixels, pixels * 0.22, leaf.lighter(112));
        });
    });
}

void Sprites::drawScaleBar(QPainter &painter, const QString &label, QPointF bottomLeft, double length)
{
    const QRectF plate(0, 0, length + 20, 36);
    const QPointF centre = bottomLeft + QPointF(plate.width(), -plate.height()) / 2;
    draw(painter, {Kind::ScaleBar, {.name = label}}, centre, length, Fit::Exact, [&](double pixels) {
        QImage image((plate.size() * pixels / length).toSize(), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter art(&image);
        art.setRenderHint(QPainter::Antialiasing);
        art.scale(pixels / length, pixels / length);
        art.setPen(Qt::NoPen);
        art.setBrush(QColor(0xf4, 0xed, 0xdb, 215));
        art.drawRoundedRect(plate, 6, 6);
        const QRectF bar(10, 23, length, 5);
        art.setPen(theme::ink);
        art.setBrush(Qt::white);
        art.drawRect(bar);
        art.fillRect(bar.adjusted(0, 0, -length / 2, 0), theme::ink);
        art.setFont(theme::font(12, QFont::Medium));
        art.drawText(bar.adjusted(0, -20, 0, -7), Qt::AlignLeft, "0");
        art.drawText(bar.adjusted(0, -20, 0, -7), Qt::AlignRight, label);
        return image;
    });
}

void Sprites::drawOutline(QPainter &painter, QColor colour, Angle facing, QPointF centre, double size)
{
    const Angle turn = squareFacing(facing, 1);
    draw(painter, {Kind::Halo, {.colour = colour.name()}, turn.raw()}, centre, size, Fit::Exact,
         [&](double pixels) {
             return cardImage(turn, pixels, [&](QPainter &outline, const QRectF &card) {
                 const double width = std::clamp(pixels / 18, 1.5, 4.0);
                 outline.setPen(QPen(QColor(0, 0, 0, 110), width + 2));
                 outline.drawRoundedRect(card, pixels * 0.09, pixels * 0.09);
                 outline.setPen(QPen(colour, width));
                 outline.drawRoundedRect(card, pixels * 0.09, pixels * 0.09);
             });
         });
}

} // namespace sandtable
