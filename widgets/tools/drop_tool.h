#pragma once

#include "widgets/game.h"
#include "widgets/table/map_view.h"

class QMimeData;

namespace sandtable {

/// A creature or a weapon from the library, on its way to the map.
struct Cargo
{
    QString creature = {};
    int count = 1;
    SideId side = {};
    QString weapon = {};

    QMimeData *pack() const;
    static std::optional<Cargo> unpack(const QMimeData *data);
};

/// Takes over the map while cargo is dragged across it, to show where it would land or why it cannot.
class DropTool : public QObject, public Tool
{
public:
    DropTool(Game &game, MapView &map);

    /// Sets it down on free ground in the middle of the view, or gives a weapon to the selected counter.
    void deliver(const Cargo &cargo);
    /// For anything else that may be dropped. `take` is told which counter it fell on, if any.
    void setOtherCargo(std::function<bool(const QMimeData &)> canTake,
                       std::function<void(const QMimeData &, UnitId)> take);
    void paint(Canvas &canvas) const override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void hover(const Cargo &cargo, QPointF at);
    Angle facingFor(SideId side) const;
    bool offerOtherCargo(QDropEvent &drag);

    Game &m_game;
    MapView &m_map;
    Tool *m_interrupted = nullptr;
    Action m_action;
    Pose m_pose;
    std::optional<CounterLook> m_ghost;
    Status m_verdict;
    std::function<bool(const QMimeData &)> m_canTake;
    std::function<void(const QMimeData &, UnitId)> m_take;
};

} // namespace sandtable
