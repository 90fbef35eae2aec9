#include "core/rules/d20/morale.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/model/disclosure.h"
#include "core/rules/conditions.h"
#include "core/rules/d20/phrases.h"
#include "core/rules/d20/procedures.h"
#include "core/rules/d20/strength.h"
#include "core/rules/terms.h"

#include <ranges>

namespace sandtable::d20 {

namespace {

constexpr Dice moraleDice{2, 6};
constexpr auto fleeingKey = "fleeing";

Terms moraleTerms(const Battle &battle, const Unit &unit, int bonus)
{
    const Rulings rulings(battle);
    Terms terms = {{{"base-morale"}, mainCreature(unit).morale.value_or(rulings.number("morale"))}};
    add(terms, {"leader"}, unit.leaders.empty() ? 0 : rulings.number("leader"));
    addConditions(terms, unit, &Condition::morale, 1);
    add(terms, {"modifier"}, bonus);
    return terms;
}

void rollMorale(Edit &edit, const Unit &unit, int bonus, const Library &library)
{
    const Terms terms = moraleTerms(edit.battle(), unit, bonus);
    const int roll = edit.dice().total(moraleDice, Tr::tr("the morale of %1").arg(unit.name));
    const bool holds = roll <= sum(terms);
    const char *passed = isFleeing(unit) ? "rallied" : "morale-held";
    edit.announce({holds ? passed : "morale-failed",
                   {{"unit", unit.name}, {"roll", roll}, {"score", sum(terms)}, {"terms", factsOf(terms)}}},
                  {unit.id});
    const Phrase told{holds ? "told-steady" : "told-broken"};
    tellOf(edit, unit, {told, {roll}}, {told});
    edit.update(unit.id, [&](Unit &tested) { tested.act(edit.battle().round()).testedMorale = true; });
    if (holds)
        lift(edit, unit.id, *library.condition(fleeingKey));
    else if (!isFleeing(unit))
        impose(edit, unit.id, *library.condition(fleeingKey));
}

} // namespace

bool isFleeing(const Unit &unit)
{
    return unit.condition(fleeingKey) != nullptr;
}

bool owesMoraleCheck(const Battle &battle, const Unit &unit)
{
    const Activity &activity = unit.activityIn(battle.round());
    return !activity.testedMorale && (activity.turnedOver || isFleeing(unit));
}

void checkMoraleOfTurned(Edit &edit, const UnitIds &units, const Library &library)
{
    if (!Rulings(edit.battle()).isOn("morale_on_half"))
        return;
    for (const Unit *unit : edit.battle().onTable(units)) {
        if (!isFleeing(*unit) && owesMoraleCheck(edit.battle(), *unit))
            rollMorale(edit, *unit, 0, library);
    }
}

Result<Preparation> prepareMorale(const Situation &situation, Form &form)
{
    int bonus = 0;
    form.integer("modifier", Tr::tr("Bonus"), bonus, -limits::modifier, limits::modifier);
    Preparation preparation{namesOf(situation.selection), Tr::tr("Roll")};
    preparation.notes << Tr::tr("2d6 at or under the score, or the unit flees until it is rallied.");
    for (const Unit *unit : situation.selection | std::views::take(mostSections)) {
        const Terms terms = moraleTerms(situation.battle, *unit, bonus);
        double holds = 0;
        for (const auto &[roll, chance] : totalOf(moraleDice, certainly(1)))
            holds += roll <= sum(terms) ? chance : 0;
        preparation.sections.push_back(
            {.title = unit->name,
             .lines = linesOf(terms, Tr::tr("Score"), phrases()),
             .chances = {{"holds", isFleeing(*unit) ? Tr::tr("Rallies") : Tr::tr("Holds"), holds}}});
    }
    preparation.resolve = [ids = idsOf(situation.selection), bonus,
                           &library = situation.library](Edit &edit) {
        for (const Unit *unit : edit.battle().onTable(ids))
            rollMorale(edit, *unit, bonus, library);
        return Status();
    };
    return preparation;
}

} // namespace sandtable::d20
