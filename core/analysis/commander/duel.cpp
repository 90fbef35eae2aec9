#include "core/analysis/commander/duel.h"

#include "core/analysis/commander/sandbox.h"
#include "core/base/limits.h"

namespace sandtable {

Result<Battle> duelOf(const Battle &battle, UnitId first, UnitId second, Length apart)
{
    Unit ours = *battle.unit(first);
    Unit theirs = *battle.unit(second);
    const Setup &old = battle.setup();
    const Length depth = std::min(
        inches(48 + ours.block.size().height() + theirs.block.size().height()) + apart, limits::tableSide);
    const Setup setup{.name = old.name,
                      .rulebook = old.rulebook,
                      .scale = old.scale,
                      .width = depth,
                      .depth = depth,
                      .snapToGrid = old.snapToGrid,
                      .gridSquare = old.gridSquare,
                      .gridShape = old.gridShape,
                      .rulings = old.rulings};
    const Grid grid = setup.cells();
    const bool cells = rulesOf(battle).board(setup).cells;
    const Angle facing = cells ? grid.sideTowards({}) : Angle();
    const double between = cells
        ? grid.pitch.units() * (1 + std::floor(apart / grid.pitch))
        : apart.units() + ((ours.block.size().height() + theirs.block.size().height()) / 2);
    QPointF at = setup.table().center() - heading(facing) * between / 2;
    at = cells ? grid.centreWithin(at, setup.table()) : at;
    ours.pose = {positionAt(at), facing};
    theirs.pose = {positionAt(at + heading(facing) * between), normalised(facing + degrees(180))};

    // The weather is part of a fight, but nothing else that the battle remembers is.
    Progress progress{.dice = battle.progress().dice, .lastSerial = battle.progress().lastSerial};
    progress.traits.set("weather", battle.progress().traits.word("weather"));
    Sandbox sandbox(Battle(setup, progress), Sandbox::Record::None);
    const Status status = sandbox.play([&](Edit &edit) {
        for (Unit *unit : {&ours, &theirs}) {
            unit->side = edit.put(Side{.name = unit->name, .colour = battle.side(unit->side)->colour});
            unit->latest = unit->previous = {};
            unit->hidden = unit->inReserve = false;
            unit->level = Level::Ground;
            unit->chargedInRound.reset();
            for (Condition &condition : unit->conditions) {
                if (condition.lastRound)
                    condition.lastRound = std::max(0, *condition.lastRound - std::max(battle.round(), 1) + 1);
            }
            edit.put(*unit);
        }
        edit.allowCrowding();
        return Status();
    });
    return status ? Result(sandbox.battle()) : status.error();
}

} // namespace sandtable
