#include "core/rules/book_of_war/volley.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/rules/book_of_war/ground.h"
#include "core/rules/book_of_war/morale.h"
#include "core/rules/book_of_war/phrases.h"

#include <ranges>

namespace sandtable::war {

namespace {

Volley volleyOf(const Battle &battle, const Unit &striker, const Figure &figure, const Manner &manner,
                const Figure &target)
{
    const int dice = manner.figures * (manner.shooting ? figure.shots : figure.dice);
    const int damage = (manner.shooting ? figure.shotDamage : figure.damage) * (manner.doubled ? 2 : 1);
    Volley volley{
        striker.id, striker.name, manner.halved ? (dice + 1) / 2 : dice, {}, std::min(damage, target.health)};
    if (figure.lone)
        return volley;
    volley.terms = {{{"armour"}, target.armour}};
    add(volley.terms, {"third-of-health"}, figure.health / 3);
    add(volley.terms, {"sun"}, figure.hatesSun && weatherOf(battle) == Weather::Sun ? -1 : 0);
    add(volley.terms, {"shot-bonus"}, manner.shooting ? figure.shotBonus : 0);
    volley.terms.append_range(manner.terms);
    return volley;
}

} // namespace

double Volley::chance() const
{
    return terms.empty() ? 1 : std::clamp(7 - needOf(terms), 0, 6) / 6.0;
}

Volleys volleysOf(const Battle &battle, const Unit &striker, const Manner &manner, const Figure &target)
{
    const Strength strength(battle.scale(), striker);
    Manner able = manner;
    able.figures = std::min(manner.figures, strength.rankAndFile);
    Volleys volleys = {volleyOf(battle, striker, strength.figure, able, target)};
    // A hero strikes once a turn, at the first foe that his unit does, and has no part in the pikes' first
    // blow.
    const bool spent =
        manner.doubled || (!manner.shooting && striker.activityIn(battle.round()).traits.has("attacked"));
    for (const Creature *hero : spent ? std::vector<const Creature *>() : strength.heroes) {
        const Figure figure = heroOf(*hero);
        if (!manner.shooting || figure.range >= strength.figure.range)
            volleys.emplace_back(volleyOf(battle, striker, figure, {1, manner.shooting}, target)).who =
                hero->name;
    }
    std::erase_if(volleys, [](const Volley &volley) { return volley.dice == 0; });
    return volleys;
}

Distribution pointsFrom(const Volleys &volleys)
{
    // Dice that are alike make one binomial, which spares most of the convolution.
    std::map<std::pair<double, int>, int> alike;
    for (const Volley &volley : volleys)
        alike[{volley.chance(), volley.points}] += volley.dice;
    Distribution points = certainly(0);
    for (const auto &[kind, dice] : alike)
        points = sumOf(points, mapped(binomial(dice, kind.first), [each = kind.second](std::int64_t hits) {
                           return hits * each;
                       }));
    return points;
}

void strike(Edit &edit, const Volleys &volleys, UnitId target)
{
    const Unit &victim = *edit.battle().unit(target);
    std::int64_t points = 0;
    std::map<UnitId, int> hitsBy;
    for (const Volley &volley : volleys) {
        const int need = volley.terms.empty() ? 0 : needOf(volley.terms);
        int hits = volley.chance() > 0 ? volley.dice : 0;
        if (volley.chance() > 0 && volley.chance() < 1)
            hits = edit.dice().successes(volley.dice, oneDie(6), need, volley.who);
        edit.log({volley.terms.empty() ? "hero-strikes" : "dice-thrown",
                  {{"unit", volley.who},
                   {"target", victim.name},
                   {"dice", Phrase{"dice", {{"n", volley.dice}}}},
                   {"need", need},
                   {"terms", factsOf(volley.terms)},
                   {"hits", Phrase{"hits", {{"n", hits}}}}}},
                 {volley.unit, target});
        points += std::int64_t{hits} * volley.points;
        hitsBy[volley.unit] += hits;
    }
    for (const auto &[id, hits] : hitsBy)
        tellOfHits(edit, *edit.battle().unit(id), victim, hits);
    takePoints(edit, target, points);
}

Section sectionFor(const QString &title, const Battle &battle, const Volleys &volleys,
                   const Distribution &points, const Unit &target)
{
    const Strength strength(battle.scale(), target);
    Section section{title};
    for (const Volley &volley : volleys | std::views::take(6)) {
        section.lines.push_back({Tr::tr("%1, %n point(s) a hit", nullptr, volley.points).arg(volley.who),
                                 say({volley.terms.empty() ? "hits" : "dice", {{"n", volley.dice}}})});
        if (!volley.terms.empty())
            section.lines.append_range(linesToReach(volley.terms, phrases()));
    }
    if (std::ranges::any_of(volleys,
                            [](const Volley &volley) { return volley.dice > 1 && !volley.terms.empty(); }))
        section.lines.push_back({Tr::tr("With real dice, type how many hit."), {}});
    section.chartTitle = Tr::tr("Figures lost");
    section.chart = mapped(points, [&](std::int64_t dealt) { return strength.figuresLostTo(dealt); });
    section.summary = Tr::tr("about %1 of %2")
                          .arg(numberText(meanOf(section.chart), 1), QString::number(strength.figures()));
    if (strength.checksMorale())
        section.chances.push_back({"rout", Tr::tr("Routs"), chanceOfRout(battle, target, points)});
    section.chances.push_back(
        {"destroy", Tr::tr("Destroys"), chanceOfAtLeast(section.chart, strength.figures())});
    return section;
}

double worthOf(const Battle &battle, const Distribution &points, const Unit &target)
{
    const Strength strength(battle.scale(), target);
    const double figures = std::min<double>(meanOf(points) / strength.figure.health, strength.figures());
    return figures * std::max(1, costOf(battle.scale(), target).points) / std::max(1, strength.full);
}

} // namespace sandtable::war
