#include "core/analysis/rating/worth.h"

#include "core/analysis/rating/monstermark.h"

#include <set>

namespace sandtable::rating {

namespace {

/// Wounds that it has brought from another battle count as those of this one do: in proportion.
double healthOf(const Creature &creature)
{
    return std::min(1.0, creature.ownHitPoints() / creature.hitDice.mean());
}

Creature healed(Creature creature)
{
    if (healthOf(creature) < 1)
        creature.hitPoints.reset();
    return creature;
}

void addTo(Worth &worth, const Creature &creature, double heads, const RatingOf &ratingOf)
{
    if (heads <= 0)
        return;
    const double health = healthOf(creature);
    const Rating *rating = health < 1 ? ratingOf(healed(creature)) : ratingOf(creature);
    const std::optional<double> ehd = rating && rating->ehd ? rating->ehd : listedRating(creature);
    worth.ehd +=
        heads * health * ehd.value_or(creature.hitDice.mean() / oneDie(creature.hitDice.sides).mean());
    worth.guessed = worth.guessed || !ehd;
}

Worth worthOf(const Unit &unit, double share, const RatingOf &ratingOf)
{
    Worth worth;
    addTo(worth, unit.creature, unit.count * share, ratingOf);
    for (const Creature &leader : unit.leaders)
        addTo(worth, leader, share, ratingOf);
    return worth;
}

void addShare(Worth &sum, const Worth &part, double share = 1)
{
    sum = {sum.ehd + (part.ehd * share), sum.monstermark + (part.monstermark * share),
           sum.guessed || part.guessed};
}

Worth lossOf(const Unit &unit, const Survivors &survivors, const RatingOf &ratingOf)
{
    Worth lost;
    const auto add = [&](const Creature &creature, int heads) {
        addTo(lost, creature, heads, ratingOf);
        // One that has no mark counts as if it could just be hit.
        Creature marked = creature;
        marked.armourClass = std::max(creature.armourClass, -1);
        lost.monstermark += heads > 0 ? heads * monstermarkOf(marked).value_or(0) : 0;
    };
    add(unit.creature, unit.count - survivors.figures);
    for (std::size_t i = 0; i < std::min(unit.leaders.size(), survivors.leaders.size()); ++i)
        add(unit.leaders[i], survivors.leaders[i].fell() || unit.departure == Departure::Captured ? 1 : 0);
    return lost;
}

} // namespace

std::map<SideId, Worth> worthBySide(const Battle &battle, const RatingOf &ratingOf)
{
    std::map<SideId, Worth> sides;
    for (const auto &[id, unit] : battle.units())
        addShare(sides[unit->side],
                 worthOf(*unit, unit->isGone() ? 0 : unit->left() / unit->total(), ratingOf));
    return sides;
}

std::map<SideId, Worth> spoilsBySide(const Battle &battle, const Outcome &outcome, const RatingOf &ratingOf)
{
    std::map<SideId, Worth> losses;
    std::map<SideId, double> strengths;
    double everyone = 0;
    for (const Survivors &survivors : outcome.survivors) {
        if (const Unit *unit = battle.unit(survivors.unit)) {
            addShare(losses[unit->side], lossOf(*unit, survivors, ratingOf));
            const double strength = worthOf(*unit, 1, ratingOf).ehd;
            strengths[unit->side] += strength;
            everyone += strength;
        }
    }
    std::map<SideId, Worth> spoils;
    for (const auto &[side, strength] : strengths) {
        for (const auto &[enemy, lost] : losses) {
            if (enemy != side && everyone > strengths[enemy])
                addShare(spoils[side], lost, strength / (everyone - strengths[enemy]));
        }
    }
    return spoils;
}

std::vector<Creature> kindsIn(const Battle &battle)
{
    std::vector<Creature> kinds;
    std::set<std::size_t> known;
    const auto add = [&](const Creature &creature) {
        if (known.insert(healthOf(creature) < 1 ? fingerprintOf(healed(creature)) : fingerprintOf(creature))
                .second)
            kinds.push_back(healed(creature));
    };
    for (const auto &[id, unit] : battle.units()) {
        if (unit->count > 0)
            add(unit->creature);
        std::ranges::for_each(unit->leaders, add);
    }
    return kinds;
}

} // namespace sandtable::rating
