#include "core/history/army_deeds.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/history/unit_actions.h"

#include <ranges>

namespace sandtable {

namespace {

/// `change` is given each of those troops, and the date of the open battle.
Deed forEachTroop(QString label, const TroopIds &ids, std::function<Status(Troop &, const QString &)> change)
{
    return {std::move(label),
            [wanted = std::set(std::from_range, ids), change = std::move(change)](Ledger &ledger,
                                                                                  Campaign &campaign) {
                for (Troop &troop : ledger.troops) {
                    if (const Status status =
                            wanted.contains(troop.id) ? change(troop, campaign.chapter().date) : Status();
                        !status)
                        return status;
                }
                return Status();
            }};
}

/// Everyone whole, with their wounds kept apart in the line so that a rest can heal them.
Result<Service> joiningLine(const Troop &host, const Troop &joining)
{
    const Standing hurt = standingOf(joining);
    Troop rested = joining;
    rested.record.push_back({Service::Kind::Rested});
    Unit whole = standingOf(rested).unit;
    Unit wounded = hurt.unit;
    if (whole.count == 1 && !fightAlike(host.raised.creature, whole.creature)) {
        whole = asLeaderIfAlone(whole);
        wounded = asLeaderIfAlone(wounded);
    }
    if (whole.count > 0 && !fightAlike(host.raised.creature, whole.creature))
        return Error{Tr::tr("%1 and %2 have different statistics, so they cannot merge. Only a single figure "
                            "can join as a leader.")
                         .arg(host.raised.name, whole.name)};

    Service line{.kind = Service::Kind::Joined,
                 .title = whole.name,
                 .figures = whole.count,
                 .prisoners = hurt.prisoners,
                 .healthPercent = hurt.healthPercent,
                 .newLeaders = whole.leaders,
                 .joiner = joining.id};
    for (std::size_t i = 0; i < whole.leaders.size(); ++i)
        line.fates.push_back({whole.leaders[i].name,
                              whole.leaders[i].ownHitPoints() - wounded.leaders.at(i).ownHitPoints(),
                              whole.leaders[i].ownHitPoints()});
    return line;
}

} // namespace

Deed restTroops(const TroopIds &ids)
{
    return forEachTroop(Tr::tr("Heal"), ids, [](Troop &troop, const QString &date) {
        if (const Standing standing = standingOf(troop); standing.healthPercent < 100 || standing.leadersHurt)
            troop.record.push_back({.kind = Service::Kind::Rested, .date = date});
        return Status();
    });
}

Deed recruit(TroopId id, int figures)
{
    return forEachTroop(Tr::tr("Recruit"), {id}, [figures](Troop &troop, const QString &date) -> Status {
        if (troop.raised.count == 0)
            return Error{Tr::tr("%1 is a party of heroes, and has no rank and file to recruit for.")
                             .arg(troop.raised.name)};
        if (standingOf(troop).unit.count + figures > limits::figures)
            return Error{Tr::tr("A counter holds at most %1 figures.").arg(limits::figures)};
        troop.record.push_back({.kind = Service::Kind::Recruited, .date = date, .figures = figures});
        return {};
    });
}

Deed ransomPrisoners(const TroopIds &ids)
{
    return forEachTroop(Tr::tr("Get prisoners back"), ids, [](Troop &troop, const QString &date) {
        if (const int held = standingOf(troop).prisoners; held > 0)
            troop.record.push_back(
                {.kind = Service::Kind::Ransomed, .date = date, .figures = held, .prisoners = -held});
        return Status();
    });
}

Deed mergeTroops(TroopIds ids)
{
    return {Tr::tr("Merge"), [ids = std::move(ids)](Ledger &ledger, Campaign &campaign) -> Status {
                TroopIds ordered = ids;
                std::ranges::stable_partition(
                    ordered, [&](TroopId id) { return withId(ledger.troops, id)->raised.count > 1; });
                if (ordered.size() < 2 || std::ranges::any_of(ordered, [&](TroopId id) {
                        return withId(ledger.troops, id)->disbanded;
                    }))
                    return Error{Tr::tr("Select two or more units that are not disbanded.")};
                Troop &host = *withId(ledger.troops, ordered.front());
                for (const TroopId id : ordered | std::views::drop(1)) {
                    Troop &joining = *withId(ledger.troops, id);
                    Result<Service> line = joiningLine(host, joining);
                    if (!line)
                        return line.error();
                    line->date = campaign.chapter().date;
                    host.record.push_back(std::move(*line));
                    joining.disbanded = true;
                }
                return std::ssize(standingOf(host).unit.leaders) > limits::listEntries
                    ? Error{Tr::tr("A unit has at most %1 leaders.").arg(limits::listEntries)}
                    : Status();
            }};
}

Deed disband(const TroopIds &ids)
{
    return forEachTroop(Tr::tr("Disband"), ids, [](Troop &troop, const QString &) {
        troop.disbanded = true;
        return Status();
    });
}

Deed renameTroop(TroopId id, QString name)
{
    return forEachTroop(Tr::tr("Rename"), {id}, [name = std::move(name)](Troop &troop, const QString &) {
        troop.raised.name = name;
        return name.isEmpty() ? Error{Tr::tr("It needs a name."), "name"} : Status();
    });
}

void passOnLosses(Ledger &ledger)
{
    // Each pass carries them one merger further.
    bool changed = true;
    for (std::size_t pass = 0; changed && pass < ledger.troops.size(); ++pass) {
        changed = false;
        for (Troop &host : ledger.troops) {
            for (Service &service : host.record) {
                const Troop *joining = service.joiner ? withId(ledger.troops, service.joiner) : nullptr;
                if (Result<Service> line = joining ? joiningLine(host, *joining) : Error()) {
                    line->date = service.date;
                    changed = std::exchange(service, *line) != *line || changed;
                }
            }
        }
    }
}

} // namespace sandtable
