#include "core/model/ledger.h"

#include "core/base/limits.h"
#include "core/base/names.h"
#include "core/base/tr.h"

#include <set>

namespace sandtable {

namespace {

struct Officer
{
    Creature creature;
    HitPoints wounds = {};
};

struct Tally
{
    std::int64_t figures = 0;
    std::int64_t prisoners = 0;
    double health = 1;
    std::vector<Officer> officers = {};

    void fight(const Service &service);
    void takeIn(const Service &service);
};

void Tally::fight(const Service &service)
{
    figures = std::max<std::int64_t>(0, figures + service.figures);
    health *= service.healthPercent / 100.0;
    // Namesakes take their fates in order.
    std::vector<LeaderFate> fates = service.fates;
    std::vector<Officer> living;
    for (Officer &officer : officers) {
        const auto fate = std::ranges::find(fates, officer.creature.name, &LeaderFate::name);
        const bool fell = fate != fates.end() && fate->fell();
        if (fate != fates.end()) {
            officer.wounds += fate->wounds;
            fates.erase(fate);
        }
        if (!fell)
            living.push_back(std::move(officer));
    }
    officers = std::move(living);
}

void Tally::takeIn(const Service &service)
{
    const std::int64_t coming = service.kind == Service::Kind::Ransomed
        ? std::min<std::int64_t>(service.figures, prisoners)
        : service.figures;
    if (coming > 0)
        health = std::lerp(health, service.healthPercent / 100.0,
                           static_cast<double>(coming) / static_cast<double>(figures + coming));
    figures = std::clamp<std::int64_t>(figures + coming, 0, limits::figures);
    for (const Creature &leader : service.newLeaders)
        officers.push_back({leader});
    // Those who join bring their wounds.
    fight({.fates = service.fates});
}

void weaken(Creature &creature, HitPoints left)
{
    if (left < creature.ownHitPoints())
        creature.hitPoints = std::max(left, hitPoints(0.1));
}

QString fightText(const Service &service)
{
    QStringList parts = {service.figures < 0 ? Tr::tr("lost %n figure(s)", nullptr, -service.figures)
                                             : Tr::tr("lost nobody")};
    if (service.prisoners > 0)
        parts << Tr::tr("%1 of them taken prisoner").arg(service.prisoners);
    if (service.healthPercent < 100)
        parts << Tr::tr("the rest at %1%").arg(service.healthPercent);
    for (const LeaderFate &fate : service.fates) {
        if (fate.wounds >= hitPoints(0.5) || fate.fell())
            parts << (fate.fell() ? Tr::tr("%1 fell") : Tr::tr("%1 wounded")).arg(fate.name);
    }
    return Tr::tr("%1: %2.").arg(service.title, parts.join(", "));
}

} // namespace

Standing standingOf(const Troop &troop)
{
    Tally tally{troop.raised.count};
    for (const Creature &leader : troop.raised.leaders)
        tally.officers.push_back({leader});
    for (const Service &service : troop.record) {
        if (service.kind == Service::Kind::Fought) {
            tally.fight(service);
        } else if (service.kind == Service::Kind::Rested) {
            tally.health = 1;
            std::ranges::for_each(tally.officers, [](Officer &officer) { officer.wounds = {}; });
        } else {
            tally.takeIn(service);
        }
        tally.prisoners = std::clamp<std::int64_t>(tally.prisoners + service.prisoners, 0, limits::figures);
    }

    Standing standing{troop.raised, tally.figures > 0 ? std::max(1, qRound(tally.health * 100)) : 100,
                      static_cast<int>(tally.prisoners)};
    Unit &unit = standing.unit;
    unit.id = {};
    unit.troop = troop.id;
    unit.count = static_cast<int>(tally.figures);
    weaken(unit.creature, unit.hitPointsEach().scaled(standing.healthPercent / 100.0));
    unit.leaders.clear();
    for (const auto &[leader, wounds] : tally.officers) {
        weaken(unit.leaders.emplace_back(leader), leader.ownHitPoints() - wounds);
        standing.leadersHurt = standing.leadersHurt || wounds > HitPoints();
    }
    return standing;
}

QString serviceText(const Service &service)
{
    switch (service.kind) {
    case Service::Kind::Fought:
        return fightText(service);
    case Service::Kind::Rested:
        return Tr::tr("Rested, and healed.");
    case Service::Kind::Recruited:
        return Tr::tr("Took on %n recruit(s).", nullptr, service.figures);
    case Service::Kind::Joined:
        return Tr::tr("Joined by %1, with %n figure(s).", nullptr,
                      service.figures + static_cast<int>(service.newLeaders.size()))
            .arg(service.title);
    case Service::Kind::Ransomed:
        break;
    }
    return Tr::tr("Got back %n prisoner(s).", nullptr, service.figures);
}

QString ownGroup()
{
    return Tr::tr("Your own");
}

Library libraryFor(const Ledger &ledger, Library shipped)
{
    std::vector<Creature> all = ledger.creatures;
    std::set<QString> own;
    for (Creature &creature : all) {
        creature.group = ownGroup();
        own.insert(inEnglish(creature.name).toCaseFolded());
    }
    std::ranges::copy_if(shipped.creatures, std::back_inserter(all), [&](const Creature &creature) {
        return own.empty() || !own.contains(inEnglish(creature.name).toCaseFolded());
    });
    shipped.creatures = std::move(all);
    shipped.ownSpells = ledger.spells;
    return shipped;
}

Troop troopBefore(Troop troop, BattleId fight)
{
    troop.record.erase(std::ranges::find(troop.record, fight, &Service::fight), troop.record.end());
    return troop;
}

} // namespace sandtable
