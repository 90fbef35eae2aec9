#include "core/analysis/commander/manoeuvre.h"

#include "core/base/limits.h"
#include "core/history/movement.h"
#include "core/model/reserves.h"

namespace sandtable {

namespace {

constexpr Length leastMove = inches(0.2);

/// One unit's move, with so much of it left.
class Planner
{
public:
    Planner(Outlook &outlook, const Unit &unit, Length left)
        : m_outlook(outlook)
        , m_battle(outlook.battle())
        , m_unit(unit)
        , m_left(left)
    {}

    std::optional<Move> closeWith(const Unit &enemy);
    /// As far towards it as it can get, facing that place or else the way that it goes.
    std::optional<Move> advance(Position goal, Length standOff, std::optional<Position> facing);

private:
    /// Nothing if it is barred.
    std::optional<Length> costOf(const Path &way) const;
    /// With both its ends.
    Path wayTo(Position goal);
    bool isFree(Pose pose) const;
    Move moveAlong(const Path &way, Angle facing) const;

    Outlook &m_outlook;
    const Battle &m_battle;
    const Unit &m_unit;
    Length m_left;
};

std::optional<Length> Planner::costOf(const Path &way) const
{
    const Toll toll = m_outlook.rulebook().toll(m_battle, m_unit, way);
    return toll.barredBy.isEmpty() ? std::optional(pathLength(way) + toll.extra) : std::nullopt;
}

Path Planner::wayTo(Position goal)
{
    Path straight = {m_unit.pose.at, goal};
    const std::optional<Length> cost = m_battle.terrain().empty() ? Length() : costOf(straight);
    if (cost && (*cost <= m_left || *cost <= pathLength(straight).scaled(1.15)))
        return straight;
    const FieldNotes::Route &route = m_outlook.notes().route(m_unit.pose.at, goal);
    Path round = joined(m_unit.pose.at, route.via, goal);
    round.resize(std::min<std::size_t>(round.size() - (route.arrives ? 0 : 1), limits::pathPoints / 2));
    // The search is only good to a cell, so the straight way may be no worse.
    return cost && costOf(round).value_or(*cost) >= *cost ? straight : round;
}

bool Planner::isFree(Pose pose) const
{
    const Body body(pose, m_unit.block.size());
    return m_battle.setup().table().contains(pose.at.point())
        && std::ranges::none_of(m_battle.around(body), [&](const Unit *other) {
               return other->id != m_unit.id && other->isFlying() == m_unit.isFlying()
                   && overlap(body, other->body()) + overlap(other->body(), body) > 0;
           });
}

Move Planner::moveAlong(const Path &way, Angle facing) const
{
    return {{m_unit.id},
            {m_unit.pose.at, way.back(), turnBetween(m_unit.pose.facing, facing)},
            Path(way.begin() + 1, way.end() - 1)};
}

std::optional<Move> Planner::closeWith(const Unit &enemy)
{
    const QSizeF size = m_unit.block.size();
    const QPointF from = m_unit.pose.at.point() - enemy.pose.at.point();
    std::multimap<Length, Pose> places;
    for (const Edge edge : {Edge::Front, Edge::Right, Edge::Rear, Edge::Left}) {
        // The far edge is out of the question, as the way there is through the enemy.
        if (QPointF::dotProduct(heading(enemy.pose.facing + degrees(90) * static_cast<int>(edge)), from)
            < -0.5 * norm(from))
            continue;
        const double aside = m_unit.block.figures > 0
            ? std::max(0.0, ((lengthOf(enemy.body(), edge) + size.width()) / 2) - 1.5)
            : 0;
        for (const double offset : aside > 0 ? std::vector{0.0, -aside, aside} : std::vector{0.0}) {
            const Pose place = squaredUp(enemy.body(), edge, offset, size.height());
            if (const Length distance = distanceBetween(m_unit.pose.at, place.at); distance <= m_left)
                places.emplace(distance + inches(std::abs(offset) * 2), place);
        }
    }
    for (const auto &[distance, place] : places) {
        const Path way = isFree(place) ? wayTo(place.at) : Path();
        if (way.size() > 1 && way.back() == place.at && costOf(way).value_or(m_left + leastMove) <= m_left) {
            Move move = moveAlong(way, place.facing);
            move.enemy = enemy.id;
            return move;
        }
    }
    return std::nullopt;
}

std::optional<Move> Planner::advance(Position goal, Length standOff, std::optional<Position> facing)
{
    const Curve whole = curveOf(wayTo(goal));
    const double stride = std::max(m_unit.block.size().width(), 1.0) + 0.1;
    double length = std::min(lengthOf(whole) - standOff.units(), m_left.units() - 0.01);
    for (int tries = 0; tries < 12 && whole.size() > 1 && length >= leastMove.units(); ++tries) {
        Path way = pathOf(partOf(whole, 0, length));
        way.front() = m_unit.pose.at;
        const QPointF end = way.back().point();
        const Angle onward = bearing(way[way.size() - 2].point(), end);
        // Whole degrees would do, but fives keep down the number of sprites.
        const Angle turned = normalised(
            degrees(5) * std::llround((facing ? bearing(end, facing->point()) : onward) / degrees(5)));
        const std::optional<Length> cost = costOf(way);
        if (!cost || *cost > m_left) {
            length *= cost ? std::min(0.95, std::max(0.5, m_left / *cost)) : 0.7;
            continue;
        }
        for (const double aside : {0.0, stride, -stride}) {
            way.back() = positionAt(end + heading(onward + degrees(90)) * aside
                                    - heading(onward) * std::min(std::abs(aside), length / 2));
            if (isFree({way.back(), turned})
                && (aside == 0 || costOf(way).value_or(m_left + leastMove) <= m_left))
                return moveAlong(way, turned);
        }
        length -= std::max(0.6, length / 8);
    }
    return std::nullopt;
}

Position keptWithin(Position place, const QRectF &table)
{
    return positionAt({std::clamp(place.x.units(), 0.5, table.width() - 0.5),
                       std::clamp(place.y.units(), 0.5, table.height() - 0.5)});
}

} // namespace

bool getsAway(Outlook &outlook, const Unit &unit, Length reach)
{
    if (outlook.stanceOf(unit) != Stance::Withdraw || reach < leastMove)
        return false;
    const QRectF table = outlook.battle().setup().table();
    const Position goal = intentOf(outlook, unit, reach).goal;
    if (table.contains(goal.point()))
        return false;
    const Path way = {unit.pose.at, keptWithin(goal, table)};
    const Toll toll = outlook.rulebook().toll(outlook.battle(), unit, way);
    return pathLength(way) < outlook.battle().setup().gridSquare
        || (toll.barredBy.isEmpty() && pathLength(way) + toll.extra <= reach);
}

Action manoeuvre(Outlook &outlook, const Unit &unit)
{
    const Length left = outlook.rulebook().moveLeft(outlook.battle(), unit);
    if (getsAway(outlook, unit, left))
        return leaveTheField({unit.id});
    const Intent intent = left < leastMove ? Intent() : intentOf(outlook, unit, left);
    if (intent.kind == Intent::Kind::Stay)
        return {};
    Planner planner(outlook, unit, left);
    const bool closes = intent.kind == Intent::Kind::Close;
    std::optional<Move> move = closes ? planner.closeWith(*intent.enemy) : std::nullopt;
    for (const Unit *other : closes && !move ? outlook.nearestEnemies(unit, 3) : Units()) {
        if (!move && other != intent.enemy && (unit.isFlying() || !other->isFlying()))
            move = planner.closeWith(*other);
    }
    if (!move) {
        const Length clear = closes
            ? inches(0.6 + ((unit.block.size().height() + intent.enemy->block.size().height()) / 2))
            : intent.standOff;
        move = planner.advance(keptWithin(intent.goal, outlook.battle().setup().table()), clear,
                               intent.enemy && !intent.leaves ? std::optional(intent.enemy->pose.at)
                                                              : std::nullopt);
    }
    return move ? moveUnits(*move, outlook.rulebook()) : Action();
}

std::optional<Position> choosePlace(Outlook &outlook, const Unit &unit,
                                    const std::vector<Sketch::Patch> &patches)
{
    const Battle &battle = outlook.battle();
    const Intent intent = intentOf(outlook, unit, outlook.rulebook().moveAllowance(battle, unit));
    if (intent.kind == Intent::Kind::Stay)
        return std::nullopt;
    const double pitch = battle.setup().gridSquare.units();
    const auto fault = [&](Position place) {
        const double distance = norm(place.point() - intent.goal.point());
        const double wanted = intent.kind == Intent::Kind::Close ? pitch : intent.standOff.units();
        const bool askew = intent.enemy
            && std::abs(turnBetween(unit.pose.facing, bearing(place.point(), intent.enemy->pose.at.point()))
                            .units())
                > 61;
        return std::abs(distance - wanted) + (askew && intent.kind != Intent::Kind::Flee ? pitch * 0.6 : 0)
            + (norm(place.point() - unit.pose.at.point()) / 100);
    };
    std::multimap<double, Position> places = {{fault(unit.pose.at), unit.pose.at}};
    for (const Sketch::Patch &patch : patches) {
        if (const double own = patch.place ? fault(*patch.place) : 0;
            patch.place && own < fault(unit.pose.at))
            places.emplace(own, *patch.place);
    }
    // It never shares a place, where it would crowd a friend or take a leader from his command.
    const auto best = std::ranges::find_if(places, [&](const auto &entry) {
        return entry.second == unit.pose.at
            || std::ranges::none_of(battle.around(entry.second, inches(pitch / 2)), [&](const Unit *other) {
                   return other->id != unit.id
                       && norm(other->pose.at.point() - entry.second.point()) < pitch * 0.7;
               });
    });
    return best->second == unit.pose.at ? std::nullopt : std::optional(best->second);
}

} // namespace sandtable
