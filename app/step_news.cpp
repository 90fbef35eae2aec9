#include "app/step_news.h"

#include "widgets/table/toast.h"

#include <set>

namespace sandtable {

void announce(const Step &step, const Game &game, MapView &map)
{
    QStringList lines;
    QRectF subject;
    for (const Event &event : step.events) {
        if (!event.headline)
            continue;
        lines << game.say(event.phrase);
        for (const UnitId id : event.units) {
            if (const Unit *unit = game.battle().unit(id))
                subject |= bounds(outlineOf(unit->body())) & map.visibleArea();
        }
    }
    map.toast().showResult(lines, subject.isEmpty() ? QRect() : map.mapFromScene(subject).boundingRect());
}

bool arrivesOutOfView(const Step &step, const MapView &map)
{
    std::set<SideId> arrived;
    std::set<SideId> seen;
    const QRectF visible = map.visibleArea();
    for (const auto &[id, delta] : step.change.units) {
        if ((delta.before && delta.before->isOnTable()) || !delta.after || !delta.after->isOnTable())
            continue;
        arrived.insert(delta.after->side);
        if (visible.contains(delta.after->pose.at.point()))
            seen.insert(delta.after->side);
    }
    // A new battle shows the whole table, on which an army is a row of specks.
    constexpr double leastPixelsToRead = 14;
    const bool specks =
        step.round == 0 && step.change.units.size() > 1 && map.pixelsPerInch() < leastPixelsToRead;
    return seen != arrived || (specks && !arrived.empty());
}

} // namespace sandtable
