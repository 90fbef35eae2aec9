#pragma once

#include "widgets/paint/counter_painter.h"

#include <QDeadlineTimer>

namespace sandtable {

/// Counters and their outlines as ready-turned images, so that drawing one is a plain copy.
///
/// The painter must have no transform. Places and sizes are in its logical pixels.
class Sprites
{
public:
    /// For a frame that cannot wait, a sprite of another size is stretched rather than a new one made.
    enum class Fit { Exact, Rough };

    /// For paper, they are made with `oversampling` times the pixels.
    explicit Sprites(double oversampling = 1);

    /// After so long, rough drawing makes no more sprites, and a counter that has none is a plain square.
    void allowForRoughWork(std::chrono::milliseconds time) { m_roughDeadline.setRemainingTime(time); }
    void drawCounter(QPainter &painter, const CounterLook &look, Angle facing, QPointF centre, double size,
                     Fit fit);
    /// One of a block.
    void drawFigure(QPainter &painter, const CounterLook &look, Angle facing, QPointF centre, double size,
                    Fit fit);
    void drawOutline(QPainter &painter, QColor colour, Angle facing, QPointF centre, double size);

    /// A small label, or with no text a dot.
    void drawTag(QPainter &painter, const QString &text, QColor plate, QPointF centre, double size);

    void drawTree(QPainter &painter, int variety, QPointF centre, double size);
    void drawScaleBar(QPainter &painter, const QString &label, QPointF bottomLeft, double length);

private:
    enum class Kind { Counter, Figure, Plain, Halo, Tag, Tree, ScaleBar };

    struct Key
    {
        Kind kind;
        CounterLook look; ///< For all but a counter, little more than a colour or a name.
        std::int64_t facing = 0;

        bool operator==(const Key &) const = default;
        friend std::size_t qHash(const Key &key, std::size_t seed)
        {
            return qHashMulti(seed, key.look, key.facing);
        }
    };

    /// Only the size last drawn is kept.
    struct Sprite
    {
        QImage image;
        double pixels;
    };

    /// False if there was no sprite, and no time to make one.
    template <class Make>
    bool draw(QPainter &painter, const Key &key, QPointF centre, double size, Fit fit, Make make);
    void drawPlain(QPainter &painter, const CounterLook &look, Angle facing, QPointF centre, double size);

    CounterPainter m_painter;
    double m_oversampling;
    QCache<Key, Sprite> m_cache;
    QDeadlineTimer m_roughDeadline = QDeadlineTimer::Forever;
};

} // namespace sandtable
