#include "core/rules/d20/saving_throw.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/model/disclosure.h"
#include "core/rules/d20/mass_roll.h"
#include "core/rules/d20/phrases.h"
#include "core/rules/d20/procedures.h"
#include "core/rules/d20/strength.h"
#include "core/rules/terms.h"

#include <ranges>

namespace sandtable::d20 {

namespace {

struct Saves
{
    Terms terms;
    MassRoll mass;
};

Saves savesOf(const Battle &battle, const Unit &unit, int figures, int bonus)
{
    const Rulings rulings(battle);
    Terms terms = {{{"base-save"}, rulings.savingThrow(mainCreature(unit))}};
    addConditions(terms, unit, &Condition::save, -1);
    add(terms, {"modifier"}, -bonus);
    return {terms, {figures, sum(terms), rulings.hitMethod()}};
}

} // namespace

int rollSaves(Edit &edit, const Unit &unit, int figures, int bonus)
{
    const Saves saves = savesOf(edit.battle(), unit, figures, bonus);
    const auto [saved, dice, faces] = saves.mass.roll(edit.dice(), Tr::tr("the saves of %1").arg(unit.name));
    edit.announce({"saved",
                   {{"unit", unit.name},
                    {"saved", saved},
                    {"figures", figures},
                    {"need", saves.mass.need},
                    {"terms", factsOf(saves.terms)},
                    {"roll", dice}}},
                  {unit.id});
    tellOf(edit, unit, {{"told-saved", {{"saved", saved}, {"figures", figures}}}, faces});
    return saved;
}

Result<Preparation> prepareSave(const Situation &situation, Form &form)
{
    std::optional<int> figures;
    form.integer("figures", Tr::tr("Figures that must save"), figures, 1, limits::figures).hint =
        Tr::tr("all");
    int bonus = 0;
    form.integer("modifier", Tr::tr("Bonus"), bonus, -limits::modifier, limits::modifier);
    const auto atRisk = [figures](const Unit &unit) {
        return std::min(figures.value_or(unit.heads()), figuresOf(unit));
    };

    Preparation preparation{namesOf(situation.selection), Tr::tr("Roll")};
    for (const Unit *unit : situation.selection | std::views::take(mostSections)) {
        const Saves saves = savesOf(situation.battle, *unit, atRisk(*unit), bonus);
        preparation.sections.push_back({unit->name, linesOf(saves.terms, Tr::tr("Needs"), phrases()),
                                        Tr::tr("Figures that save"), saves.mass.odds()});
    }
    preparation.resolve = [ids = idsOf(situation.selection), atRisk, bonus](Edit &edit) {
        for (const Unit *unit : edit.battle().onTable(ids))
            rollSaves(edit, *unit, atRisk(*unit), bonus);
        return Status();
    };
    return preparation;
}

} // namespace sandtable::d20
