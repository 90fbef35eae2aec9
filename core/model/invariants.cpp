#include "core/model/invariants.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/model/soundness.h"

#include <set>

namespace sandtable {

namespace {

Error outOfRange(const QString &what)
{
    return {Tr::tr("%1 has a figure or a list that is out of range.").arg(what)};
}

Status checkUnit(const Battle &battle, const Unit &unit)
{
    if (!isName(unit.name))
        return Error{Tr::tr("A counter needs a name."), "name"};
    if (!battle.side(unit.side))
        return Error{Tr::tr("%1 belongs to no side.").arg(unit.name)};
    if (!between(unit.count, 0, limits::figures) || unit.heads() < 1)
        return Error{
            Tr::tr("%1 must have from 1 to %2 figures.").arg(unit.name, QString::number(limits::figures)),
            "count"};
    if (unit.block.figures > limits::blockFigures)
        return Error{
            Tr::tr("%1 would be a block of %2 figures, and the most is %3. Make it several units.")
                .arg(unit.name, QString::number(unit.block.figures), QString::number(limits::blockFigures)),
            "count"};
    if (!between(unit.pose.at.x, {}, battle.setup().width)
        || !between(unit.pose.at.y, {}, battle.setup().depth))
        return Error{Tr::tr("%1 would be off the table.").arg(unit.name)};
    // Each counter's load depends on all that touch it, so a heap costs its square.
    if (std::ssize(battle.around(unit.pose.at)) > limits::countersOnOneSpot)
        return Error{Tr::tr("More than %1 counters would lie on one spot.").arg(limits::countersOnOneSpot)};
    return isSound(unit) && between(unit.id.value, 1, battle.progress().lastSerial) ? Status()
                                                                                    : outOfRange(unit.name);
}

Status checkSide(const Battle &battle, const Side &side)
{
    if (!isName(side.name) || !isColour(side.colour))
        return Error{Tr::tr("A side needs a name and a colour.")};
    return between(side.id.value, 1, battle.progress().lastSerial) ? Status() : outOfRange(side.name);
}

Status checkArea(const Battle &battle, const Area &area)
{
    const bool sound = isSound(area.spell) && isNearTable(area.origin) && isPath(area.path)
        && isRounds(area.strikesInRound) && isRounds(area.lastRound)
        && between(area.id.value, 1, battle.progress().lastSerial);
    return sound ? Status() : outOfRange(area.spell.name);
}

Status checkFeature(const Battle &battle, const Feature &feature)
{
    const bool sound = isPath(feature.points) && feature.points.size() >= leastPointsOf(feature.kind)
        && between(feature.width, Length::fromRaw(1), limits::tableSide * 100)
        && between(feature.contours, 1, limits::contours)
        && between(feature.frontage, limits::leastGround, limits::mostGround)
        && between(feature.depth, limits::leastGround, limits::mostGround)
        && between(feature.structure, 1, limits::structurePoints)
        && between(feature.damage, 0, feature.structure - 1)
        && (!feature.open || feature.kind == Terrain::Gate)
        && (feature.kind != Terrain::Label || isName(feature.text))
        && between(feature.id.value, 1, battle.progress().lastSerial);
    return sound ? Status() : outOfRange(nameOf(feature.kind));
}

Status checkSetup(const Setup &setup)
{
    if (!between(setup.width, inches(2), limits::tableSide)
        || !between(setup.depth, inches(2), limits::tableSide))
        return Error{
            Tr::tr("The table would be %1 by %2. Each side must be from 2″ to %3.")
                .arg(inchesText(setup.width), inchesText(setup.depth), inchesText(limits::tableSide))};
    if (setup.scale.stackAtTenYards.most < setup.scale.stackAtTenYards.normal)
        return Error{Tr::tr("A tight stack cannot hold fewer men than a normal one."), "stack_max"};
    if (!isSound(setup.fog) || !isSound(setup.backdrop))
        return outOfRange(Tr::tr("The fog or the map picture"));
    const bool sound = isSound(setup.scale) && between(setup.gridSquare, inches(0.1), inches(100));
    return sound ? Status() : outOfRange(Tr::tr("The scale or grid"));
}

Status checkProgress(const Progress &progress)
{
    const auto isDie = [](const RealDie &die) {
        return between<qsizetype>(std::ssize(die.counts), 2, limits::dieSides)
            && std::ranges::all_of(die.counts, [](int count) { return between(count, 0, limits::tally); });
    };
    const bool sound = between(progress.round, 0, limits::rounds)
        && between(progress.clock, {}, seconds(1e12)) && between(progress.lastSerial, 0, 2'000'000'000)
        && std::ranges::all_of(progress.realDice, isDie)
        && (!progress.outcome || std::ranges::all_of(progress.outcome->survivors, [](const Survivors &each) {
                           return isSound(each);
                       }));
    return sound ? Status() : outOfRange(Tr::tr("The round, clock or dice tally"));
}

Status checkTroop(const Ledger &ledger, const Troop &troop)
{
    const Unit &unit = troop.raised;
    const bool sound = checkLoneUnit(unit) && withId(ledger.armies, unit.side)
        && std::ranges::all_of(troop.record, [](const Service &service) { return isSound(service); });
    return sound ? Status() : outOfRange(unit.name);
}

template <class T>
Status checkOwnRecords(const std::vector<T> &records)
{
    if (std::ssize(records) > limits::ownRecords)
        return Error{Tr::tr("A campaign holds at most %1 creatures of your own, and as many templates.")
                         .arg(limits::ownRecords)};
    for (const T &record : records) {
        if (!isName(record.name) || !isSound(record))
            return record.name.isEmpty() ? Error{Tr::tr("It needs a name."), "name"}
                                         : outOfRange(record.name);
    }
    return {};
}

template <class T>
bool haveOwnIds(const std::vector<T> &records, int lastSerial)
{
    std::set<int> ids;
    return std::ranges::all_of(records, [&](const T &record) {
        return between(record.id.value, 1, lastSerial) && ids.insert(record.id.value).second;
    });
}

template <class T, class Check>
Status checkEach(const Battle &battle, const Deltas<T> &deltas, Check check)
{
    for (const auto &[id, delta] : deltas) {
        if (const Status status = delta.after ? check(battle, *delta.after) : Status(); !status)
            return status;
    }
    return {};
}

/// Only these changes can break a unit that they do not touch.
bool reachesEveryUnit(const Change &change)
{
    const auto &[before, after] = change.setup;
    return (before && after && (after->width < before->width || after->depth < before->depth))
        || std::ranges::any_of(change.sides, [](const auto &entry) { return !entry.second.after; });
}

} // namespace

Error tooManyCounters()
{
    return Error{Tr::tr("A battle holds at most %1 counters.").arg(limits::counters)};
}

Status checkSideCount(const Battle &battle)
{
    if (!between<qsizetype>(std::ssize(battle.sides()), 1, limits::sides))
        return Error{Tr::tr("A battle has from 1 to %1 sides.").arg(limits::sides), "side"};
    return {};
}

Status checkInvariants(const Battle &battle, const Change &change)
{
    if (std::ssize(battle.units()) > limits::counters)
        return tooManyCounters();
    if (std::ssize(battle.terrain()) > limits::features)
        return Error{Tr::tr("A battle holds at most %1 pieces of terrain.").arg(limits::features)};
    for (const Status &status :
         {checkSideCount(battle), checkSetup(battle.setup()), checkProgress(battle.progress()),
          checkEach(battle, change.sides, checkSide), checkEach(battle, change.units, checkUnit),
          checkEach(battle, change.areas, checkArea), checkEach(battle, change.terrain, checkFeature)}) {
        if (!status)
            return status;
    }
    if (reachesEveryUnit(change)) {
        for (const auto &[id, unit] : battle.units()) {
            if (const Status status = checkUnit(battle, *unit); !status)
                return status;
        }
    }
    return {};
}

Status checkLedger(const Ledger &ledger, int lastSerial)
{
    if (!between<qsizetype>(std::ssize(ledger.chapters), 1, limits::battles))
        return Error{Tr::tr("A campaign has from 1 to %1 battles.").arg(limits::battles)};
    if (std::ssize(ledger.troops) > limits::counters || std::ssize(ledger.armies) > limits::battles)
        return Error{Tr::tr("The standing armies are at most %1, with %2 units in all.")
                         .arg(limits::battles)
                         .arg(limits::counters)};
    const auto isArmy = [](const Side &army) { return isName(army.name) && isColour(army.colour); };
    if (!between(lastSerial, 1, 2'000'000'000) || !haveOwnIds(ledger.chapters, lastSerial)
        || !haveOwnIds(ledger.armies, lastSerial) || !haveOwnIds(ledger.troops, lastSerial)
        || !std::ranges::all_of(ledger.armies, isArmy))
        return outOfRange(Tr::tr("The list of battles or of armies"));
    for (const Troop &troop : ledger.troops) {
        if (const Status status = checkTroop(ledger, troop); !status)
            return status;
    }
    const Status creatures = checkOwnRecords(ledger.creatures);
    return creatures ? checkOwnRecords(ledger.spells) : creatures;
}

Status checkLoneUnit(const Unit &unit)
{
    const bool sound =
        isName(unit.name) && between(unit.count, 0, limits::figures) && unit.heads() > 0 && isSound(unit);
    return sound ? Status() : outOfRange(unit.name);
}

} // namespace sandtable
