#include "core/history/enlistment.h"

#include "core/base/tr.h"
#include "core/history/aftermath_deeds.h"
#include "core/history/deployment.h"

#include <ranges>

namespace sandtable {

namespace {

/// Without what belongs to one battle.
Unit offDuty(const Unit &unit)
{
    return {.id = unit.id,
            .side = unit.side,
            .name = unit.name,
            .creature = unit.creature,
            .count = unit.count,
            .leaders = unit.leaders,
            .colour = unit.colour,
            .portrait = unit.portrait,
            .shown = unit.shown,
            .notes = unit.notes,
            .ammunition = unit.ammunition,
            .traits = unit.traits};
}

SideId armyFor(Ledger &ledger, Campaign &campaign, Side side)
{
    if (const Side *army = named(ledger.armies, side.name))
        return army->id;
    side.id = {campaign.newSerial()};
    return ledger.armies.emplace_back(std::move(side)).id;
}

bool amountTo(const Units &counters, const Unit &troop)
{
    std::int64_t heads = 0;
    HitPoints officers;
    for (const Unit *counter : counters) {
        heads += counter->heads();
        std::ranges::for_each(counter->leaders,
                              [&](const Creature &leader) { officers += leader.ownHitPoints(); });
    }
    std::ranges::for_each(troop.leaders, [&](const Creature &leader) { officers -= leader.ownHitPoints(); });
    return heads == troop.heads() && officers == HitPoints()
        && counters.front()->creature.hitPoints == troop.creature.hitPoints;
}

/// What each outdated counter should be. One with no heads is to go.
std::vector<Unit> updates(const Campaign &campaign)
{
    const Battle &battle = campaign.history().battle();
    std::vector<Unit> updated;
    if (battle.round() > 0 || battle.progress().outcome)
        return updated;
    const std::map<TroopId, Units> counters =
        countersByTroop(battle, {*campaign.ledger, campaign.chapter().origin});
    for (const Troop &latest : campaign.ledger->troops) {
        // Another telling of a fight starts from where the first did.
        const Troop troop = troopBefore(latest, campaign.chapter().fight);
        const auto found = counters.find(troop.id);
        // One with no record is as it was raised, and any difference is the DM's own doing.
        if (found == counters.end() || (troop.record.empty() && !troop.disbanded))
            continue;
        const Unit now = troop.disbanded ? Unit{.count = 0} : standingOf(troop).unit;
        if (amountTo(found->second, now))
            continue;
        // A troop that has been split is gathered into its first counter.
        for (const Unit *counter : found->second) {
            Unit &unit = updated.emplace_back(*counter);
            const bool first = counter == found->second.front();
            unit.count = first ? now.count : 0;
            unit.leaders = first ? now.leaders : std::vector<Creature>();
            unit.creature.hitPoints = now.creature.hitPoints;
            unit.damage = {};
        }
    }
    return updated;
}

} // namespace

RollCall::RollCall(const Ledger &ledger, BattleId origin)
{
    for (const Troop &troop : ledger.troops) {
        m_troops.insert(troop.id);
        if (troop.raisedIn == origin)
            m_raised[{troop.raised.id, troop.raised.creature.name}] = troop.id;
    }
}

TroopId RollCall::troopOf(const Unit &unit) const
{
    if (m_troops.contains(unit.troop))
        return unit.troop;
    const auto raised = m_raised.find({unit.id, unit.creature.name});
    return raised == m_raised.end() ? TroopId() : raised->second;
}

Troop &raiseTroop(Ledger &ledger, Campaign &campaign, const Unit &unit)
{
    Unit raised = offDuty(unit);
    raised.side = armyFor(ledger, campaign, *campaign.history().battle().side(unit.side));
    return ledger.troops.emplace_back(
        Troop{{campaign.newSerial()}, std::move(raised), withId(ledger.chapters, campaign.current)->origin});
}

Deed enlist(UnitIds ids)
{
    return {Tr::tr("Enlist"), [ids = std::move(ids)](Ledger &ledger, Campaign &campaign) {
                const RollCall call(ledger, campaign.chapter().origin);
                for (const UnitId id : ids) {
                    if (const Unit *unit = campaign.history().battle().unit(id); unit && !call.troopOf(*unit))
                        raiseTroop(ledger, campaign, *unit);
                }
                // Those who join after the aftermath bring their losses too.
                const bool over =
                    campaign.chapter().accepted && campaign.history().battle().progress().outcome;
                return over ? acceptAftermath({}).run(ledger, campaign) : Status();
            }};
}

Action deployTroops(TroopIds ids, const Campaign &campaign)
{
    return [wanted = std::set(std::from_range, ids), ledger = campaign.ledger,
            chapter = campaign.chapter()](Edit &edit) -> Status {
        const std::map<TroopId, Units> present = countersByTroop(edit.battle(), {*ledger, chapter.origin});
        std::vector<Recruit> recruits;
        for (const Troop &troop : ledger->troops) {
            if (!wanted.contains(troop.id) || troop.disbanded || present.contains(troop.id))
                continue;
            Unit unit = standingOf(troopBefore(troop, chapter.fight)).unit;
            unit.side = unit.heads() > 0 ? sideFor(edit, *withId(ledger->armies, unit.side)) : SideId();
            if (unit.side)
                recruits.push_back({std::move(unit)});
        }
        if (recruits.empty())
            return Error{Tr::tr("Those are in this battle already, or have nobody left.")};
        deploy(edit, std::move(recruits));
        return {};
    };
}

UnitIds outdatedCounters(const Campaign &campaign)
{
    return updates(campaign) | std::views::transform(&Unit::id) | std::ranges::to<UnitIds>();
}

Action bringUpToDate(const Campaign &campaign)
{
    return [updated = updates(campaign)](Edit &edit) {
        QStringList names;
        for (const Unit &unit : updated) {
            names << unit.name;
            if (unit.heads() > 0)
                edit.put(unit);
            else
                edit.remove(unit.id);
        }
        edit.log({"updated", {{"unit", shortList(names)}}});
        edit.allowCrowding();
        return Status();
    };
}

std::map<TroopId, Units> countersByTroop(const Battle &battle, const RollCall &call)
{
    std::map<TroopId, Units> counters;
    for (const auto &[id, unit] : battle.units())
        counters[call.troopOf(*unit)].push_back(unit.get());
    counters.erase(TroopId());
    return counters;
}

} // namespace sandtable
