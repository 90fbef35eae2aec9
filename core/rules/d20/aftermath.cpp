#include "core/rules/d20/aftermath.h"

#include "core/base/tr.h"
#include "core/model/edit.h"
#include "core/rules/d20/morale.h"
#include "core/rules/d20/procedures.h"

namespace sandtable::d20 {

namespace {

enum class Method { Quick, Detailed };

constexpr int mostDetailedDice = 100'000;

std::vector<LeaderFate> fatesOf(const Unit &unit, const WoundShares &shares)
{
    std::vector<LeaderFate> fates;
    fates.reserve(unit.leaders.size());
    for (const Creature &leader : unit.leaders)
        fates.push_back({leader.name, shares.leaders.at(fates.size()), leader.ownHitPoints()});
    return fates;
}

Survivors quickSurvivors(const Unit &unit)
{
    const WoundShares shares = shareWounds(unit, unit.damage);
    Survivors survivors{.unit = unit.id, .leaders = fatesOf(unit, shares)};
    if (unit.count == 0 || unit.destroyed())
        return survivors;
    const double left = std::max(0.0, 1 - (shares.followers / (unit.hitPointsEach() * unit.count)));
    // A lone creature that was never destroyed is hurt, not dead.
    survivors.figures = std::max(qRound(left * unit.count), left > 0 ? 1 : 0);
    survivors.healthPercent = std::max(1, qRound(left * 100));
    return survivors;
}

/// What those who outlive that wound have left, on average. They are the stronger ones.
int healthOfTheLiving(const Creature &creature, HitPoints wound)
{
    const Distribution own = creature.hitPoints ? certainly(std::llround(creature.hitPoints->units()))
                                                : totalOf(creature.hitDice.roll(), certainly(1));
    double had = 0;
    double left = 0;
    for (auto points = own.upper_bound(static_cast<std::int64_t>(wound.units())); points != own.end();
         ++points) {
        had += points->second * static_cast<double>(points->first);
        left += points->second * (static_cast<double>(points->first) - wound.units());
    }
    return had > 0 ? std::max(1, qRound(100 * left / had)) : 1;
}

Survivors detailedSurvivors(Roller &roller, const Unit &unit)
{
    Survivors survivors = quickSurvivors(unit);
    if (unit.damage < hitDie || unit.total() > hitDie * mostDetailedDice)
        return survivors;
    const int total =
        roller.total({qRound(unit.damage / hitDie), 8}, Tr::tr("the losses of %1").arg(unit.name));
    const WoundShares shares = shareWounds(unit, hitPoints(total));
    survivors.leaders = fatesOf(unit, shares);
    if (unit.count == 0)
        return survivors;

    // A figure lives if its own hit points are more than its share.
    const HitPoints each = shares.followers / unit.count;
    int living = each < unit.hitPointsEach() ? unit.count : 0;
    if (!unit.creature.hitPoints && each >= hitPoints(1))
        living =
            roller.successes(unit.count, unit.creature.hitDice.roll(), static_cast<int>(each.units()) + 1,
                             Tr::tr("the hit points of %1").arg(unit.name));
    survivors.healthPercent = healthOfTheLiving(unit.creature, each);
    survivors.stragglers = living - survivors.figures;
    survivors.figures = living;
    return survivors;
}

} // namespace

WoundShares shareWounds(const Unit &unit, HitPoints total)
{
    HitPoints leaderDice;
    for (const Creature &leader : unit.leaders)
        leaderDice += leader.hitDice.mean();
    const HitPoints byHeads = unit.hitPointsEach() * unit.heads();
    const HitPoints against = unit.count > 0 && leaderDice <= byHeads ? byHeads : unit.total();
    WoundShares shares{{}, total};
    // No leader can take more than he has, so the rest falls on the followers.
    for (const Creature &leader : unit.leaders)
        shares.followers -= shares.leaders.emplace_back(
            std::min(total.scaled(leader.hitDice.mean() / against), leader.ownHitPoints()));
    return shares;
}

SideId lastSideStanding(const Battle &battle)
{
    return sandtable::lastSideStanding(battle, isFleeing);
}

Survivors survivorsOf(Edit & /*edit*/, const Unit &unit)
{
    return quickSurvivors(unit);
}

Result<Preparation> prepareEnd(const Situation &situation, Form &form)
{
    const SideId victor = chooseVictor(form, situation.battle, lastSideStanding(situation.battle));
    Method method = Method::Quick;
    form.option("method", Tr::tr("Survivors"), method,
                {{"quick", Tr::tr("Quick")}, {"detailed", Tr::tr("Detailed")}});
    if (method == Method::Quick)
        return ending(
            victor, survivorsOf,
            Tr::tr("The share of hit dice left is the share of figures left, and of their hit points."));
    Preparation detailed = ending(
        victor, [](Edit &edit, const Unit &unit) { return detailedSurvivors(edit.dice(), unit); },
        Tr::tr("The hit dice lost are rolled, and spread evenly over the figures."));
    detailed.rolls = true;
    return detailed;
}

} // namespace sandtable::d20
