#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/rules/army_tactics/army.h"
#include "core/rules/army_tactics/procedures.h"

#include <array>

namespace sandtable::tactics {

Result<Preparation> prepareRaid(const Situation &situation, Form &form)
{
    const Battle &battle = situation.battle;
    Result<Armies> armies = chooseSides(form, battle);
    if (!armies)
        return armies.error();
    chooseSituations(form, *armies, battle);
    constexpr std::array factors = {5.0, 1.0 / 8};
    std::array<double, 2> dealt{};
    Preparation preparation{Tr::tr("%1 raids %2").arg((*armies)[0].name, (*armies)[1].name), Tr::tr("Raid")};
    preparation.rolls = false;
    preparation.notes << Tr::tr(
        "Only against an army or a settlement that has had no warning. There are no tactics.");
    for (std::size_t i = 0; i < dealt.size(); ++i) {
        dealt.at(i) = armies->at(i).power.value() * factors.at(i);
        Section &section = preparation.sections.emplace_back(workingOf(*armies, i, battle));
        section.lines.resize(3);
        section.lines.push_back(
            {i == 0 ? Tr::tr("Raiding") : Tr::tr("Caught unawares"), "× " + fractionText(factors.at(i))});
        section.lines.push_back({Tr::tr("Deals"), Tr::tr("%1 HD").arg(numberText(dealt.at(i), 1)), true});
    }
    const Civilians civilians = civiliansOf(*armies);
    if (civilians.hurt > 0)
        preparation.sections.push_back({Tr::tr("Civilians"),
                                        {{Tr::tr("Hurt"), QString::number(civilians.hurt)},
                                         {Tr::tr("Of those, dead"), QString::number(civilians.dead)}}});
    if ((*armies)[0].power.missilesOnly)
        preparation.warnings << Tr::tr("A fortified place cannot be raided.");
    if (battle.progress().traits.has("fought"))
        preparation.warnings << Tr::tr("There has been fighting, so %1 is warned.").arg((*armies)[1].name);
    preparation.resolve = [both = *armies, dealt, civilians](Edit &edit) {
        beginExchange(edit, both);
        const Phrase phrase{"raid", {{"attacker", both[0].name}, {"defender", both[1].name}}};
        edit.announce(phrase);
        edit.tell({toldOf(phrase, both, edit.battle())});
        dealDamage(edit, both, dealt);
        hurtCivilians(edit, civilians);
        return Status();
    };
    return preparation;
}

} // namespace sandtable::tactics
