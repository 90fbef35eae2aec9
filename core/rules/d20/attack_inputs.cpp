#include "core/rules/d20/attack_inputs.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

namespace sandtable::d20 {

Status checkSize(const Strike &strike)
{
    constexpr std::size_t mostRolls = 60;
    if (strike.volleys.size() <= mostRolls)
        return {};
    return Error{Tr::tr("That is over %1 kinds of attack at once. Select fewer counters.").arg(mostRolls)};
}

void chooseFigures(Form &form, const Unit &unit, std::size_t attackers, int &figures)
{
    constexpr std::size_t mostListed = 24;
    if (attackers > mostListed)
        return;
    const bool onlyAttacker = attackers == 1;
    form.integer(onlyAttacker ? "figures" : "figures" + referenceTo(unit.id),
                 onlyAttacker ? Tr::tr("Figures able to strike") : Tr::tr("%1 able to strike").arg(unit.name),
                 figures, 0, unit.count > 0 ? limits::figures : unit.heads());
}

Terms termsOf(const Advantage &advantage, const Rulings &rulings)
{
    Terms terms;
    if (advantage.cover != u"none")
        add(terms, {advantage.cover}, -rulings.number(qPrintable(advantage.cover)));
    add(terms, {"high-ground"}, advantage.higher ? -rulings.number("high_ground") : 0);
    return terms;
}

Terms chooseModifiers(Form &form, const Rulings &rulings, Advantage advantage, StrikeOptions &options)
{
    form.choice("cover", Tr::tr("Target’s cover"), advantage.cover,
                {{"none", Tr::tr("None")}, {"woods", Tr::tr("Woods")}, {"walls", Tr::tr("Walls")}});
    form.flag("high_ground", Tr::tr("From higher ground"), advantage.higher);
    Terms terms = termsOf(advantage, rulings);
    int armour = 0;
    form.integer("weapon_armour", Tr::tr("Weapon against armour"), armour, -limits::modifier,
                 limits::modifier);
    add(terms, {"weapon-armour"}, -armour);
    int bonus = 0;
    form.integer("modifier", Tr::tr("Other bonus to hit"), bonus, -limits::modifier, limits::modifier);
    add(terms, {"modifier"}, -bonus);

    options.method = rulings.hitMethod();
    form.option("method", Tr::tr("Hits by"), options.method, hitMethodChoices());
    form.flag("split", Tr::tr("Split each count over two rolls"), options.split);
    return terms;
}

void warnOfHelpless(const Units &units, QStringList &warnings)
{
    for (const Unit *unit : units) {
        if (const Condition *condition = unit->helplessFrom())
            warnings << Tr::tr("%1: %2, and in no state to act.").arg(unit->name, condition->name);
    }
    warnings.removeDuplicates();
}

} // namespace sandtable::d20
