#include "core/sheets/print_source.h"

#include "core/base/tr.h"
#include "core/model/disclosure.h"

namespace sandtable {

void editMuster(Form &form, Muster &muster, const PrintSource &source)
{
    Choices choices = {{"battle", Tr::tr("This battle")},
                       {"selection", Tr::tr("The selection")},
                       {"campaign", Tr::tr("The whole campaign")}};
    const std::size_t firstSide = choices.size();
    for (const auto &[id, side] : source.battle().sides())
        choices.push_back({referenceTo(id), side->name});
    std::size_t chosen = 0;
    form.option("from", Tr::tr("From"), chosen, choices);
    muster = {static_cast<Muster::From>(std::min(chosen, firstSide)), {choices[chosen].value.mid(1).toInt()}};
}

Units musteredIn(const Battle &battle, const Muster &muster, const PrintSource &source, Audience audience)
{
    Units units = battle.onTable(source.selection);
    if (muster.from != Muster::From::Selection) {
        // With the reserves and the fallen, so that the set serves for any round.
        units.clear();
        for (const auto &[id, unit] : battle.units())
            units.push_back(unit.get());
    }
    std::erase_if(units, [&](const Unit *unit) {
        return (muster.side && unit->side != muster.side)
            || (audience == Audience::Players && (unit->destroyed() || !isSeen(battle, *unit)));
    });
    std::ranges::sort(units, {}, [](const Unit *unit) { return std::pair(unit->side, unit->id); });
    return units;
}

std::vector<const History *> battlesOf(const Muster &muster, const PrintSource &source)
{
    return muster.from == Muster::From::Campaign ? source.campaign.battles()
                                                 : std::vector{&source.campaign.history()};
}

Error nobodyToPrint(const Muster &muster, const PrintSource &source, Audience audience)
{
    if (muster.from == Muster::From::Selection && source.selection.empty())
        return {Tr::tr("No counter is selected. Select some on the map, or print from the battle."), "from"};
    const bool secret =
        audience == Audience::Players && !musteredIn(source.battle(), muster, source, Audience::Dm).empty();
    return {
        secret
            ? Tr::tr("The players may not see any of that. The Players tab sets what they know of each side.")
            : Tr::tr("There are no counters there to print."),
        "from"};
}

} // namespace sandtable
