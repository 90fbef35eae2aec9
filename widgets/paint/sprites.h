#pragma once

#include "widgets/paint/counter_painter.h"

namespace sandtable {

/// Counters and their outlines as ready-turned images, so that drawing one is a plain copy.
///
/// The painter must have no transform. Places and sizes are in its logical pixels.
class Sprites
{
public:
    /// While the zoom is changing, a sprite of about the right size is stretched rather than a new one made.
    enum class Fit { Exact, Rough };

    Sprites();

    void drawCounter(QPainter &painter, const CounterLook &look, Angle facing, QPointF centre, double size,
                     Fit fit);
    void drawOutline(QPainter &painter, QColor colour, Angle facing, QPointF centre, double size, Fit fit);

private:
    struct Key
    {
        CounterLook look; ///< For an outline, only a colour.
        std::int64_t facing;
        double pixels;

        bool operator==(const Key &) const = default;
        friend std::size_t qHash(const Key &key, std::size_t seed)
        {
            return qHashMulti(seed, key.look, key.facing, key.pixels);
        }
    };

    template <class Make>
    void draw(QPainter &painter, Key key, QPointF centre, Fit fit, Make make);

    CounterPainter m_painter;
    QCache<Key, QImage> m_cache;
};

} // namespace sandtable
