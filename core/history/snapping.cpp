#include "core/history/snapping.h"

#include "core/model/disclosure.h"
#include "core/rules/rulebook.h"

namespace sandtable {

namespace {

constexpr std::ptrdiff_t mostFeelers = 24;
constexpr double stackRadius = 0.4;
constexpr double alignRadius = 0.3;
constexpr Length contactGap = inches(0.25);

/// The counters that stay where they are, as one side sees them.
class Bystanders
{
public:
    Bystanders(const Battle &battle, UnitIds moving, Level level, bool seen)
        : m_battle(battle)
        , m_board(rulesOf(battle).board(battle.setup()))
        , m_moving(std::move(moving))
        , m_level(level)
        , m_seen(seen)
    {
        std::ranges::sort(m_moving);
    }

    /// Nearest first.
    Units around(const Body &body, SideId side, bool friends) const
    {
        const Pose pose = body.pose;
        Units found = m_battle.around(body, contactGap);
        std::erase_if(found, [&](const Unit *unit) {
            const bool meets =
                friends ? unit->level == m_level : unit->isFlying() == (m_level == Level::Flying);
            return !meets || (m_seen && !isSeen(m_battle, *unit)) || (unit->side == side) != friends
                || std::ranges::binary_search(m_moving, unit->id);
        });
        std::ranges::sort(found, {}, [&](const Unit *unit) {
            return std::pair(distanceBetween(pose.at, unit->pose.at), -unit->layer);
        });
        return found;
    }

    const Unit *stackToJoin(Pose pose, SideId side) const
    {
        const Units friends = around(pose, side, true);
        const bool close = m_board.stacks && !m_board.cells && !friends.empty()
            && distanceBetween(pose.at, friends.front()->pose.at) < inches(stackRadius);
        return close ? friends.front() : nullptr;
    }

    const Unit *enemyTouched(const Body &body, SideId side) const
    {
        const Units enemies = m_board.cells ? Units() : around(body, side, false);
        const auto touched = std::ranges::find_if(enemies, [&](const Unit *enemy) {
            return gapBetween(outlineOf(body), outlineOf(enemy->body())) <= contactGap;
        });
        return touched == enemies.end() ? nullptr : *touched;
    }

    /// Against the enemy's nearest open edge. One dropped right on top takes the edge that it came from.
    std::optional<Pose> against(const Unit &enemy, const Body &body, Position cameFrom, SideId side) const
    {
        const Pose pose = body.pose;
        const QSizeF theirs = enemy.block.size();
        const bool onTop =
            distanceBetween(pose.at, enemy.pose.at) < inches(std::min(theirs.width(), theirs.height()) / 2);
        const Position wanted = onTop ? cameFrom : pose.at;
        std::vector<Pose> places;
        for (const Edge edge : {Edge::Front, Edge::Right, Edge::Rear, Edge::Left}) {
            const double offset = onTop ? 0 : offsetAlong(enemy.pose, edge, pose.at.point());
            const double most = std::max(0.0, ((lengthOf(enemy.body(), edge) + body.size.width()) / 2) - 0.5);
            const Pose place = squaredUp(enemy.body(), edge,
                                         std::abs(offset) < alignRadius ? 0 : std::clamp(offset, -most, most),
                                         body.size.height());
            const auto blocks = [&](const Unit *other) {
                return overlap({place, body.size}, other->body()) > 0;
            };
            if (m_battle.setup().table().contains(place.at.point())
                && std::ranges::none_of(around({place, body.size}, side, false), blocks))
                places.push_back(place);
        }
        if (places.empty())
            return std::nullopt;
        return std::ranges::min(places, {}, [&](Pose place) { return distanceBetween(place.at, wanted); });
    }

private:
    const Battle &m_battle;
    Board m_board;
    UnitIds m_moving;
    Level m_level;
    bool m_seen; ///< By the players, who must not see it square up to thin air.
};

Position onGrid(Position at, const Setup &setup)
{
    if (const Grid grid = setup.cells(); setup.snapToGrid && grid.isHex())
        return positionAt(grid.centreOf(grid.cellAt(at.point())));
    // A counter sits in the middle of a square, or where squares are small, with its edges on their lines.
    const Length inset = std::max(setup.gridSquare, inches(1)) / 2;
    const auto snap = [&](Length value) {
        return inset + setup.gridSquare * std::llround((value - inset) / setup.gridSquare);
    };
    return setup.snapToGrid ? Position{snap(at.x), snap(at.y)} : at;
}

/// The motion that takes one of the moving counters to `place`, and the rest with it.
Motion bringing(const Motion &motion, Pose counter, Pose place)
{
    const Angle turn = turnBetween(counter.facing, place.facing);
    return {motion.from, Motion{counter.at, place.at, turn}.applied({motion.from, {}}).at, turn};
}

} // namespace

Move snapped(Move move, const Battle &battle)
{
    Units units = battle.onTable(move.units);
    if (units.empty())
        return move;
    const std::vector<Pose> poses = posesOf(units);
    const bool oneStack = std::ranges::count(poses, move.motion.from, &Pose::at) == std::ssize(poses);
    // Of a large group, only the counters nearest the pointer feel for an enemy.
    const auto feelers = units.begin() + std::min(std::ssize(units), mostFeelers);
    std::ranges::partial_sort(units, feelers, {}, [&](const Unit *unit) {
        return std::pair(distanceBetween(unit->pose.at, move.motion.from), unit->id);
    });
    units.erase(feelers, units.end());
    const Unit &lead = *units.front();

    Unit arrived = lead;
    arrived.pose = move.motion.applied(lead.pose);
    const Bystanders others(battle, move.units, lead.level, isSeen(battle, arrived));

    if (const Unit *host = others.stackToJoin(move.motion.applied(lead.pose), lead.side)) {
        move.motion =
            bringing(move.motion, lead.pose, {host->pose.at, (oneStack ? host : &lead)->pose.facing});
    } else {
        const Motion free = move.motion;
        move.motion.to = onGrid(free.to, battle.setup());
        for (const Unit *unit : units) {
            const Pose pose = free.applied(unit->pose);
            const Unit *enemy = others.enemyTouched({pose, unit->block.size()}, unit->side);
            const Position cameFrom = move.waypoints.empty() ? unit->pose.at : move.waypoints.back();
            const std::optional<Pose> place = enemy
                ? others.against(*enemy, {pose, unit->block.size()}, cameFrom, unit->side)
                : std::nullopt;
            // A line that merely brushes past an enemy should not swing round to face it.
            if (place && (oneStack || std::abs(turnBetween(pose.facing, place->facing).units()) <= 45)) {
                move.motion = bringing(free, unit->pose, *place);
                move.enemy = enemy->id;
                break;
            }
        }
    }
    move.motion = keptOnTable(move.motion, poses, battle);
    return move;
}

Move stoppedAtContact(const Move &move, const Battle &battle)
{
    const Move squared = snapped(move, battle);
    const Unit *enemy = battle.unit(squared.enemy);
    const auto runsIntoHim = [&](const Unit *unit) {
        return overlap({move.motion.applied(unit->pose), unit->block.size()}, enemy->body())
            > overlap(unit->body(), enemy->body());
    };
    return enemy && std::ranges::any_of(battle.onTable(move.units), runsIntoHim) ? squared : move;
}

Pose snapped(const Unit &unit, const Battle &battle)
{
    const Pose pose = unit.pose;
    const SideId side = unit.side;
    const Bystanders others(battle, {}, Level::Ground, isSeen(battle, unit));
    if (const Unit *host = others.stackToJoin(pose, side))
        return host->pose;
    const Unit *enemy = others.enemyTouched(unit.body(), side);
    if (const std::optional<Pose> place =
            enemy ? others.against(*enemy, unit.body(), pose.at, side) : std::nullopt)
        return *place;
    return keptOnTable({pose.at, onGrid(pose.at, battle.setup())}, {pose}, battle).applied(pose);
}

} // namespace sandtable
