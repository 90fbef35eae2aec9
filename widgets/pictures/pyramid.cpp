#include "widgets/pictures/pyramid.h"

#include <QPainter>

namespace sandtable {

namespace {

/// It shares the pixels.
QImage windowOn(const QImage &image, const QRect &part)
{
    return {image.constScanLine(part.top()) + (qsizetype{part.left()} * 4), part.width(), part.height(),
            image.bytesPerLine(), image.format()};
}

/// In strips, so that it can be stopped, and never keeps Qt's shared threads from painting for long.
QImage halved(const QImage &image, const Ticker &ticker)
{
    constexpr int strip = 128;
    QImage half((image.width() + 1) / 2, (image.height() + 1) / 2, image.format());
    for (int top = 0; top < image.height(); top += strip) {
        if (half.isNull() || !ticker(100 * top / image.height()))
            return {};
        const int rows = std::min(strip, image.height() - top);
        const QImage part =
            windowOn(image, {0, top, image.width(), rows})
                .scaled(half.width(), (rows + 1) / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        std::copy_n(part.constBits(), part.sizeInBytes(), half.scanLine(top / 2));
    }
    return half;
}

} // namespace

Pyramid::Pyramid(QString name, QImage image, const Ticker &ticker)
    : m_name(std::move(name))
    , m_levels({std::move(image)})
{
    constexpr int smallest = 64;
    while (std::max(m_levels.back().width(), m_levels.back().height()) > smallest) {
        QImage half = halved(m_levels.back(), m_levels.size() == 1 ? ticker : partOf(ticker, 100, 100));
        if (half.isNull())
            break;
        m_levels.push_back(std::move(half));
    }
}

void Pyramid::draw(QPainter &painter, const QRectF &place, const QRectF &window, bool smooth) const
{
    const QRectF shown = place & window;
    if (shown.isEmpty())
        return;
    // On paper the painter's pixels are coarser than the printer's.
    const double wanted =
        place.width() * (painter.transform().isScaling() ? 2 : painter.device()->devicePixelRatio());
    const auto tooSmall = std::find_if(m_levels.begin() + 1, m_levels.end(),
                                       [&](const QImage &level) { return level.width() < wanted; });
    const QImage &level = tooSmall[-1];

    // Only the part in view is handed over, as Qt cannot paint from an image over 32,767 pixels wide.
    const QTransform toPlace(place.width() / level.width(), 0, 0, place.height() / level.height(),
                             place.left(), place.top());
    const QRect part =
        toPlace.inverted().mapRect(shown).toAlignedRect().adjusted(-2, -2, 2, 2) & level.rect();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, smooth);
    painter.drawImage(toPlace.mapRect(QRectF(part)), windowOn(level, part));
    painter.restore();
}

} // namespace sandtable
