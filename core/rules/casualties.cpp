#include "core/rules/casualties.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/model/disclosure.h"

namespace sandtable {

int Pool::lostTo(HitPoints damage) const
{
    return damage >= whole ? points
                           : static_cast<int>(std::max(damage, HitPoints()).raw() * points / whole.raw());
}

HitPoints Pool::damageFor(int lost) const
{
    return lost >= points ? whole
                          : HitPoints::fromRaw(((whole.raw() * std::max(lost, 0)) + points - 1) / points);
}

int figuresFor(int heads, const Scale &scale)
{
    return std::max(std::min(heads, 1), ((2 * heads) + scale.figureRatio) / (2 * scale.figureRatio));
}

int headsLeft(int heads, int figuresLeft, int figures)
{
    return figuresLeft == 0 || heads == 0
        ? 0
        : std::max(1, qRound(static_cast<double>(heads) * figuresLeft / figures));
}

void reportLosses(Edit &edit, const Unit &unit, int before, int after)
{
    Phrase phrase{after > before ? "figures-back" : "figures-lost",
                  {{"unit", unit.name}, {"n", std::abs(before - after)}, {"left", after}}};
    if (after == 0)
        phrase = {"wiped-out", {{"unit", unit.name}}};
    edit.announce(phrase, {unit.id});
    // Figures are there to be counted, unless the players do not know what the unit is.
    const bool counted = after == 0 || disclosureOf(edit.battle(), unit) != Disclosure::Unknown;
    tellOf(edit, unit, {phrase}, {counted ? phrase : Phrase{after < before ? "told-standing" : ""}});
}

void tellOfHits(Edit &edit, const Unit &striker, const Unit &target, int hits, std::vector<int> dice)
{
    const Battle &battle = edit.battle();
    if (isSeen(battle, striker) && isSeen(battle, target))
        edit.tell({{"told-strike",
                    {{"unit", knownName(battle, striker)},
                     {"target", knownName(battle, target)},
                     {"hits", Phrase{"hits", {{"n", hits}}}}}},
                   std::move(dice)});
}

Preparation decreeLosses(const Situation &situation, Form &form,
                         void (*change)(Edit &, const Unit &, int lost))
{
    enum class Effect { Remove, Restore };
    Effect effect = Effect::Remove;
    form.option("effect", Tr::tr("Effect"), effect,
                {{"remove", Tr::tr("Remove")}, {"restore", Tr::tr("Bring back")}});
    int figures = 1;
    form.integer("figures", Tr::tr("Figures"), figures, 1, limits::blockFigures);
    return {.title = namesOf(situation.selection),
            .verb = effect == Effect::Remove ? Tr::tr("Remove") : Tr::tr("Bring back"),
            .resolve =
                [ids = idsOf(situation.selection), change,
                 lost = effect == Effect::Remove ? figures : -figures](Edit &edit) {
                    for (const Unit *unit : edit.battle().onTable(ids))
                        change(edit, *unit, lost);
                    edit.allowCrowding();
                    return Status();
                },
            .rolls = false,
            .notes = {Tr::tr("For whatever the rules do not cover, such as a spell or a trap.")}};
}

} // namespace sandtable
