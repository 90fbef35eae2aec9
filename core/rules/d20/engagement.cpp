#include "core/rules/d20/engagement.h"

#include "core/rules/d20/stacking.h"
#include "core/rules/d20/strength.h"

namespace sandtable::d20 {

namespace {

constexpr Length reach = inches(1.003); // An inch, and the rounding of two positions.

constexpr Length fairContact = inches(0.25);

} // namespace

bool inReach(const Unit &first, const Unit &second)
{
    const Length apart = distanceBetween(first.pose.at, second.pose.at);
    if ((second.isFlying() && !first.isFlying()) || apart > reach + inches(1.42))
        return false;
    return apart <= inches(2) || gapBetween(outlineOf(first.pose), outlineOf(second.pose)) <= reach;
}

bool hasEnemyInReach(const Battle &battle, const Unit &unit)
{
    return std::ranges::any_of(battle.around(unit.pose.at, reach), [&](const Unit *other) {
        return other->side != unit.side && inReach(unit, *other);
    });
}

bool isAgainstAnEnemy(const Battle &battle, const Unit &unit)
{
    return std::ranges::any_of(battle.around(unit.pose.at), [&](const Unit *other) {
        return other->side != unit.side && other->isFlying() == unit.isFlying()
            && contactLength(unit.pose, other->pose) >= fairContact;
    });
}

Units ableToReach(const Battle &battle, const Units &units, const Unit &defender)
{
    const auto touches = [&](const Unit *unit) {
        return contactLength(defender.pose, unit->pose) >= fairContact && inReach(*unit, defender);
    };
    Units able;
    std::ranges::copy_if(units, std::back_inserter(able), [&](const Unit *unit) {
        return touches(unit) || (inReach(*unit, defender) && !isAgainstAnEnemy(battle, *unit));
    });
    std::ranges::stable_partition(able, touches);
    return able.empty() ? units : able;
}

bool areJoined(const Battle &battle, const Unit &first, const Unit &second)
{
    const auto foughtIn = [&](int round) {
        return std::ranges::contains(first.activityIn(round).foes, second.id);
    };
    return foughtIn(battle.round()) || foughtIn(battle.round() - 1);
}

Contact contactWith(const Unit &attacker, const Unit &defender)
{
    const QPointF at = attacker.pose.at.point();
    const Edge edge = edgeTowards(defender.pose, at);
    // A counter that already shares a fair part of the edge keeps its place along it.
    if (const Length shared = contactLength(defender.pose, attacker.pose); shared >= fairContact)
        return {edge, shared, {attacker.pose.at, squaredUp(defender.pose, edge).facing}};
    return {edge, inches(1), squaredUp(defender.pose, edge)};
}

void squareUp(Edit &edit, UnitId attacker, UnitId defender)
{
    const Battle &battle = edit.battle();
    const Unit &unit = *battle.unit(attacker);
    const Pose pose = contactWith(unit, *battle.unit(defender)).pose;
    const auto inTheWay = [&](const Unit *other) {
        const bool comesAlong = other->isStackedWith(unit) && other->side == unit.side;
        return !comesAlong && other->isFlying() == unit.isFlying() && overlap(pose, other->pose) > 0;
    };
    // Those on a wall fight from where they stand.
    if (unit.level == Level::Wall || !inReach(unit, *battle.unit(defender))
        || !battle.setup().table().contains(pose.at.point())
        || std::ranges::any_of(battle.around(pose.at), inTheWay))
        return;
    for (const Unit *member : battle.stackOf(unit)) {
        if (member->side == unit.side)
            edit.update(member->id, [&](Unit &moved) { moved.pose = pose; });
    }
}

int Frontage::take(const Battle &battle, const Unit &unit, const Contact &contact)
{
    Length &taken = m_taken[contact.edge];
    const Length room = std::min(contact.length, inches(1) - taken);
    if (room < inches(0.01))
        return 0;
    const bool tight = loadOn(battle, unit).state != Load::State::Normal;
    const int fit = battle.scale().frontage(room, mainCreature(unit).size, tight);
    const int figures = std::min(fit, figuresOf(unit));
    taken += room * figures / fit;
    return figures;
}

Frontage frontageLeft(const Battle &battle, const Unit &defender, const Units &attackers)
{
    Frontage frontage;
    for (const Unit *foe : battle.onTable(defender.activityIn(battle.round()).foes)) {
        if (!std::ranges::contains(attackers, foe) && foe->activityIn(battle.round()).struck
            && inReach(*foe, defender))
            frontage.take(battle, *foe, contactWith(*foe, defender));
    }
    return frontage;
}

} // namespace sandtable::d20
