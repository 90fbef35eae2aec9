#include "core/history/aftermath_deeds.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/history/army_deeds.h"

#include <ranges>

namespace sandtable {

namespace {

/// Sums what became of the counters of one troop.
struct Reckoning
{
    Service service;
    double living = 0;
    double health = 0;

    void add(const Unit &unit, const Survivors &survivors)
    {
        service.figures =
            std::max(service.figures - std::max(0, unit.count - survivors.figures), -limits::figures);
        service.prisoners = std::min(service.prisoners + survivors.prisoners, -service.figures);
        service.fates.append_range(survivors.leaders);
        living += survivors.figures;
        health += static_cast<double>(survivors.figures) * survivors.healthPercent;
        service.healthPercent = living > 0 ? qRound(health / living) : 100;
    }
};

bool isLineOf(const Service &service, BattleId fight)
{
    return service.kind == Service::Kind::Fought && service.fight == fight;
}

/// A line that is replaced keeps its place, so that a later rest still heals its wounds.
void record(Troop &troop, BattleId fight, const Service *service)
{
    const auto line =
        std::ranges::find_if(troop.record, [fight](const Service &each) { return isLineOf(each, fight); });
    if (line != troop.record.end() && service)
        *line = *service;
    else if (line != troop.record.end())
        troop.record.erase(line);
    else if (service)
        troop.record.push_back(*service);
}

bool everHad(const History &history, UnitId id)
{
    return history.battle().unit(id)
        || std::ranges::any_of(history.steps() | std::views::take(history.done()),
                               [id](const Step &step) { return step.change.units.contains(id); });
}

/// Troops that came out of another telling of this fight may have been split or joined differently there.
void raiseAfresh(Ledger &ledger, const Chapter &chapter, const History &history)
{
    const auto beganHere = [&](const Troop &troop) {
        return troop.raisedIn == chapter.origin && !troop.record.empty()
            && isLineOf(troop.record.front(), chapter.fight);
    };
    const std::map<TroopId, Units> counters = countersByTroop(history.battle(), {ledger, chapter.origin});
    std::erase_if(ledger.troops, [&](const Troop &troop) {
        return beganHere(troop) && troop.record.size() == 1 && !troop.disbanded
            && !counters.contains(troop.id) && !everHad(history, troop.raised.id);
    });
    for (Troop &troop : ledger.troops) {
        const auto found = counters.find(troop.id);
        if (found == counters.end() || !beganHere(troop))
            continue;
        Unit &whole = troop.raised;
        whole.count = 0;
        whole.leaders.clear();
        for (const Unit *part : found->second) {
            whole.count = std::min(whole.count + part->count, limits::figures);
            whole.leaders.append_range(part->leaders);
        }
    }
}

bool anyoneComesBack(const Survivors &survivors)
{
    return survivors.figures + survivors.prisoners > 0
        || !std::ranges::all_of(survivors.leaders, &LeaderFate::fell);
}

void recordAll(Ledger &ledger, Campaign &campaign, const Outcome &outcome, const std::set<SideId> &enlisting)
{
    const Battle &battle = campaign.history().battle();
    const Chapter &chapter = *withId(ledger.chapters, campaign.current);
    const RollCall call(ledger, chapter.origin);
    std::map<TroopId, Reckoning> reckonings;
    const Reckoning blank{{.fight = chapter.fight, .title = battle.setup().name, .date = chapter.date}};
    for (const Survivors &survivors : outcome.survivors) {
        const Unit *unit = battle.unit(survivors.unit);
        TroopId troop = unit ? call.troopOf(*unit) : TroopId();
        if (unit && !troop && enlisting.contains(unit->side) && anyoneComesBack(survivors))
            troop = raiseTroop(ledger, campaign, *unit).id;
        if (troop)
            reckonings.try_emplace(troop, blank).first->second.add(*unit, survivors);
    }
    for (Troop &troop : ledger.troops) {
        const auto found = reckonings.find(troop.id);
        record(troop, chapter.fight, found == reckonings.end() ? nullptr : &found->second.service);
    }
}

} // namespace

std::optional<QString> rivalTelling(const Campaign &campaign)
{
    const Chapter &open = campaign.chapter();
    if (open.accepted)
        return {};
    for (const Troop &troop : campaign.ledger->troops) {
        const auto line = std::ranges::find_if(
            troop.record, [&](const Service &each) { return isLineOf(each, open.fight); });
        if (line != troop.record.end())
            return line->title;
    }
    return {};
}

Deed acceptAftermath(Acceptance acceptance)
{
    return {Tr::tr("Accept the aftermath"),
            [acceptance = std::move(acceptance)](Ledger &ledger, Campaign &campaign) -> Status {
                const std::optional<Outcome> &outcome = campaign.history().battle().progress().outcome;
                if (!outcome)
                    return Error{Tr::tr("The battle has not ended.")};
                Chapter &chapter = *withId(ledger.chapters, campaign.current);
                if (acceptance.furtherFight && chapter.sharesLosses)
                    return Error{
                        Tr::tr("The two battles share their first losses, which would be counted twice.")};
                if (acceptance.furtherFight)
                    chapter.fight = {campaign.newSerial()};
                for (Chapter &each : ledger.chapters)
                    each.accepted = each.fight == chapter.fight ? &each == &chapter : each.accepted;
                raiseAfresh(ledger, chapter, campaign.history());
                recordAll(ledger, campaign, *outcome, acceptance.enlisting);
                passOnLosses(ledger);
                return {};
            }};
}

Action amendAftermath(Outcome outcome)
{
    return [outcome = std::move(outcome)](Edit &edit) -> Status {
        for (const Survivors &survivors : outcome.survivors) {
            if (const Unit *unit = edit.battle().unit(survivors.unit);
                unit && survivors.figures + survivors.prisoners > unit->count)
                return Error{
                    Tr::tr("%1 had only %n figure(s) to come back or be taken.", nullptr, unit->count)
                        .arg(unit->name)};
        }
        Progress progress = edit.battle().progress();
        progress.outcome = outcome;
        edit.put(std::move(progress));
        edit.log({"aftermath-amended"});
        return {};
    };
}

} // namespace sandtable
