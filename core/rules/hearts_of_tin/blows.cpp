#include "core/rules/hearts_of_tin/blows.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/model/disclosure.h"
#include "core/rules/hearts_of_tin/phrases.h"
#include "core/rules/line_of_sight.h"

#include <QJsonArray>

#include <ranges>

namespace sandtable::tin {

int diceFor(double figures, int figuresToADie)
{
    return std::max(1, qRound(figures / figuresToADie));
}

int hitsFor(int modifiedRoll)
{
    return (modifiedRoll >= 4 ? 1 : 0) + (modifiedRoll >= 6 ? 1 : 0);
}

Distribution oddsOf(const Blow &blow)
{
    Distribution die;
    for (int face = 1; face <= 6; ++face)
        die[hitsFor(face + sum(blow.terms))] += 1.0 / 6;
    Distribution hits = certainly(0);
    for (int i = 0; i < blow.dice; ++i)
        hits = sumOf(hits, die);
    return hits;
}

bool hasCover(const Battle &battle, const Unit &target, Position from)
{
    const Length hex = battle.setup().gridSquare;
    if (groundAt(battle, target.pose.at).ground == Terrain::Woods
        || isNear(battle, Terrain::Building, target.pose.at, hex.scaled(0.4)))
        return true;
    return std::ranges::any_of(survey(battle, target.pose.at, from), [&](const Stretch &stretch) {
        return shelters(stretch) && stretch.from <= hex.units() / 2;
    });
}

void deliver(Edit &edit, const Blows &blows)
{
    const Battle &battle = edit.battle();
    std::map<UnitId, int> losses;
    for (const Blow &blow : blows) {
        const Unit &unit = *battle.unit(blow.unit);
        const Unit &target = *battle.unit(blow.target);
        std::vector<int> faces;
        QJsonArray rolls;
        int hits = 0;
        for (int i = 0; i < blow.dice; ++i) {
            rolls << faces.emplace_back(edit.dice().total(
                oneDie(6), Tr::tr("%1, die %2 of %3").arg(unit.name).arg(i + 1).arg(blow.dice)));
            hits += hitsFor(faces.back() + sum(blow.terms));
        }
        QJsonArray terms;
        for (const Term &term : blow.terms)
            terms << Phrase{"term", {{"label", term.label}, {"value", signedText(term.value)}}};
        edit.log({terms.isEmpty() ? "blow" : "modified-blow",
                  {{"unit", unit.name},
                   {"target", target.name},
                   {"rolls", rolls},
                   {"terms", terms},
                   {"hits", Phrase{"hits", {{"n", hits}}}}}},
                 {blow.unit, blow.target});
        tellOfHits(edit, unit, target, hits, isOpen(battle, unit) ? faces : std::vector<int>());
        losses[blow.target] += hits;
    }
    for (const auto &[id, hits] : losses)
        removeFigures(edit, *battle.unit(id), hits);
}

std::vector<Section> sectionsFor(const Battle &battle, const Blows &blows)
{
    constexpr std::size_t mostShown = 10;
    std::map<UnitId, Distribution> taken;
    for (const Blow &blow : blows) {
        Distribution &hits = taken.try_emplace(blow.target, certainly(0)).first->second;
        hits = sumOf(hits, oddsOf(blow));
    }
    std::vector<Section> sections;
    for (const Blow &blow : blows | std::views::take(mostShown)) {
        const Unit &target = *battle.unit(blow.target);
        const Troops troops(battle.scale(), target);
        Section &section = sections.emplace_back(
            Section{.title = Tr::tr("%1 → %2").arg(battle.unit(blow.unit)->name, target.name),
                    .lines = {{Tr::tr("%n figure(s) count", nullptr, blow.figures),
                               say({"dice", {{"n", blow.dice}}})}},
                    .chartTitle = Tr::tr("Hits"),
                    .chart = oddsOf(blow)});
        for (const Term &term : blow.terms)
            section.lines.push_back({say(term.label), signedText(term.value)});
        const int bonus = sum(blow.terms);
        const auto face = [](int need) {
            return need > 6 ? QString("–") : QString::number(std::max(need, 1));
        };
        section.lines.push_back(
            {Tr::tr("One hit on · two on"), face(4 - bonus) + " · " + face(6 - bonus), true});
        section.summary = Tr::tr("about %1").arg(numberText(meanOf(section.chart), 1));
        const double destroys = chanceOfAtLeast(taken[blow.target], troops.figures);
        if (!troops.hasLostOverHalf())
            section.chances.push_back(
                {"break", Tr::tr("Breaks"),
                 chanceOfAtLeast(taken[blow.target], troops.figures - ((troops.full - 1) / 2)) - destroys});
        section.chances.push_back({"destroy", Tr::tr("Destroys"), destroys});
    }
    return sections;
}

} // namespace sandtable::tin
