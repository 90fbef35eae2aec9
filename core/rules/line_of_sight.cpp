#include "core/rules/line_of_sight.h"

#include "core/base/tr.h"

#include <limits>

namespace sandtable {

bool shelters(const Stretch &stretch)
{
    return stretch.ground == Terrain::Wall || stretch.ground == Terrain::Gate
        || stretch.ground == Terrain::Building || stretch.ground == Terrain::Entrenchment;
}

int heightOf(const Stretch &ground, Level level)
{
    if (level == Level::Flying)
        return std::numeric_limits<int>::max();
    return ground.height + (level == Level::Wall ? 1 : 0);
}

std::optional<Terrain> obstacleBetween(const Battle &battle, const Unit &viewer, Position to, Level theirs,
                                       double margin)
{
    return obstacleBetween(battle, viewer.pose.at, viewer.level, to, theirs, margin);
}

std::optional<Terrain> obstacleBetween(const Battle &battle, Position from, Level ours, Position to,
                                       Level theirs, double margin)
{
    const std::vector<Stretch> line =
        battle.terrain().empty() ? std::vector<Stretch>() : survey(battle, from, to);
    if (line.empty())
        return std::nullopt;
    const int eyes = std::max(heightOf(line.front(), ours), heightOf(line.back(), theirs));
    double woods = 0;
    for (const Stretch &stretch : line) {
        if (stretch.sealed)
            return stretch.ground;
        if (stretch.height > eyes)
            return Terrain::Hill;
        // From higher ground one sees over whatever stands below.
        const double between = std::min(stretch.to, line.back().to - margin) - std::max(stretch.from, margin);
        if (stretch.height < eyes || between <= 0)
            continue;
        woods += stretch.ground == Terrain::Woods ? between : 0;
        const bool lined = stretch.from < closeBehind || stretch.to > line.back().to - closeBehind;
        if (woods > woodsSeenThrough
            || (shelters(stretch) && stretch.ground != Terrain::Entrenchment && !lined))
            return stretch.ground;
    }
    return std::nullopt;
}

void warnOfBlockedSight(const Battle &battle, const Unit &viewer, Position target, Level theirs,
                        QStringList &warnings)
{
    if (const std::optional<Terrain> obstacle = obstacleBetween(battle, viewer, target, theirs))
        warnings << Tr::tr("%1: no line of sight (%2).").arg(viewer.name, nameOf(*obstacle));
}

} // namespace sandtable
