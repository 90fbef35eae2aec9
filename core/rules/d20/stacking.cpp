#include "core/rules/d20/stacking.h"

#include "core/rules/d20/strength.h"

namespace sandtable::d20 {

namespace {

Bulk bulkOf(const Unit &unit)
{
    if (unit.leaders.empty())
        return unit.creature.size * figuresOf(unit);
    Bulk bulk;
    for (const Contingent &contingent : contingentsOf(unit, figuresOf(unit)))
        bulk += contingent.creature->size * contingent.figures;
    return bulk;
}

} // namespace

Load loadOn(const Battle &battle, const Unit &unit)
{
    Load load{bulkOf(unit), battle.scale().stackLimits()};
    load.headsThatFit = std::max(1, static_cast<int>(men(load.limits.normal) / unit.creature.size));
    bool alone = figuresOf(unit) == 1;
    for (const Unit *other : battle.around(unit.pose.at)) {
        if (other->id == unit.id || other->level != unit.level)
            continue;
        // Counters of one stack count in full, whichever way each of them faces.
        const double share = other->pose.at == unit.pose.at ? 1 : overlap(unit.pose, other->pose);
        if (share > 0) {
            load.men += bulkOf(*other).scaled(share);
            alone = false;
        }
    }
    if (!alone && load.men > men(load.limits.normal))
        load.state = load.men > men(load.limits.most) ? Load::State::Over : Load::State::Tight;
    return load;
}

Listed moveOf(const Unit &unit)
{
    return unit.count > 0 ? unit.creature.move
                          : std::ranges::min_element(unit.leaders, {}, &Creature::move)->move;
}

Length moveAllowance(const Battle &battle, const Unit &unit)
{
    const int cost = unit.isFlying() ? 1 : Rulings(battle).moveCost(unit.going);
    double move = cost == 0 ? 0 : moveOf(unit).units() / cost;
    for (const Condition &condition : unit.conditions)
        move *= condition.movePercent / 100.0;
    if (loadOn(battle, unit).state != Load::State::Normal)
        move *= battle.scale().tightMovePercent / 100.0;
    return inches(std::min(move, 1e6));
}

} // namespace sandtable::d20
