#include "core/base/tr.h"
#include "core/model/disclosure.h"
#include "core/model/reserves.h"
#include "core/rules/conditions.h"
#include "core/rules/hearts_of_tin/command.h"
#include "core/rules/hearts_of_tin/procedures.h"
#include "core/rules/rounds.h"

#include <array>

namespace sandtable::tin {

namespace {

bool has(const Battle &battle, const Unit &unit, const char *trait)
{
    return unit.activityIn(battle.round()).traits.has(trait);
}

bool mustRun(const Battle &battle, const Unit &unit)
{
    if (!isBroken(unit))
        return unit.damage > HitPoints() && !isLeader(unit) && Troops(battle.scale(), unit).hasLostOverHalf();
    return has(battle, unit, "hurt")
        || (!has(battle, unit, "ran") && !Hexes(battle).enemiesNextTo(unit.pose.at, unit.side).empty());
}

bool isAtRisk(const Battle &battle, const Unit &unit)
{
    if (!isLeader(unit) || isWounded(unit))
        return false;
    const Hexes hexes(battle);
    // A unit that has been destroyed took losses too, and is no longer on the table to be found.
    return std::ranges::any_of(battle.units(), [&](const auto &entry) {
        const Unit &other = *entry.second;
        return other.side == unit.side
            && ((has(battle, other, "hurt") && hexes.isWithin(unit.pose.at, other.pose.at, brigadiersReach))
                || (has(battle, other, "fought") && hexes.isSame(unit.pose.at, other.pose.at)));
    });
}

/// Those next to it count, or else the nearest.
Angle awayFromTheEnemy(const Battle &battle, const Unit &unit)
{
    const Hexes hexes(battle);
    Units enemies = hexes.enemiesNextTo(unit.pose.at, unit.side);
    if (enemies.empty()) {
        enemies = battle.onTable();
        std::erase_if(enemies,
                      [&](const Unit *other) { return other->side == unit.side || isLeader(*other); });
        std::ranges::stable_sort(
            enemies, {}, [&](const Unit *other) { return distanceBetween(unit.pose.at, other->pose.at); });
        enemies.resize(std::min<std::size_t>(enemies.size(), 1));
    }
    QPointF away;
    for (const Unit *enemy : enemies)
        away += unit.pose.at.point() - enemy->pose.at.point();
    return hexes.facing(norm(away) < 0.01 ? unit.pose.facing + degrees(180) : bearing({}, away));
}

void run(Edit &edit, UnitId id)
{
    const Battle &battle = edit.battle();
    if (!isBroken(*battle.unit(id)))
        impose(edit, id, brokenCondition());
    const Unit &unit = *battle.unit(id);
    const Hexes hexes(battle);
    const Units pursuers = hexes.enemiesNextTo(unit.pose.at, unit.side);
    const Angle away = awayFromTheEnemy(battle, unit);
    const Mover mover(battle, unit, away, false);
    const int roll = edit.dice().total(oneDie(6), Tr::tr("the flight of %1").arg(unit.name));
    edit.announce({"runs", {{"unit", unit.name}, {"n", roll}}}, {id});
    tellOf(edit, unit, {{"runs", {{"n", roll}}}, {roll}}, {{"runs", {{"n", roll}}}});

    Path way;
    for (Position at = unit.pose.at; std::ssize(way) < roll; at = way.back()) {
        if (!hexes.isOnTheTable(hexes.step(at, away))) {
            depart(edit, id, Departure::Fled);
            return;
        }
        const std::array turns = {degrees(0), degrees(-60), degrees(60)};
        const auto *open = std::ranges::find_if(turns, [&](Angle turn) {
            return mover.leg(at, hexes.step(at, away + turn), true).barredBy.isEmpty();
        });
        if (open == turns.end())
            break;
        way.push_back(hexes.step(at, away + *open));
    }
    while (!way.empty() && !mover.hasRoomAt(way.back()))
        way.pop_back();
    // One that has nowhere to run lays down its arms.
    if (way.empty() && !pursuers.empty()
        && !mover.leg(unit.pose.at, hexes.step(unit.pose.at, away), true).barredBy.isEmpty()) {
        depart(edit, id, Departure::Captured);
        return;
    }
    marchTo(edit, unit, {way.empty() ? unit.pose.at : way.back(), away},
            way.empty() ? way : Path(way.begin(), way.end() - 1));
    edit.update(id, [&](Unit &runner) { runner.act(battle.round()).traits.mark("ran"); });
    for (const Unit *pursuer : pursuers) {
        if (!way.empty() && std::ranges::contains(unit.activityIn(battle.round()).foes, pursuer->id))
            edit.update(pursuer->id,
                        [&](Unit &foe) { foe.act(battle.round()).traits.set("quarry", id.value); });
    }
}

void risk(Edit &edit, const Unit &leader)
{
    const int roll = edit.dice().total(oneDie(6), Tr::tr("the risk to %1").arg(leader.name));
    edit.log({roll == 6 ? "leader-hit" : "leader-safe", {{"unit", leader.name}, {"roll", roll}}},
             {leader.id});
    if (roll < 6)
        return;
    impose(edit, leader.id, woundedCondition());
    edit.update(leader.id, [](Unit &unit) { unit.damage = std::max(unit.damage, unit.total() / 2); });
}

UnitIds those(const Battle &battle, bool (*is)(const Battle &, const Unit &))
{
    Units units = battle.onTable();
    std::erase_if(units, [&](const Unit *unit) { return !is(battle, *unit); });
    return idsOf(units);
}

void resolveMorale(Edit &edit, const UnitIds &runners, const UnitIds &leaders)
{
    const Battle &battle = edit.battle();
    for (const UnitId id : runners)
        run(edit, id);
    for (const UnitId id : leaders)
        risk(edit, *battle.unit(id));
    for (const auto &[id, unit] : Records<Unit>(battle.units())) {
        if (!has(battle, *unit, "hurt") && !has(battle, *unit, "fought"))
            continue;
        edit.update(id, [&](Unit &settled) {
            settled.act(battle.round()).traits.remove("hurt");
            settled.act(battle.round()).traits.remove("fought");
        });
    }
}

} // namespace

bool awaitsMorale(const Battle &battle, const Unit &unit)
{
    return mustRun(battle, unit) || isAtRisk(battle, unit);
}

int moraleFit(const Situation &situation)
{
    const Battle &battle = situation.battle;
    const bool now = isStep(battle, "morale") || isStep(battle, "aftershock") || isStep(battle, "pursuit");
    if ((!now && !situation.selection.empty()) || those(battle, awaitsMorale).empty())
        return 0;
    return now ? due + 1 : 1;
}

Result<Preparation> prepareMorale(const Situation &situation, Form & /*form*/)
{
    const Battle &battle = situation.battle;
    const UnitIds runners = those(battle, mustRun);
    const UnitIds leaders = those(battle, isAtRisk);
    Preparation preparation{Tr::tr("Morale"), Tr::tr("Roll")};
    if (!runners.empty()) {
        Section &section =
            preparation.sections.emplace_back(Section{.title = Tr::tr("Broken, and running"),
                                                      .chartTitle = Tr::tr("Hexes"),
                                                      .chart = totalOf(oneDie(6), certainly(1))});
        for (const Unit *unit : battle.onTable(runners)) {
            const Troops troops(battle.scale(), *unit);
            section.lines.push_back({unit->name, Tr::tr("%1 of %2").arg(troops.figures).arg(troops.full)});
            preparation.sketch.targets[unit->id] = Tr::tr("runs");
        }
    }
    if (!leaders.empty()) {
        Section &section = preparation.sections.emplace_back(
            Section{.title = Tr::tr("Leaders at risk"),
                    .chances = {{"wounded", Tr::tr("Each is wounded"), 1.0 / 6}}});
        for (const Unit *unit : battle.onTable(leaders)) {
            section.lines.push_back({unit->name, Tr::tr("on a 6")});
            preparation.sketch.targets[unit->id] = Tr::tr("at risk");
        }
    }
    preparation.resolve = [runners, leaders](Edit &edit) {
        resolveMorale(edit, runners, leaders);
        return Status();
    };
    return preparation;
}

} // namespace sandtable::tin
