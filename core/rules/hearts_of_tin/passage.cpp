#include "core/rules/hearts_of_tin/passage.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/model/march.h"
#include "core/model/survey.h"
#include "core/rules/hearts_of_tin/command.h"

#include <set>

namespace sandtable::tin {

QStringList Passage::items() const
{
    QStringList items;
    if (sideways)
        items << Tr::tr("−3 flank");
    if (throughFriends)
        items << Tr::tr("−3 friends");
    if (obstacles > 0)
        items << Tr::tr("−%1 crossing").arg(penalty * obstacles);
    if (woods > 0)
        items << Tr::tr("−%1 woods").arg(numberText(woods, 1));
    return items;
}

Passage operator+(Passage first, const Passage &second)
{
    return {first.hexes + second.hexes,
            first.woods + second.woods,
            first.obstacles + second.obstacles,
            first.sideways || second.sideways,
            first.throughFriends || second.throughFriends,
            first.barredBy.isEmpty() ? second.barredBy : first.barredBy};
}

bool isOnRoad(const Battle &battle, Position at)
{
    return isNear(battle, Terrain::Road, at, battle.setup().gridSquare.scaled(0.55));
}

Mover::Mover(const Battle &battle, const Unit &unit, Angle faced, bool byRoad)
    : m_battle(battle)
    , m_unit(unit)
    , m_hexes(battle)
    , m_troops(battle.scale(), unit)
    , m_faced(faced)
    , m_byRoad(byRoad)
{}

void Mover::crossGround(Passage &passage, Position from, Position to) const
{
    if (isOnRoad(m_battle, from) && isOnRoad(m_battle, to))
        return;
    if (m_byRoad)
        passage.barredBy = Tr::tr("off the road");
    const Terrain ground = groundAt(m_battle, to).ground.value_or(Terrain::Road);
    if (ground == Terrain::Woods || ground == Terrain::Marsh) {
        passage.woods = passage.hexes;
        if (!m_troops.isOnFoot() && !m_troops.isLeader())
            passage.barredBy = nameOf(ground);
    }
    const Length half = m_hexes.size() / 2;
    const auto hasCrossing = [&](Terrain kind) {
        return isNear(m_battle, kind, from, half) || isNear(m_battle, kind, to, half);
    };
    for (const Stretch &stretch : survey(m_battle, from, to)) {
        const Terrain kind = stretch.ground.value_or(Terrain::Road);
        if (stretch.sealed || kind == Terrain::Lake
            || (kind == Terrain::River && !hasCrossing(Terrain::Ford) && !hasCrossing(Terrain::Road)))
            passage.barredBy = nameOf(kind);
        // What it stands in as it sets out was paid for on the way in.
        const bool obstacle = kind == Terrain::Gully || kind == Terrain::River || kind == Terrain::Ford
            || (kind >= Terrain::Entrenchment && kind <= Terrain::Gate);
        if (obstacle && stretch.from > 0 && !m_troops.isLeader())
            passage.obstacles = 1;
    }
}

Passage Mover::leg(Position from, Position to, bool settingOut) const
{
    Passage passage{m_hexes.between(from, to)};
    if (!m_battle.terrain().empty() && !m_unit.isFlying())
        crossGround(passage, from, to);
    if (!m_battle.setup().table().contains(to.point()))
        passage.barredBy = Tr::tr("the edge of the table");
    const bool leads = m_troops.isLeader();
    for (const Unit *other : m_battle.around(from, m_hexes.size() * 3 / 2)) {
        const bool enemy = other->side != m_unit.side;
        const double away = m_hexes.between(from, other->pose.at);
        const bool passed =
            !settingOut && !leads && away <= 1.02 && other->id != m_unit.id && !isLeader(*other);
        if (enemy && (passed || m_hexes.between(to, other->pose.at) < 0.7))
            passage.barredBy = Tr::tr("the enemy");
        passage.throughFriends = passage.throughFriends || (passed && !enemy && away < 0.45);
    }
    // A column follows the bends of its road for nothing.
    passage.sideways = !leads && !m_byRoad && !isAhead({from, m_faced}, to);
    return passage;
}

Passage Mover::along(const Path &way) const
{
    Passage passage{.sideways = !m_troops.isLeader() && !m_byRoad && m_unit.pose.facing != m_faced};
    for (std::size_t i = 1; i < way.size(); ++i) {
        Position from = way[i - 1];
        for (const Position to : m_hexes.line(from, way[i])) {
            passage = passage + leg(from, to, passage.hexes == 0);
            from = to;
        }
    }
    return passage;
}

bool Mover::hasRoomAt(Position at) const
{
    return m_troops.isLeader() || m_hexes.figuresAt(at, m_unit.id) + m_troops.figures <= mostInAHex;
}

std::vector<Destination> Mover::searchHexes(double allowance, const Passage &paid) const
{
    // The two penalties that are paid only once are part of where a search has got to.
    using State = std::tuple<Position, bool, bool>;
    std::multimap<double, Destination> open = {{paid.cost(), {m_unit.pose.at, {}, paid}}};
    std::set<State> closed;
    std::map<Position, std::vector<std::pair<Position, Passage>>> exits;
    std::vector<Destination> found;
    while (!open.empty()) {
        Destination here = std::move(open.extract(open.begin()).mapped());
        if (!closed.emplace(here.at, here.passage.sideways, here.passage.throughFriends).second)
            continue;
        const bool settingOut = here.at == m_unit.pose.at;
        const auto [known, isNew] = exits.try_emplace(here.at);
        if (isNew && !settingOut && hasRoomAt(here.at))
            found.push_back(here);
        for (int side = 0; isNew && side < 6 && here.passage.cost() + 1 <= allowance; ++side) {
            const Position next = m_hexes.step(here.at, m_hexes.facing(m_faced) + degrees(60) * side);
            known->second.emplace_back(next, leg(here.at, next, settingOut));
        }
        if (!settingOut)
            here.via.push_back(here.at);
        for (const auto &[next, step] : known->second) {
            const Passage whole = here.passage + step;
            if (step.barredBy.isEmpty() && whole.cost() <= allowance && next != m_unit.pose.at
                && !closed.contains({next, whole.sideways, whole.throughFriends}))
                open.emplace(whole.cost(), Destination{next, here.via, whole});
        }
    }
    return found;
}

std::vector<Destination> Mover::searchRays(double allowance, const Passage &paid) const
{
    std::vector<Destination> found;
    for (int turn = 0; turn < 360; turn += 15) {
        Destination here{m_unit.pose.at, {}, paid};
        for (int out = 1; here.passage.barredBy.isEmpty() && here.passage.cost() <= allowance + 0.01; ++out) {
            // Close in, the rays are too near one another to tell apart.
            if (out > 1 && (out > 3 || turn % (out == 2 ? 60 : 30) == 0) && hasRoomAt(here.at))
                found.push_back(here);
            const Position next = m_hexes.step(here.at, m_faced + degrees(turn));
            here = {next, {}, here.passage + leg(here.at, next, out == 1)};
        }
    }
    return found;
}

std::vector<Destination> Mover::destinations(double allowance, const Passage &paid) const
{
    return m_hexes.areDrawn() ? searchHexes(allowance, paid) : searchRays(allowance, paid);
}

void marchTo(Edit &edit, const Unit &unit, Pose to, const Path &via)
{
    for (const Unit *leader : isLeader(unit) ? Units() : leadersWith(edit.battle(), unit))
        march(edit, *leader, to, via);
    march(edit, unit, to, via);
}

} // namespace sandtable::tin
