#include "core/model/soundness.h"

namespace sandtable {

namespace {

template <class List>
bool isShort(const List &list)
{
    return std::ssize(list) <= limits::listEntries;
}

template <class Number>
bool isModifier(const Number &value)
{
    return between(value, -limits::modifier, limits::modifier);
}

bool isListed(Listed value)
{
    return between(value, {}, limits::listedInches);
}

template <class T>
bool allSound(const std::vector<T> &list)
{
    return isShort(list) && std::ranges::all_of(list, [](const T &each) { return isSound(each); });
}

} // namespace

bool isName(const QString &name)
{
    return !name.isEmpty() && name.size() <= limits::nameLength;
}

bool isNearTable(Position at)
{
    const Length bound = limits::tableSide * 10'000;
    return between(at.x, -bound, bound) && between(at.y, -bound, bound);
}

bool isPath(const Path &path)
{
    return std::ssize(path) <= limits::pathPoints && std::ranges::all_of(path, isNearTable);
}

bool isSound(const Weapon &weapon)
{
    return between(weapon.lengthInches, 0, 10'000) && between(weapon.speed, 0, 100)
        && between(weapon.rate, {}, Rate::of(20)) && isListed(weapon.shortRange)
        && isListed(weapon.mediumRange) && isListed(weapon.longRange);
}

bool isSound(const Condition &condition)
{
    return isName(condition.key) && isModifier(condition.toHit) && isModifier(condition.exposure)
        && isModifier(condition.save) && isModifier(condition.morale)
        && between(condition.movePercent, 0, 400) && isRounds(condition.rounds)
        && isRounds(condition.lastRound);
}

bool isSound(const Power &power)
{
    return between(power.uses, 0, limits::rounds);
}

bool isSound(const Creature &creature)
{
    const HitPoints most = hitPoints(limits::bonus);
    return between(creature.hitPoints, hitPoints(0.1), most) && isModifier(creature.armourClass)
        && isModifier(creature.thac0) && isModifier(creature.save) && isModifier(creature.morale)
        && isModifier(creature.edge.toHit) && isListed(creature.move)
        && between(creature.size, men(0.01), limits::creatureSize) && allSound(creature.routine)
        && between(creature.routinesARound, 1, limits::listEntries)
        && (!creature.missile || isSound(*creature.missile)) && between(creature.regeneration, {}, most)
        && allSound(creature.powers);
}

bool isSound(const Spell &spell)
{
    return isName(spell.name) && between(spell.size, listed(0.1), limits::listedInches)
        && between(spell.width, listed(0.01), limits::listedInches) && isListed(spell.range)
        && (!spell.condition || isSound(*spell.condition)) && isRounds(spell.rounds)
        && isRounds(spell.castingSegments) && isRounds(spell.delayRounds) && isColour(spell.colour);
}

bool isSound(const Activity &activity)
{
    return isPath(activity.trail) && between(activity.moved, {}, limits::tableSide * 1'000'000);
}

bool isSound(const Block &block)
{
    return between(block.figures, 0, limits::blockFigures) && between(block.files, 1, limits::blockFigures)
        && between(block.base, inches(0.01), inches(100));
}

bool isSound(const Unit &unit)
{
    return isSound(unit.creature) && allSound(unit.leaders) && allSound(unit.conditions)
        && between(unit.damage, {}, unit.total()) && unit.pose.facing == normalised(unit.pose.facing)
        && (unit.colour.isEmpty() || isColour(unit.colour)) && between(unit.ammunition, 0, limits::rounds)
        && isRounds(unit.chargedInRound) && isRounds(unit.arrivesInRound)
        && between(unit.writtenOff, {}, unit.damage) && isSound(unit.block) && isSound(unit.latest)
        && isSound(unit.previous);
}

bool isSound(const LeaderFate &fate)
{
    const HitPoints most = hitPoints(100 * limits::bonus);
    return between(fate.wounds, {}, most) && between(fate.hitPoints, {}, most);
}

bool isSound(const Survivors &survivors)
{
    return between(survivors.figures, 0, limits::figures) && between(survivors.prisoners, 0, limits::figures)
        && between(survivors.stragglers, -limits::figures, limits::figures)
        && between(survivors.healthPercent, 0, 100) && allSound(survivors.leaders);
}

bool isSound(const Service &service)
{
    const int most = service.kind == Service::Kind::Fought ? 0 : limits::figures;
    return between(service.figures, -limits::figures, most)
        && between(service.prisoners, -limits::figures, limits::figures)
        && between(service.healthPercent, 0, 100) && allSound(service.newLeaders)
        && std::ranges::all_of(service.fates, [](const LeaderFate &fate) { return isSound(fate); });
}

bool isSound(const Scale &scale)
{
    return between(scale.ground.distance, limits::leastGround, limits::mostGround)
        && between(scale.outdoorRangeInch.distance, limits::leastGround, limits::mostGround)
        && between(scale.figureRatio, 1, limits::figures)
        && between(scale.unlinkedRound, seconds(1), seconds(86'400))
        && between(scale.stackAtTenYards.normal, 1, 10'000) && between(scale.stackAtTenYards.most, 1, 10'000)
        && between(scale.tightMovePercent, 0, 100);
}

bool isSound(const Fog &fog)
{
    if (!fog.isOn())
        return fog == Fog();
    return between(fog.cell, inches(0.0001), limits::tableSide) && between(fog.columns, 1, limits::fogCells)
        && between(fog.rows, 1, limits::fogCells)
        && std::ranges::adjacent_find(fog.edges, std::greater_equal()) == fog.edges.end()
        && (fog.edges.empty() || (fog.edges.front() >= 0 && fog.edges.back() < fog.columns * fog.rows));
}

bool isSound(const Backdrop &backdrop)
{
    return !backdrop.picture
        || (between(backdrop.pixelsAcross, 1, limits::pictureSide) && isNearTable(backdrop.corner)
            && between(backdrop.width, inches(0.001), limits::tableSide * 2)
            && between(backdrop.depth, inches(0.001), limits::tableSide * 2));
}

} // namespace sandtable
