#include "core/rules/ending.h"

#include "core/base/tr.h"
#include "core/model/forms.h"

namespace sandtable {

namespace {

void report(Edit &edit, const Unit &unit, const Survivors &survivors)
{
    if (unit.count > 0)
        edit.log({survivors.figures > 0 ? "survivors" : "none-survive",
                  {{"unit", unit.name},
                   {"left", survivors.figures},
                   {"count", unit.count},
                   {"percent", survivors.healthPercent}}},
                 {unit.id});
    if (survivors.prisoners > 0)
        edit.log({"prisoners", {{"unit", unit.name}, {"n", survivors.prisoners}}}, {unit.id});
    if (survivors.stragglers != 0)
        edit.log({survivors.stragglers > 0 ? "stragglers" : "died-of-wounds",
                  {{"unit", unit.name}, {"n", std::abs(survivors.stragglers)}}},
                 {unit.id});
    for (const LeaderFate &fate : survivors.leaders)
        edit.log({fate.fell() ? "leader-falls" : "leader-lives",
                  {{"name", fate.name},
                   {"wounds", std::round(fate.wounds.units())},
                   {"total", std::round(fate.hitPoints.units())}}},
                 {unit.id});
}

} // namespace

SideId lastSideStanding(const Battle &battle, bool (*isBeaten)(const Unit &))
{
    SideId standing;
    for (const auto &[id, unit] : battle.units()) {
        if (unit->side == standing || unit->isGone() || isBeaten(*unit))
            continue;
        if (standing)
            return {};
        standing = unit->side;
    }
    const bool opposed = std::ranges::any_of(
        battle.units(), [&](const auto &entry) { return entry.second->side != standing; });
    return opposed ? standing : SideId();
}

SideId chooseVictor(Form &form, const Battle &battle, SideId proposed)
{
    chooseSide(form, "victor", Tr::tr("Victor"), proposed, battle, Tr::tr("Nobody"));
    return proposed;
}

void endBattle(Edit &edit, SideId victor, HeadCount count)
{
    const Side *side = edit.battle().side(victor);
    const Phrase result = side ? Phrase{"won", {{"side", side->name}}} : Phrase{"drawn"};
    edit.announce(result);
    edit.tell({result});
    Outcome outcome{victor};
    for (const auto &[id, unit] : edit.battle().units()) {
        Survivors &survivors = outcome.survivors.emplace_back(count(edit, *unit));
        if (unit->departure == Departure::Captured)
            survivors.prisoners = std::exchange(survivors.figures, 0);
        report(edit, *unit, survivors);
    }
    Progress progress = edit.battle().progress();
    progress.outcome = std::move(outcome);
    edit.put(std::move(progress));
}

Preparation ending(SideId victor, HeadCount count, const QString &note)
{
    return {.title = Tr::tr("End the battle"),
            .verb = Tr::tr("End the battle"),
            .resolve =
                [victor, count](Edit &edit) {
                    endBattle(edit, victor, count);
                    return Status();
                },
            .rolls = false,
            .notes = {note}};
}

} // namespace sandtable
