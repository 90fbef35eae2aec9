#include "core/view/losses.h"

#include "core/base/tr.h"
#include "core/model/disclosure.h"
#include "core/rules/rulebook.h"

#include <ranges>

namespace sandtable {

std::vector<Loss> lossesIn(const Battle &battle, const Rulebook &rulebook, Audience audience)
{
    std::map<UnitId, const Survivors *> survivors;
    if (const std::optional<Outcome> &outcome = battle.progress().outcome) {
        for (const Survivors &each : outcome->survivors)
            survivors[each.unit] = &each;
    }
    std::multimap<SideId, Loss> bySide;
    for (const auto &[id, unit] : battle.units()) {
        const bool all = audience == Audience::Dm;
        if (!all && (!isSeen(battle, *unit) || disclosureOf(battle, *unit) == Disclosure::Unknown))
            continue;
        Loss loss{id, battle.side(unit->side)->name, all ? unit->name : knownName(battle, *unit)};
        loss.left = figuresLeft(battle, *unit, rulebook, audience);
        if (all || isOpen(battle, *unit))
            loss.before = unit->heads();
        if (const Survivors *after = loss.before ? survivors[id] : nullptr) {
            loss.left = after->figures
                + static_cast<int>(std::ranges::count(after->leaders, false, &LeaderFate::fell));
            loss.prisoners = after->prisoners;
        }
        bySide.emplace(unit->side, std::move(loss));
    }
    return bySide | std::views::values | std::ranges::to<std::vector>();
}

std::vector<QStringList> lossRows(const std::vector<Loss> &losses)
{
    std::vector<QStringList> rows = {{Tr::tr("Side"), Tr::tr("Unit"), Tr::tr("Before"), Tr::tr("Left"),
                                      Tr::tr("Lost"), Tr::tr("Captured")}};
    for (const Loss &loss : losses) {
        const auto known = [&](int figure) { return loss.before ? QString::number(figure) : "?"; };
        const int before = loss.before.value_or(0);
        rows.push_back({loss.side, loss.name, known(before), QString::number(loss.left),
                        known(before - loss.left - loss.prisoners), known(loss.prisoners)});
    }
    return rows;
}

QString verdictText(const Battle &battle)
{
    const std::optional<Outcome> &outcome = battle.progress().outcome;
    if (!outcome)
        return roundText(battle.round());
    const Side *victor = battle.side(outcome->victor);
    return victor ? Tr::tr("Victory to %1 in round %2").arg(victor->name, QString::number(battle.round()))
                  : Tr::tr("No victor after round %1").arg(battle.round());
}

int figuresLeft(const Battle &battle, const Unit &unit, const Rulebook &rulebook, Audience audience)
{
    if (unit.destroyed())
        return 0;
    if (audience == Audience::Players && !isOpen(battle, unit))
        return lookOf(unit, battle, rulebook, audience).figures
            * rulebook.headsToAFigure(unit.creature, battle.scale());
    return std::max(1, qRound(unit.heads() * (unit.left() / unit.total())));
}

} // namespace sandtable
