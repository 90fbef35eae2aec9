#include "core/history/unit_actions.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/history/free_ground.h"
#include "core/history/movement.h"
#include "core/history/namer.h"
#include "core/model/invariants.h"

#include <ranges>
#include <set>
#include <span>

namespace sandtable {

namespace {

void logCounters(Edit &edit, const QString &key, const Units &units)
{
    edit.log({key, {{"unit", namesOf(units)}, {"n", static_cast<int>(units.size())}}}, idsOf(units));
}

void absorb(Unit &unit, const Unit &other, int round)
{
    if (unit.count == 0 && other.count > 0)
        unit.creature = other.creature;
    unit.count += other.count;
    unit.damage += other.damage;
    unit.writtenOff += other.writtenOff;
    unit.leaders.append_range(other.leaders);
    for (const Condition &condition : other.conditions) {
        if (!unit.condition(condition.key))
            unit.conditions.push_back(condition);
    }
    if (other.ammunition)
        unit.ammunition = std::min(*other.ammunition, unit.ammunition.value_or(*other.ammunition));
    if (!other.notes.isEmpty() && !unit.notes.contains(other.notes))
        unit.notes = (unit.notes + u'\n' + other.notes).trimmed();
    unit.chargedInRound = std::max(unit.chargedInRound, other.chargedInRound);

    for (const Power &power : other.creature.powers) {
        if (!std::ranges::contains(unit.creature.powers, power.spell, &Power::spell))
            unit.creature.powers.push_back(power);
    }
    // Merging gives nobody a second move or a second blow.
    const Activity &theirs = other.activityIn(round);
    Activity &ours = unit.act(round);
    ours.moved = std::max(ours.moved, theirs.moved);
    ours.shot = ours.shot || theirs.shot;
    ours.struck = ours.struck || theirs.struck;
}

Status checkMerger(const Unit &merged, const Unit &joining)
{
    if (joining.side != merged.side)
        return Error{Tr::tr("Counters of different sides cannot merge.")};
    if (merged.count > 0 && joining.count > 0 && !fightAlike(merged.creature, joining.creature))
        return Error{Tr::tr("%1 and %2 have different statistics, so they can stack but not merge. "
                            "Only a single figure can join as a leader.")
                         .arg(merged.name, joining.name)};
    // The losses of the two could not be told apart afterwards.
    if (joining.troop != merged.troop && (joining.troop || joining.count > 0))
        return Error{Tr::tr("%1 and %2 are not one unit of a standing army. Stack them now, and "
                            "merge them between battles.")
                         .arg(merged.name, joining.name)};
    if (merged.count + joining.count > limits::figures)
        return Error{Tr::tr("A counter holds at most %1 figures.").arg(limits::figures)};
    return {};
}

} // namespace

bool fightAlike(const Creature &first, Creature second)
{
    second.name = first.name;
    second.emblem = first.emblem;
    second.powers = first.powers;
    return first == second;
}

Unit asLeaderIfAlone(Unit unit)
{
    if (unit.count == 1) {
        Creature hero = unit.creature;
        hero.name = unit.name;
        const HitPoints total = unit.total();
        unit.leaders.insert(unit.leaders.begin(), hero);
        unit.count = 0;
        unit.creature.powers.clear();
        unit.damage = unit.total().scaled(unit.damage / total);
    }
    return unit;
}

Action placeCreatures(const Creature &creature, int count, SideId side, Pose pose)
{
    return [=](Edit &edit) -> Status {
        const int counters = edit.battle().scale().figureRatio == 1 ? count : 1;
        if (counters > limits::counters)
            return tooManyCounters();
        Namer namer(edit.battle());
        Unit unit{.side = side,
                  .name = namer.unique(creature.name),
                  .creature = creature,
                  .count = count / counters,
                  .pose = pose};
        FreeGround ground(edit.battle(), unit);
        UnitIds placed = {edit.put(unit)};
        while (std::ssize(placed) < counters) {
            const std::optional<Pose> next = ground.next();
            if (!next)
                return Error{Tr::tr("There is no room on the table for %1 counters.").arg(counters)};
            unit.pose = *next;
            unit.name = namer.unique(unit.name);
            placed.push_back(edit.put(unit));
        }
        logCounters(edit, "placed", edit.battle().onTable(placed));
        return {};
    };
}

Action pasteUnits(std::vector<Unit> units, Position at)
{
    return [units = std::move(units), at](Edit &edit) -> Status {
        const Battle &battle = edit.battle();
        std::vector<Unit> copies = units;
        std::ranges::sort(copies, {}, &Unit::layer);
        const std::vector poses(std::from_range, copies | std::views::transform(&Unit::pose));
        const Motion motion = keptOnTable({centreOf(poses), at}, poses, battle);
        std::map<FormationId, FormationId> formations = {{{}, {}}};
        Namer namer(battle);
        UnitIds placed;
        for (Unit &unit : copies) {
            unit.name = namer.unique(unit.name);
            if (!formations.contains(unit.formation))
                formations[unit.formation] = {edit.newSerial()};
            // A copy is no part of the troop, but one that was cut and pasted still is.
            unit.troop = battle.unit(unit.id) ? TroopId() : unit.troop;
            unit.id = {};
            unit.side = battle.side(unit.side) ? unit.side : battle.sides().begin()->first;
            unit.pose = motion.applied(unit.pose);
            unit.formation = formations[unit.formation];
            unit.latest = unit.previous = {};
            placed.push_back(edit.put(unit));
        }
        logCounters(edit, "placed", battle.onTable(placed));
        return {};
    };
}

Action removeUnits(UnitIds ids)
{
    return [ids = std::move(ids)](Edit &edit) {
        Units removed;
        for (const UnitId id : ids) {
            if (const Unit *unit = edit.battle().unit(id))
                removed.push_back(unit);
            edit.remove(id);
        }
        logCounters(edit, "removed", removed);
        return Status();
    };
}

Action editUnit(UnitId id, Inputs inputs, const Rulebook &rulebook, const Library &library)
{
    return [id, inputs = std::move(inputs), &rulebook, &library](Edit &edit) -> Status {
        if (!edit.battle().unit(id))
            return Error{Tr::tr("That counter is no longer in the battle.")};
        Form form(inputs);
        edit.update(id, [&](Unit &unit) {
            rulebook.editUnit(form, unit, {edit.battle(), library});
            edit.log({"edited", {{"unit", unit.name}}}, {id});
        });
        return form.finish();
    };
}

Action restoreUnit(UnitId id)
{
    return [id](Edit &edit) {
        edit.update(id, [&](Unit &unit) {
            unit.damage = unit.writtenOff = {};
            unit.departure = Departure::None;
            edit.log({"brought-back", {{"unit", unit.name}}}, {id});
        });
        edit.allowCrowding();
        return Status();
    };
}

Action armUnit(UnitId id, Weapon weapon)
{
    return [id, weapon = std::move(weapon)](Edit &edit) {
        edit.update(id, [&](Unit &unit) {
            Creature &bearer = unit.count > 0 ? unit.creature : unit.leaders.front();
            if (weapon.isMissile())
                bearer.missile = weapon;
            else
                bearer.routine = {weapon};
            edit.log({"armed", {{"unit", unit.name}, {"weapon", weapon.name}}}, {id});
        });
        return Status();
    };
}

int mostToSplitOff(const Unit &unit)
{
    return unit.count == 0 || unit.leaders.empty() ? unit.heads() - 1 : unit.count;
}

Unit splitOff(Unit &unit, int figures)
{
    const HitPoints total = unit.total();
    Unit part = unit;
    part.id = {};
    if (unit.count > 0) {
        part.leaders.clear();
        part.count = figures;
        unit.count -= figures;
    } else {
        part.leaders.erase(part.leaders.begin(), part.leaders.end() - figures);
        unit.leaders.erase(unit.leaders.end() - figures, unit.leaders.end());
    }
    part.damage = unit.damage.scaled(part.total() / total);
    unit.damage -= part.damage;
    part.writtenOff = unit.writtenOff.scaled(part.total() / total);
    unit.writtenOff -= part.writtenOff;
    return part;
}

Action splitUnit(UnitId id, int figures)
{
    return [id, figures](Edit &edit) -> Status {
        const Units found = edit.battle().onTable({id});
        if (found.empty() || figures < 1 || figures > mostToSplitOff(*found.front()))
            return Error{Tr::tr("A split must leave figures on both counters.")};
        Unit unit = *found.front();
        Unit detached = splitOff(unit, figures);
        detached.name = Namer(edit.battle()).unique(unit.name);
        if (!rulesOf(edit.battle()).board(edit.battle().setup()).stacks) {
            detached.block = {};
            detached.pose = FreeGround(edit.battle(), detached).next().value_or(detached.pose);
        }
        const UnitId part = edit.put(std::move(detached));
        edit.log(
            {"split",
             {{"unit", unit.name},
              {"n", figures / rulesOf(edit.battle()).headsToAFigure(unit.creature, edit.battle().scale())}}},
            {id, part});
        edit.put(std::move(unit));
        edit.allowCrowding();
        return {};
    };
}

Action mergeUnits(UnitIds ids)
{
    return [ids = std::move(ids)](Edit &edit) -> Status {
        const Units units = edit.battle().onTable(ids);
        if (units.size() < 2)
            return Error{Tr::tr("Select two or more counters to merge.")};
        Units ordered = units;
        std::ranges::stable_partition(ordered, [](const Unit *unit) { return unit->count > 1; });
        const bool alike = std::ranges::all_of(ordered, [&](const Unit *unit) {
            return fightAlike(ordered.front()->creature, unit->creature) && !unit->creature.isHero();
        });
        Unit merged = alike ? *ordered.front() : asLeaderIfAlone(*ordered.front());
        for (const Unit *each : std::span(ordered).subspan(1)) {
            const Unit joining = merged.count > 0 && fightAlike(merged.creature, each->creature)
                ? *each
                : asLeaderIfAlone(*each);

            if (const Status status = checkMerger(merged, joining); !status)
                return status;
            absorb(merged, joining, edit.battle().round());
            edit.remove(joining.id);
        }
        edit.log({"merged", {{"unit", namesOf(units)}, {"count", merged.heads()}}}, ids);
        edit.put(std::move(merged));
        return {};
    };
}

} // namespace sandtable
