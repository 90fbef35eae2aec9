#include "core/sheets/print_source.h"

#include "core/base/tr.h"
#include "core/model/disclosure.h"

namespace sandtable {

PrintSource::PrintSource(const Campaign &whole, const Library &shipped, UnitIds selected)
    : campaign{{}, whole.current}
    , library(shipped)
    , selection(std::move(selected))
{
    for (const History &history : whole.battles)
        campaign.battles.emplace_back(history.rulebook(), history.battle());
}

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
    Units units =
        muster.from == Muster::From::Selection ? battle.onTable(source.selection) : battle.onTable();
    std::erase_if(units, [&](const Unit *unit) {
        return (muster.side && unit->side != muster.side)
            || (audience == Audience::Players && !isSeen(battle, *unit));
    });
    std::ranges::sort(units, {}, [](const Unit *unit) { return std::pair(unit->side, unit->id); });
    return units;
}

std::vector<const History *> battlesOf(const Muster &muster, const PrintSource &source)
{
    std::vector<const History *> battles;
    for (const History &history : source.campaign.battles) {
        if (muster.from == Muster::From::Campaign || &history == &source.campaign.history())
            battles.push_back(&history);
    }
    return battles;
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
