#include "core/history/movement.h"

#include "core/base/tr.h"

#include <ranges>

namespace sandtable {

namespace {

struct Box
{
    Position least;
    Position most;
};

Box boxAround(const std::vector<Pose> &poses)
{
    if (poses.empty())
        return {};
    const auto [left, right] = std::ranges::minmax(poses, {}, [](Pose pose) { return pose.at.x; });
    const auto [top, bottom] = std::ranges::minmax(poses, {}, [](Pose pose) { return pose.at.y; });
    return {{left.at.x, top.at.y}, {right.at.x, bottom.at.y}};
}

Length shiftInto(Length least, Length most, Length limit)
{
    return least < Length() ? -least : std::min(limit - most, Length());
}

/// The waypoints as they fall for one of the counters that move together.
Path waypointsFor(const Move &move, const Unit &unit)
{
    Path path;
    for (const Position waypoint : move.waypoints)
        path.push_back(Motion{move.motion.from, waypoint}.applied(unit.pose).at);
    return path;
}

Phrase movePhrase(const Move &move, const MoveCost &cost, const Battle &battle, const Units &units)
{
    Phrase phrase{"moved", {{"unit", namesOf(units)}, {"distance", measured(cost.distance, battle.scale())}}};
    if (!cost.barredBy.isEmpty()) {
        phrase.key = "moved-through";
        phrase.facts["terrain"] = cost.barredBy;
    } else if (cost.isTooFar()) {
        phrase.key = "moved-too-far";
        phrase.facts["excess"] = measured(-cost.left.value_or(Length()), battle.scale());
    } else if (const Unit *enemy = battle.unit(move.enemy)) {
        phrase.key = "met";
        phrase.facts["enemy"] = enemy->name;
    }
    return phrase;
}

} // namespace

Pose Motion::applied(Pose pose) const
{
    Position offset{pose.at.x - from.x, pose.at.y - from.y};
    if (turn != Angle())
        offset = positionAt(rotated(offset.point(), turn));
    return {{to.x + offset.x, to.y + offset.y}, normalised(pose.facing + turn)};
}

std::vector<Pose> posesOf(const Units &units)
{
    return units | std::views::transform(&Unit::pose) | std::ranges::to<std::vector>();
}

Position centreOf(const std::vector<Pose> &poses)
{
    const Box box = boxAround(poses);
    return box.least == box.most ? box.least : positionAt((box.least.point() + box.most.point()) / 2);
}

Motion keptOnTable(Motion motion, const std::vector<Pose> &poses, const Battle &battle)
{
    const std::vector moved(std::from_range,
                            poses | std::views::transform([&](Pose pose) { return motion.applied(pose); }));
    const Box box = boxAround(moved);
    motion.to.x += shiftInto(box.least.x, box.most.x, battle.setup().width);
    motion.to.y += shiftInto(box.least.y, box.most.y, battle.setup().depth);
    return motion;
}

Path Move::route() const
{
    return joined(motion.from, waypoints, motion.to);
}

MoveCost costOf(const Move &move, const Battle &battle, const Rulebook &rulebook)
{
    MoveCost cost{pathLength(move.route()), std::nullopt};
    if (battle.round() == 0)
        return cost;
    for (const Unit *unit : battle.onTable(move.units)) {
        const Path way = joined(unit->pose.at, waypointsFor(move, *unit), move.motion.applied(unit->pose).at);
        const Toll toll = rulebook.toll(battle, *unit, way);
        const Length left = rulebook.moveLeft(battle, *unit) - pathLength(way) - toll.extra;
        if (cost.barredBy.isEmpty())
            cost.barredBy = toll.barredBy;
        if (!cost.left || left < *cost.left) {
            cost.left = left;
            cost.slowest = unit->id;
            cost.ground = toll.extra;
        }
    }
    return cost;
}

QString whyTooFar(const MoveCost &cost, const Battle &battle, const Rulebook &rulebook)
{
    const Unit *unit = battle.unit(cost.slowest);
    if (!unit || !cost.isTooFar())
        return {};
    const auto text = [&](Length length) { return rulebook.lengthText(battle, std::max(length, Length())); };
    const Length whole = rulebook.moveAllowance(battle, *unit);
    const Length left = rulebook.moveLeft(battle, *unit);
    const QString has = left < whole
        ? Tr::tr("%1: %2 left of a move of %3").arg(unit->name, text(left), text(whole))
        : Tr::tr("%1: a move of %2").arg(unit->name, text(whole));
    return cost.ground > inches(0.05) ? has + " · " + Tr::tr("the ground adds %1").arg(text(cost.ground))
                                      : has;
}

Action moveUnits(Move move, const Rulebook &rulebook)
{
    return [move = std::move(move), &rulebook](Edit &edit) {
        Units units = edit.battle().onTable(move.units);
        if (move.motion.from == move.motion.to && move.motion.turn == Angle() && move.waypoints.empty())
            return Status();
        if (edit.isHeard())
            edit.log(movePhrase(move, costOf(move, edit.battle(), rulebook), edit.battle(), units),
                     move.units);
        // What is picked up goes down on top, in the order that it had.
        std::ranges::sort(units, {}, &Unit::layer);
        for (const Unit *unit : units) {
            Unit lifted = *unit;
            lifted.layer = edit.newSerial();
            march(edit, lifted, move.motion.applied(unit->pose), waypointsFor(move, *unit));
        }
        return Status();
    };
}

Angle turnOnBoard(const Battle &battle, Angle turn)
{
    const Angle least = battle.setup().cells().betweenSides();
    return rulesOf(battle).board(battle.setup()).cells ? least * (turn < Angle() ? -1 : 1) : turn;
}

Action turnUnits(UnitIds ids, Angle turn)
{
    return [ids = std::move(ids), turn](Edit &edit) {
        const Units units = edit.battle().onTable(ids);
        const std::vector<Pose> poses = posesOf(units);
        const Motion motion = keptOnTable({centreOf(poses), centreOf(poses), turn}, poses, edit.battle());
        edit.log({"turned", {{"unit", namesOf(units)}, {"degrees", std::abs(turn.units())}}}, ids);
        for (const Unit *unit : units)
            march(edit, *unit, motion.applied(unit->pose));
        return Status();
    };
}

} // namespace sandtable
