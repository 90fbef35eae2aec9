#include "core/model/march.h"

#include "core/base/limits.h"
#include "core/model/walls.h"

namespace sandtable {

Path joined(Position from, Path via, Position to)
{
    via.insert(via.begin(), from);
    via.push_back(to);
    return via;
}

void march(Edit &edit, const Unit &unit, Pose to, const Path &via)
{
    Unit moved = unit;
    moved.pose = to;
    // Where the walls are only in a picture there is none to leave, and the DM says when it comes down.
    if (unit.level == Level::Wall && hasFooting(edit.battle(), unit.pose.at)
        && !hasFooting(edit.battle(), to.at))
        moved.level = Level::Ground;
    if (const int round = edit.battle().round(); round > 0 && (to.at != unit.pose.at || !via.empty())) {
        Activity &activity = moved.act(round);
        activity.moved += pathLength(joined(unit.pose.at, via, to.at));
        Path &trail = activity.trail;
        if (trail.empty() || trail.back() != unit.pose.at)
            trail.push_back(unit.pose.at);
        trail.append_range(via);
        trail.push_back(to.at);
        trail.erase(trail.begin(),
                    trail.end() - std::min<std::ptrdiff_t>(std::ssize(trail), limits::pathPoints));
    }
    edit.put(std::move(moved));
}

} // namespace sandtable
