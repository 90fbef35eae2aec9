#pragma once

#include "widgets/players/projector.h"
#include "widgets/table/map_view.h"

namespace sandtable {

/// What the players' window puts on the DM's map: the outline of their view, which can be dragged by its
/// label and resized by its corner, and the ping.
class PlayersOverlay : public QObject, public Tool
{
public:
    PlayersOverlay(Projector &projector, MapView &map);

    void ping(QPointF place);

    bool claims(const Pointer &pointer) const override;
    void press(const Pointer &pointer) override;
    void move(const Pointer &pointer) override;
    void release(const Pointer & /*pointer*/) override { m_drag.reset(); }
    bool isBusy() const override { return m_drag.has_value(); }
    void paint(Canvas &canvas) const override;

private:
    struct Drag
    {
        QRectF outline;
        QPointF start;
        bool resizes;
    };

    bool isShown() const;
    bool isOnCorner(const Pointer &pointer) const;
    /// Its middle. It stays in view when the outline's own corner does not.
    QPointF labelPlace() const;

    Projector &m_projector;
    MapView &m_map;
    std::optional<Drag> m_drag;
    Ping m_ping;
};

} // namespace sandtable
