#pragma once

#include "core/history/movement.h"
#include "widgets/game.h"
#include "widgets/table/map_view.h"

namespace sandtable {

/// The selected counters, lifted off the map for as long as it lasts.
class Handful
{
public:
    Handful(const Game &game, MapView &map);
    ~Handful();
    Q_DISABLE_COPY_MOVE(Handful)

    /// From the bottom up.
    const std::vector<CounterView> &counters() const { return m_counters; }
    void paint(Canvas &canvas, const Motion &motion) const;

private:
    /// Many counters as one picture, which serves until they are turned or the zoom changes.
    struct Snapshot
    {
        QImage image;
        QRectF extent; ///< Of them all, in pixels from the pointer.
        QRect part; ///< Of that, what the image shows.
        Angle turn;
        double pixelsPerInch = 0;
    };

    void paintEach(Canvas &canvas, const Motion &motion) const;
    Snapshot snapshotFor(Canvas &canvas, const Motion &motion) const;

    MapView &m_map;
    std::vector<CounterView> m_counters;
    mutable Snapshot m_snapshot;
};

} // namespace sandtable
