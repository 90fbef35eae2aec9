#include "widgets/paint/sprites.h"

#include <QPainter>
#include <QtMath>

namespace sandtable {

namespace {

constexpr qsizetype cacheBytes = qsizetype{96} * 1024 * 1024;
constexpr double leastPixelsForArt = 14;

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

Sprites::Sprites()
    : m_cache(cacheBytes)
{}

template <class Make>
void Sprites::draw(QPainter &painter, Key key, QPointF centre, Fit fit, Make make)
{
    const double ratio = painter.device()->devicePixelRatio();
    const double wanted = key.pixels *= ratio;
    const QImage *sprite = m_cache.object(key);
    if (!sprite && fit == Fit::Rough) {
        key.pixels = std::exp2(std::round(std::log2(wanted)));
        sprite = m_cache.object(key);
    }
    QImage made;
    if (!sprite) {
        made = make(key.pixels);
        made.setDevicePixelRatio(ratio);
        m_cache.insert(key, std::make_unique<QImage>(made).release(), made.sizeInBytes());
        sprite = &made;
    }
    const double half = sprite->width() / 2.0;
    if (key.pixels == wanted) {
        const QPointF corner((centre * ratio).toPoint() - QPointF(half, half));
        painter.drawImage(corner / ratio, *sprite);
    } else {
        const double reach = half * wanted / key.pixels / ratio;
        painter.drawImage(QRectF(centre.x() - reach, centre.y() - reach, 2 * reach, 2 * reach), *sprite);
    }
}

void Sprites::drawCounter(QPainter &painter, const CounterLook &look, Angle facing, QPointF centre,
                          double size, Fit fit)
{
    if (size >= leastPixelsForArt) {
        draw(painter, {look, facing.raw(), size}, centre, fit,
             [&](double pixels) { return m_painter.image(look, facing, pixels); });
        return;
    }
    const Angle turn = squareFacing(facing, 15);
    const Key key{{.colour = look.colour, .figures = 1, .reduced = look.reduced, .hidden = look.hidden},
                  turn.raw(),
                  std::max(size, 2.0)};
    draw(painter, key, centre, fit, [&](double pixels) {
        return cardImage(turn, pixels * 0.92, [&](QPainter &plain, const QRectF &card) {
            plain.setOpacity(look.hidden ? 0.5 : 1);
            plain.fillRect(card, QColor(look.colour));
            if (look.reduced)
                plain.fillRect(card.adjusted(0, pixels * 0.3, 0, -pixels * 0.3), Qt::white);
        });
    });
}

void Sprites::drawOutline(QPainter &painter, QColor colour, Angle facing, QPointF centre, double size,
                          Fit fit)
{
    const Angle turn = squareFacing(facing, 1);
    draw(painter, {{.colour = colour.name()}, turn.raw(), size}, centre, fit, [&](double pixels) {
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
