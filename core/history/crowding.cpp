#include "core/history/crowding.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/history/free_ground.h"
#include "core/history/namer.h"
#include "core/history/unit_actions.h"

namespace sandtable {

namespace {

bool isOver(const Load &load)
{
    return load.state == Load::State::Over;
}

bool mayAddMen(const Delta<Unit> &delta)
{
    const auto &[before, after] = delta;
    return after
        && (!before || after->pose != before->pose || after->level != before->level
            || after->count > before->count || after->damage < before->damage
            || after->creature.size > before->creature.size || after->leaders != before->leaders
            || after->block.files > before->block.files || after->block.ranks() > before->block.ranks());
}

/// Leaves the unit where it is with what fits there, if anything does, and moves the rest out.
Status spread(Edit &edit, UnitId id, const Rulebook &rulebook, Namer &namer)
{
    const Battle &battle = edit.battle();
    FreeGround ground(battle, *battle.unit(id));
    const int fit = rulebook.load(battle, *battle.unit(id)).headsThatFit;
    while (rulebook.load(battle, *battle.unit(id)).state != Load::State::Normal) {
        const std::optional<Pose> pose = ground.next();
        if (!pose || std::ssize(battle.units()) >= limits::counters)
            return Error{
                Tr::tr("There is no room on the table to spread out %1. Make the table larger first.")
                    .arg(battle.unit(id)->name)};
        Unit unit = *battle.unit(id);

        if (unit.heads() <= fit) {
            unit.pose = *pose;
            edit.put(unit);
            if (unit.heads() == 1 || rulebook.load(battle, unit).state == Load::State::Normal)
                break;
        }
        Unit part = splitOff(unit, std::min(fit, mostToSplitOff(unit)));
        part.pose = unit.pose == *pose ? ground.next().value_or(*pose) : *pose;
        part.name = namer.unique(unit.name);
        edit.put(std::move(unit));
        edit.put(std::move(part));
    }
    return {};
}

} // namespace

Status checkCrowding(Battle &battle, const Change &change, const Rulebook &rulebook)
{
    Units touched;
    for (const auto &[id, delta] : change.units) {
        if (mayAddMen(delta))
            touched.append_range(battle.around(delta.after->body(), rulebook.board(battle.setup()).shared));
    }
    std::ranges::sort(touched, {}, &Unit::id);
    touched.erase(std::ranges::unique(touched).begin(), touched.end());
    std::map<UnitId, Load> over;
    for (const Unit *unit : touched) {
        if (const Load load = rulebook.load(battle, *unit); isOver(load))
            over[unit->id] = load;
    }
    if (over.empty())
        return {};

    battle.apply(change.reversed());
    std::erase_if(over, [&](const auto &entry) {
        const Unit *before = battle.unit(entry.first);
        // Turning or moving a crowded counter shifts its overlaps by a rounding error.
        return before && before->isOnTable()
            && rulebook.load(battle, *before).men + men(0.01) >= entry.second.men;
    });
    battle.apply(change);
    if (over.empty())
        return {};
    const Load worst =
        std::ranges::max_element(over, {}, [](const auto &entry) { return entry.second.men; })->second;
    return Error{worst.refusal()};
}

Units crowdedUnits(const Battle &battle, const Rulebook &rulebook)
{
    Units crowded = battle.onTable();
    std::erase_if(crowded, [&](const Unit *unit) { return !isOver(rulebook.load(battle, *unit)); });
    return crowded;
}

Action spreadCrowded(const Rulebook &rulebook)
{
    return [&rulebook](Edit &edit) -> Status {
        Units crowded = crowdedUnits(edit.battle(), rulebook);
        std::ranges::sort(crowded, std::greater(), &Unit::layer);
        Namer namer(edit.battle());
        edit.log({"spread", {{"n", static_cast<int>(crowded.size())}}}, idsOf(crowded));
        for (const Unit *unit : crowded) {
            // Moving one counter out may be all that the others in its stack needed.
            if (!isOver(rulebook.load(edit.battle(), *unit)))
                continue;
            if (const Status status = spread(edit, unit->id, rulebook, namer); !status)
                return status;
        }
        return {};
    };
}

} // namespace sandtable
