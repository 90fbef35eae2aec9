#include "core/rules/d20/strike.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/model/disclosure.h"
#include "core/rules/d20/hit_table.h"
#include "core/rules/d20/phrases.h"
#include "core/rules/d20/strength.h"

#include <span>

namespace sandtable::d20 {

namespace {

constexpr HitPoints halfPoint = hitPoints(0.5);

/// Past a thousand dice their average stands in, for the odds and the roll alike.
bool rollsDamage(const Volley &volley, DamageLevel level)
{
    std::int64_t dice = 0;
    for (const Dice each : volley.damage)
        dice += std::int64_t{each.count} * volley.mass.figures;
    return level == DamageLevel::Rolled && dice > 0 && dice <= 1000;
}

bool isTooManyDice(const Volley &volley, DamageLevel level)
{
    return level == DamageLevel::Rolled && volley.damage.front().count > 0 && !rollsDamage(volley, level);
}

HitPoints meanOfHit(const Volley &volley)
{
    HitPoints mean;
    for (const Dice dice : volley.damage)
        mean += dice.mean();
    return mean;
}

/// Weapons that a creature uses one after another, so many times a round.
struct Blows
{
    std::span<const Weapon> weapons;
    double timesEach;
    Terms terms;
};

std::vector<Blows> blowsOf(const Creature &creature, const Creature &foe)
{
    Terms terms;
    add(terms, creature.edge.name.isEmpty() ? Phrase{"modifier"} : verbatim(creature.edge.name),
        -creature.edge.toHit);
    const std::span<const Weapon> routine = creature.routine;
    const auto usual = static_cast<double>(creature.routinesARound);
    const bool weakFoe = foe.calling == Calling::ManAtArms || foe.hitDice.underOne();
    if (creature.calling != Calling::Fighter || !weakFoe || routine.empty())
        return {{routine, usual, terms}};
    // An attack for each level, but only with his own weapon, which comes first: not with his horse's hooves.
    return {{routine.first(1), std::max<double>(usual, creature.hitDice.dice), terms},
            {routine.subspan(1), usual, terms}};
}

std::vector<Blows> shotsOf(const Creature &creature, const Striker &striker)
{
    if (!creature.missile)
        return {};
    const std::optional<Terms> terms = striker.rangeTerms(*creature.missile);
    if (!terms)
        return {};
    return {{{&*creature.missile, 1}, creature.missile->rate.units(), *terms}};
}

Terms termsOf(const Rulings &rulings, const Striker &striker, const Creature &creature, const Unit &target,
              const Terms &own)
{
    const int armour = target.creature.armourClass;
    Terms terms = {{{"thac0"}, rulings.thac0(creature)}, {{"armour-of", {{"ac", armour}}}, -armour}};
    terms.append_range(own);
    addConditions(terms, *striker.unit, &Condition::toHit, -1);
    for (const Condition &condition : target.conditions)
        add(terms, {"target-is", {{"name", condition.name}}}, -condition.exposure);
    terms.append_range(striker.terms);
    return terms;
}

void addVolley(Strike &strike, Volley volley)
{
    const auto same = std::ranges::find_if(strike.volleys, [&](const Volley &other) {
        return other.place == volley.place && other.weapon == volley.weapon && other.terms == volley.terms
            && other.damage == volley.damage && other.mass.figures + volley.mass.figures <= limits::figures;
    });
    if (same == strike.volleys.end()) {
        strike.volleys.push_back(std::move(volley));
        return;
    }
    same->mass.figures += volley.mass.figures;
    if (!same->who.contains(volley.who.front()))
        same->who << volley.who;
}

void addRoutine(Strike &strike, Volley volley, std::span<const Weapon> routine, bool large, bool merge)
{
    QStringList names;
    for (const Weapon &weapon : routine) {
        names << weapon.name;
        volley.damage.push_back(weapon.damageAgainst(large));
        if (merge && &weapon != &routine.back())
            continue;
        volley.weapon = names.join(" + ");
        addVolley(strike, volley);
        names.clear();
        volley.damage.clear();
        ++volley.place;
    }
}

/// In half hit points, which hold any average exactly.
Distribution damageOdds(const Volley &volley, const Distribution &hits, DamageLevel level)
{
    if (!rollsDamage(volley, level))
        return mapped(
            hits, [each = meanOfHit(volley).raw() / halfPoint.raw()](std::int64_t n) { return n * each; });
    Distribution points;
    if (volley.damage.size() == 1) {
        points = totalOf(volley.damage.front(), hits);
    } else {
        for (const auto &[count, chance] : hits) {
            Distribution part = certainly(0);
            for (const Dice dice : volley.damage)
                part = sumOf(part, totalOf(dice, certainly(count)));
            mixIn(points, part, chance);
        }
    }
    return mapped(points, [](std::int64_t n) { return 2 * std::max<std::int64_t>(n, 0); });
}

HitPoints rollDamage(Edit &edit, const Strike &strike, const Volley &volley, int hits)
{
    if (hits > 0 && isTooManyDice(volley, strike.level))
        edit.log({"damage-averaged"}, strike.units);
    if (hits == 0 || !rollsDamage(volley, strike.level))
        return meanOfHit(volley) * hits;
    int points = 0;
    for (const Dice dice : volley.damage) {
        const int rolled =
            edit.dice().total(dice.times(hits), Tr::tr("damage by %1").arg(shortList(volley.who)));
        edit.log({"damage-rolled", {{"dice", dice.times(hits).text()}, {"roll", rolled}}}, strike.units);
        points += rolled;
    }
    return hitPoints(std::max(points, 0));
}

/// The dice are thrown in the open. What they needed is told only if both sides' statistics are known.
void tellOfStrike(Edit &edit, const Strike &strike, const Unit &target, int hits,
                  const std::vector<int> &dice)
{
    const Battle &battle = edit.battle();
    // With those who fall as they strike.
    Units strikers;
    for (const UnitId id : strike.units)
        strikers.push_back(battle.unit(id));
    const Units seen = seenAmong(battle, strikers);
    if (strike.volleys.empty() || seen.empty() || !isSeen(battle, target))
        return;
    Phrase phrase{"told-strike",
                  {{"unit", knownNames(battle, seen)},
                   {"target", knownName(battle, target)},
                   {"hits", Phrase{"hits", {{"n", hits}}}}}};
    const int need = strike.volleys.front().mass.need;
    if (isOpen(battle, target)
        && std::ranges::all_of(strikers, [&](const Unit *unit) { return isOpen(battle, *unit); })
        && std::ranges::all_of(strike.volleys,
                               [need](const Volley &volley) { return volley.mass.need == need; })) {
        phrase.key = "told-strike-need";
        phrase.facts["need"] = need;
    }
    edit.tell({phrase, dice});
}

QString damageText(const Volley &volley)
{
    QStringList dice;
    for (const Dice each : volley.damage)
        dice << each.text();
    return dice.join(" + ");
}

} // namespace

Strike planStrike(const Rulings &rulings, const std::vector<Striker> &strikers, const Unit &target,
                  const StrikeOptions &options)
{
    Strike strike{{}, {}, rulings.damageLevel()};
    const Creature &foe = mainCreature(target);
    for (const Striker &striker : strikers) {
        strike.units.push_back(striker.unit->id);
        for (const Contingent &contingent : contingentsOf(*striker.unit, striker.figures)) {
            const Creature &creature = *contingent.creature;
            for (const Blows &blows :
                 striker.rangeTerms ? shotsOf(creature, striker) : blowsOf(creature, foe)) {
                const Terms terms = termsOf(rulings, striker, creature, target, blows.terms);
                const auto attacks = static_cast<int>(
                    std::min<double>(std::ceil(contingent.figures * blows.timesEach), limits::figures));
                addRoutine(strike,
                           {{contingent.name},
                            {},
                            0,
                            terms,
                            {},
                            {attacks, sum(terms), options.method, options.split}},
                           blows.weapons, foe.large, options.mergeRoutine);
            }
        }
    }
    return strike;
}

void resolveStrike(Edit &edit, const Strike &strike, UnitId target)
{
    const Unit &victim = *edit.battle().unit(target);
    UnitIds involved = strike.units;
    involved.push_back(target);
    HitPoints total;
    int allHits = 0;
    std::vector<int> allFaces;
    for (const Volley &volley : strike.volleys) {
        const QString who = shortList(volley.who);
        const auto [hits, dice, faces] =
            volley.mass.roll(edit.dice(), Tr::tr("%1, %2").arg(who, volley.weapon));
        if (edit.isHeard())
            edit.log({"volley",
                      {{"unit", who},
                       {"target", victim.name},
                       {"weapon", volley.weapon},
                       {"attacks", Phrase{"attacks", {{"n", volley.mass.figures}}}},
                       {"need", volley.mass.need},
                       {"terms", factsOf(volley.terms)},
                       {"roll", dice},
                       {"hits", Phrase{"hits", {{"n", hits}}}}}},
                     involved);

        total += rollDamage(edit, strike, volley, hits);
        allHits += hits;
        allFaces.append_range(faces);
    }
    if (edit.isHeard())
        tellOfStrike(edit, strike, victim, allHits, allFaces);
    if (total == HitPoints() && edit.isHeard())
        edit.announce({"unhurt", {{"unit", victim.name}}}, {target});
    wound(edit, target, damageTo(victim, total, strike.level));
}

HitPoints meanDamage(const Strike &strike)
{
    HitPoints mean;
    for (const Volley &volley : strike.volleys)
        mean += meanOfHit(volley).scaled(volley.mass.figures * chanceToHit(volley.mass.need));
    return mean;
}

double StrikeOdds::chanceOfAtLeast(HitPoints amount) const
{
    return sandtable::chanceOfAtLeast(damage, amount.raw());
}

StrikeOdds oddsOf(const Strike &strike, const Unit &target)
{
    StrikeOdds odds;
    for (const Volley &volley : strike.volleys) {
        const Distribution hits = volley.mass.odds();
        odds.hits = sumOf(odds.hits, hits);
        odds.damage = sumOf(odds.damage, damageOdds(volley, hits, strike.level));
    }
    odds.damage = mapped(odds.damage, [&](std::int64_t halves) {
        return damageTo(target, halfPoint * halves, strike.level).raw();
    });
    return odds;
}

Section sectionFor(const QString &title, const Strike &strike, const StrikeOdds &odds, const Unit &target)
{
    Section section{title};
    const bool mixed = std::ranges::any_of(
        strike.volleys, [&](const Volley &volley) { return volley.who != strike.volleys.front().who; });
    for (auto volley = strike.volleys.begin(); volley != strike.volleys.end(); ++volley) {
        const QString weapon = volley->weapon + u' ' + damageText(*volley);
        section.lines.push_back({mixed ? Tr::tr("%1, %2").arg(shortList(volley->who), weapon) : weapon,
                                 say({"attacks", {{"n", volley->mass.figures}}})});
        if (isTooManyDice(*volley, strike.level))
            section.lines.push_back({say({"damage-averaged"}), {}});
        // The attacks of a routine share their working.
        if (const auto next = volley + 1; next == strike.volleys.end() || next->terms != volley->terms)
            section.lines.append_range(linesOf(volley->terms, Tr::tr("Needs"), phrases()));
    }
    section.chartTitle = Tr::tr("Hits");
    section.chart = odds.hits;
    const double destroy = odds.chanceOfAtLeast(target.left());
    if (!isTurnedOver(target))
        section.chances.push_back({"turn_over", Tr::tr("Turns over"),
                                   odds.chanceOfAtLeast(halfOf(target) - target.damage) - destroy});
    section.chances.push_back({"destroy", Tr::tr("Destroys"), destroy});
    const HitPoints mean = HitPoints::fromRaw(std::llround(meanOf(odds.damage)));
    section.summary = Tr::tr("about %1 of damage").arg(say(amountPhrase(mean, strike.level)));
    return section;
}

} // namespace sandtable::d20
