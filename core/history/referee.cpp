#include "core/history/referee.h"

#include "core/history/crowding.h"
#include "core/model/invariants.h"

#include <ranges>

namespace sandtable {

namespace {

void dressRanks(Edit &edit, const Rulebook &rulebook)
{
    const Battle &battle = edit.battle();
    const Setup &setup = battle.setup();
    UnitIds touched;
    if (edit.change().setup)
        touched.append_range(battle.units() | std::views::keys);
    else
        touched.append_range(edit.change().units | std::views::keys);
    const bool cells = rulebook.board(setup).cells;
    for (const UnitId id : touched) {
        const Unit *unit = battle.unit(id);
        if (!unit
            || (!cells && unit->writtenOff <= unit->damage && unit->block == rulebook.block(setup, *unit)))
            continue;
        edit.update(id, [&](Unit &dressed) {
            rulebook.dress(dressed, setup);
            dressed.writtenOff = std::min(dressed.writtenOff, dressed.damage);
        });
    }
}

} // namespace

Status adjudicate(const Action &action, Edit &edit, Battle &battle, const Rulebook &rulebook)
{
    Status status = action(edit);
    if (status)
        dressRanks(edit, rulebook);
    edit.finish();
    if (status)
        status = edit.dice().status();
    if (status)
        status = checkInvariants(battle, edit.change());
    if (status && !edit.crowdingAllowed())
        status = checkCrowding(battle, edit.change(), rulebook);
    return status;
}

} // namespace sandtable
