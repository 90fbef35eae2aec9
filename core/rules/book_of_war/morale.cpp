#include "core/rules/book_of_war/morale.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/model/disclosure.h"
#include "core/model/reserves.h"
#include "core/rules/book_of_war/ground.h"
#include "core/rules/book_of_war/phrases.h"
#include "core/rules/book_of_war/procedures.h"
#include "core/rules/rounds.h"

#include <ranges>

namespace sandtable::war {

namespace {

constexpr Dice moraleDice{2, 6};
constexpr int steady = 9;

Terms moraleTerms(const Battle &battle, const Unit &unit, const Strength &strength, int left, int lost,
                  int bonus)
{
    const Figure &figure = strength.figure;
    Terms terms = {{{"steady"}, steady}};
    add(terms, {"health"}, figure.health);
    add(terms, {"left-to-lost"}, left / std::max(lost, 1));
    add(terms, {"lawful"}, figure.alignment == Alignment::Lawful ? 1 : 0);
    add(terms, {"chaotic"}, figure.alignment == Alignment::Chaotic ? -1 : 0);
    add(terms, {"leader"}, strength.heroes.empty() ? 0 : 1);
    add(terms, {"sun"}, figure.hatesSun && weatherOf(battle) == Weather::Sun ? -1 : 0);
    add(terms, {"morale-bonus"}, figure.moraleBonus);
    addConditions(terms, unit, &Condition::morale, 1);
    add(terms, {"modifier"}, bonus);
    return terms;
}

double chanceOf(const Terms &terms)
{
    static const Distribution totals = totalOf(moraleDice, certainly(1));
    return chanceOfAtLeast(totals, needOf(terms));
}

Units dueToCheck(const Situation &situation)
{
    Units units = situation.selection.empty() ? situation.battle.onTable() : situation.selection;
    std::erase_if(units, [&](const Unit *unit) {
        return situation.selection.empty() ? !owesMoraleCheck(situation.battle, *unit)
                                           : !Strength(situation.battle.scale(), *unit).checksMorale();
    });
    return units;
}

} // namespace

double chanceToHold(const Battle &battle, const Unit &unit, int lost, int bonus)
{
    const Strength strength(battle.scale(), unit);
    return strength.checksMorale()
        ? chanceOf(moraleTerms(battle, unit, strength, strength.rankAndFile, lost, bonus))
        : 1;
}

double chanceOfRout(const Battle &battle, const Unit &unit, const Distribution &points)
{
    const Strength strength(battle.scale(), unit);
    double routs = 0;
    for (const auto &[lost, chance] :
         mapped(points, [&](std::int64_t dealt) { return strength.figuresLostTo(dealt); })) {
        const int left = strength.rankAndFile - static_cast<int>(lost);
        const int inAll = static_cast<int>(lost) + justLost(battle, unit);
        if (strength.checksMorale() && left > 0 && inAll > 0)
            routs += chance * (1 - chanceOf(moraleTerms(battle, unit, strength, left, inAll, 0)));
    }
    return routs;
}

void checkMorale(Edit &edit, const Unit &unit, int lost, int bonus)
{
    const Battle &battle = edit.battle();
    const Strength strength(battle.scale(), unit);
    edit.update(unit.id, [&](Unit &tested) { tested.act(battle.round()).traits.remove("lost"); });
    if (!strength.checksMorale())
        return;
    const Terms terms = moraleTerms(battle, unit, strength, strength.rankAndFile, lost, bonus);
    const int roll = edit.dice().total(moraleDice, Tr::tr("the morale of %1").arg(unit.name));
    const bool holds = roll >= needOf(terms);
    edit.announce({holds ? "stands" : "routs",
                   {{"unit", unit.name}, {"roll", roll}, {"need", needOf(terms)}, {"terms", factsOf(terms)}}},
                  {unit.id});
    const Phrase told{holds ? "told-steady" : "told-broken"};
    tellOf(edit, unit, {told, {roll}}, {told});
    if (!holds)
        depart(edit, unit.id, Departure::Fled);
}

bool owesMoraleCheck(const Battle &battle, const Unit &unit)
{
    return justLost(battle, unit) > 0 && Strength(battle.scale(), unit).checksMorale();
}

int moraleFit(const Situation &situation)
{
    const Units units = dueToCheck(situation);
    if (units.empty())
        return 0;
    return isStep(situation.battle, "morale") && owesMoraleCheck(situation.battle, *units.front()) ? 6 : 1;
}

Result<Preparation> prepareMorale(const Situation &situation, Form &form)
{
    const Battle &battle = situation.battle;
    const Units units = dueToCheck(situation);
    std::map<UnitId, int> losses;
    for (const Unit *unit : units)
        losses[unit->id] = std::max(1, justLost(battle, *unit));
    if (units.size() == 1)
        form.integer("lost", Tr::tr("Figures just lost"), losses.begin()->second, 1, limits::blockFigures);
    int bonus = 0;
    form.integer("modifier", Tr::tr("Bonus"), bonus, -limits::modifier, limits::modifier);

    Preparation preparation{namesOf(units), Tr::tr("Roll")};
    preparation.notes << Tr::tr("2d6 must reach the number needed, or the unit routs and leaves the field.");
    for (const Unit *unit : units | std::views::take(situation.brief ? 0 : 8)) {
        const Strength strength(battle.scale(), *unit);
        const Terms terms =
            moraleTerms(battle, *unit, strength, strength.rankAndFile, losses[unit->id], bonus);
        preparation.sections.push_back({.title = Tr::tr("%1: %2 left, %3 just lost")
                                                     .arg(unit->name, QString::number(strength.rankAndFile),
                                                          QString::number(losses[unit->id])),
                                        .lines = linesToReach(terms, phrases()),
                                        .chances = {{"holds", Tr::tr("Holds"), chanceOf(terms)}}});
        preparation.sketch.targets[unit->id] = {};
    }
    preparation.resolve = [losses, bonus](Edit &edit) {
        for (const auto &[id, lost] : losses)
            checkMorale(edit, *edit.battle().unit(id), lost, bonus);
        return Status();
    };
    return preparation;
}

} // namespace sandtable::war
