#include "core/base/tr.h"
#include "core/model/forms.h"
#include "core/rules/conditions.h"
#include "core/rules/d20/morale.h"
#include "core/rules/d20/procedures.h"
#include "core/rules/d20/strength.h"

// What the DM does to a unit by decree.
namespace sandtable::d20 {

namespace {

Preparation forEach(const Situation &situation, const QString &verb,
                    const std::function<void(Edit &, const Unit &)> &apply)
{
    return {.title = namesOf(situation.selection),
            .verb = verb,
            .resolve =
                [ids = idsOf(situation.selection), apply, &library = situation.library](Edit &edit) {
                    for (const Unit *unit : edit.battle().onTable(ids))
                        apply(edit, *unit);
                    checkMoraleOfTurned(edit, ids, library);
                    return Status();
                },
            .rolls = Rulings(situation.battle).isOn("morale_on_half")};
}

/// The library's, and the DM's own that any unit bears.
std::vector<Condition> knownConditions(const Situation &situation)
{
    std::vector<Condition> known = situation.library.conditions;
    for (const auto &[id, unit] : situation.battle.units()) {
        std::ranges::copy_if(unit->conditions, std::back_inserter(known), [&](const Condition &borne) {
            return !std::ranges::contains(known, borne.key, &Condition::key);
        });
    }
    return known;
}

} // namespace

Result<Preparation> prepareWounds(const Situation &situation, Form &form)
{
    enum class Effect { Wound, Heal };
    enum class Measure { HitDice, HitPoints };
    Effect effect = Effect::Wound;
    form.option("effect", Tr::tr("Effect"), effect, {{"wound", Tr::tr("Wound")}, {"heal", Tr::tr("Heal")}});
    HitPoints amount = hitPoints(1);
    form.amount("amount", Tr::tr("Amount"), amount, hitPoints(0.1), hitPoints(1e8));
    Measure measure = Rulings(situation.battle).damageLevel() == DamageLevel::HitDice ? Measure::HitDice
                                                                                      : Measure::HitPoints;
    form.option("in", Tr::tr("In"), measure, {{"hd", Tr::tr("Hit dice")}, {"hp", Tr::tr("Hit points")}});
    if (measure == Measure::HitDice)
        amount = amount.scaled(hitDie.units());
    if (effect == Effect::Wound)
        return forEach(situation, Tr::tr("Wound"),
                       [amount](Edit &edit, const Unit &unit) { wound(edit, unit.id, amount); });
    return forEach(situation, Tr::tr("Heal"),
                   [amount](Edit &edit, const Unit &unit) { heal(edit, unit.id, amount); });
}

Result<Preparation> prepareTurnOver(const Situation &situation, Form & /*form*/)
{
    Preparation preparation = forEach(situation, Tr::tr("Turn over"), [](Edit &edit, const Unit &unit) {
        if (isTurnedOver(unit))
            heal(edit, unit.id, unit.damage);
        else
            wound(edit, unit.id, halfOf(unit) - unit.damage);
    });
    preparation.notes << Tr::tr(
        "A full counter is wounded to half its total. One at half strength is healed in full.");
    return preparation;
}

Result<Preparation> prepareCondition(const Situation &situation, Form &form)
{
    std::optional<Condition> chosen = situation.library.conditions.front();
    chooseCondition(form, chosen, knownConditions(situation), false);
    Condition condition = chosen.value_or(Condition());
    condition.lastRound.reset();
    if (condition.name.isEmpty())
        return Error{Tr::tr("A condition needs a name."), "condition_name"};
    bool remove = std::ranges::all_of(situation.selection,
                                      [&](const Unit *unit) { return unit->condition(condition.key); });
    form.flag("remove", Tr::tr("Remove it"), remove);
    if (!remove)
        editCondition(form, condition);
    Preparation preparation = forEach(situation, remove ? Tr::tr("Remove") : Tr::tr("Apply"),
                                      [condition, remove](Edit &edit, const Unit &unit) {
                                          (remove ? lift : impose)(edit, unit.id, condition);
                                      });
    preparation.rolls = false;
    return preparation;
}

} // namespace sandtable::d20
