#include "core/rules/hearts_of_tin/passage.h"

#include "core/base/memo.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/model/march.h"
#include "core/model/survey.h"
#include "core/rules/hearts_of_tin/command.h"

#include <bit>
#include <set>

namespace sandtable::tin {

namespace {

constexpr std::int8_t nothing = -1;

/// What lies between two places, for anyone at all. It is as small as an int, so that it can be kept.
struct Going
{
    bool byRoad = false;
    bool obstacle = false;
    std::int8_t slowedBy = nothing; ///< A kind of terrain.
    std::int8_t barredBy = nothing;
};

Going goingBetween(const Battle &battle, Position from, Position to)
{
    Going going{isOnRoad(battle, from) && isOnRoad(battle, to)};
    if (const Terrain ground = groundAt(battle, to).ground.value_or(Terrain::Road);
        ground == Terrain::Woods || ground == Terrain::Marsh)
        going.slowedBy = static_cast<std::int8_t>(ground);
    const Length half = battle.setup().gridSquare / 2;
    const auto hasCrossing = [&](Terrain kind) {
        return isNear(battle, kind, from, half) || isNear(battle, kind, to, half);
    };
    for (const Stretch &stretch : survey(battle, from, to)) {
        const Terrain kind = stretch.ground.value_or(Terrain::Road);
        if (stretch.sealed || kind == Terrain::Lake
            || (kind == Terrain::River && !hasCrossing(Terrain::Ford) && !hasCrossing(Terrain::Road)))
            going.barredBy = static_cast<std::int8_t>(kind);
        // What it stands in as it sets out was paid for on the way in.
        const bool obstacle = kind == Terrain::Gully || kind == Terrain::River || kind == Terrain::Ford
            || (kind >= Terrain::Entrenchment && kind <= Terrain::Gate);
        going.obstacle = going.obstacle || (obstacle && stretch.from > 0);
    }
    return going;
}

} // namespace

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

Passage operator+(const Passage &first, const Passage &second)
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
    const auto work = [&] { return std::bit_cast<int>(goingBetween(m_battle, from, to)); };
    // Hexes have only so many edges, and a search crosses each of them again and again.
    const auto going = std::bit_cast<Going>(
        m_hexes.areDrawn()
            ? m_battle.terrainMemo().recall(
                  {from.x.raw(), from.y.raw(), to.x.raw(), to.y.raw(), m_hexes.size().raw()}, work)
            : work());
    if (going.byRoad)
        return;
    const auto named = [](std::int8_t kind) { return nameOf(static_cast<Terrain>(kind)); };
    passage.woods = going.slowedBy == nothing ? 0 : passage.hexes;
    passage.obstacles = going.obstacle && !m_troops.isLeader() ? 1 : 0;
    if (going.barredBy != nothing)
        passage.barredBy = named(going.barredBy);
    else if (going.slowedBy != nothing && !m_troops.isOnFoot() && !m_troops.isLeader())
        passage.barredBy = named(going.slowedBy);
    else if (m_byRoad)
        passage.barredBy = Tr::tr("off the road");
}

Passage Mover::leg(Position from, Position to, bool settingOut) const
{
    return leg(from, to, settingOut, neighboursOf(from));
}

Units Mover::neighboursOf(Position at) const
{
    return m_battle.around(at, m_hexes.size() * 3 / 2);
}

Passage Mover::leg(Position from, Position to, bool settingOut, const Units &neighbours) const
{
    // Up to a hex, a straight line measures as the hexes do.
    const auto apart = [this](Position first, Position second) {
        return distanceBetween(first, second) / m_hexes.size();
    };
    Passage passage{m_hexes.areDrawn() ? 1 : apart(from, to)};
    if (!m_battle.terrain().empty() && !m_unit.isFlying())
        crossGround(passage, from, to);
    if (!m_hexes.isOnTheTable(to))
        passage.barredBy = Tr::tr("the edge of the table");
    const bool leads = m_troops.isLeader();
    for (const Unit *other : neighbours) {
        const bool enemy = other->side != m_unit.side;
        const double away = apart(from, other->pose.at);
        const bool passed =
            !settingOut && !leads && away <= 1.02 && other->id != m_unit.id && !isLeader(*other);
        if (enemy && (passed || apart(to, other->pose.at) < 0.7))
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
    // One that is too large for any hex must still be able to run.
    return m_troops.isLeader()
        || m_hexes.figuresAt(at, m_unit.id) + std::min(m_troops.figures, mostInAHex) <= mostInAHex;
}

Mover::Exits Mover::exitsFrom(Position at) const
{
    const Units neighbours = neighboursOf(at);
    Exits exits;
    exits.reserve(6);
    for (int side = 0; side < 6; ++side) {
        const Position next = m_hexes.step(at, m_hexes.facing(m_faced) + degrees(60) * side);
        if (Passage step = leg(at, next, at == m_unit.pose.at, neighbours);
            step.barredBy.isEmpty() && next != m_unit.pose.at)
            exits.emplace_back(next, std::move(step));
    }
    return exits;
}

std::vector<Destination> Mover::searchHexes(double allowance, const Passage &paid,
                                            const std::optional<Goal> &goal) const
{
    const auto toGo = [&](Position at) {
        return goal ? std::max(0.0, m_hexes.between(at, goal->at) - goal->within) : 0;
    };
    // The two penalties that are paid only once are part of where a search has got to.
    using State = std::tuple<Position, bool, bool>;
    std::multimap<double, Destination> open = {{paid.cost(), {m_unit.pose.at, {}, paid}}};
    std::set<State> closed;
    std::map<Position, Exits> exits;
    std::vector<Destination> found;
    while (!open.empty() && (!goal || found.empty() || toGo(found.back().at) > 0)) {
        Destination here = std::move(open.extract(open.begin()).mapped());
        if (!closed.emplace(here.at, here.passage.sideways, here.passage.throughFriends).second)
            continue;
        const bool settingOut = here.at == m_unit.pose.at;
        const auto [known, isNew] = exits.try_emplace(here.at);
        if (isNew && !settingOut && hasRoomAt(here.at))
            found.push_back(here);
        if (isNew && here.passage.cost() + 1 <= allowance)
            known->second = exitsFrom(here.at);
        if (!settingOut)
            here.via.push_back(here.at);
        for (const auto &[next, step] : known->second) {
            const Passage whole = here.passage + step;
            if (whole.cost() <= allowance && !closed.contains({next, whole.sideways, whole.throughFriends}))
                open.emplace(whole.cost() + toGo(next), Destination{next, here.via, whole});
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

std::vector<Destination> Mover::destinations(double allowance, const Passage &paid,
                                             const std::optional<Goal> &goal) const
{
    return m_hexes.areDrawn() ? searchHexes(allowance, paid, goal) : searchRays(allowance, paid);
}

void marchTo(Edit &edit, const Unit &unit, Pose to, const Path &via)
{
    for (const Unit *leader : isLeader(unit) ? Units() : leadersWith(edit.battle(), unit))
        march(edit, *leader, to, via);
    march(edit, unit, to, via);
}

} // namespace sandtable::tin
