#include "core/base/tr.h"
#include "core/model/disclosure.h"
#include "core/rules/conditions.h"
#include "core/rules/d20/area_effect.h"
#include "core/rules/d20/morale.h"
#include "core/rules/d20/phrases.h"
#include "core/rules/d20/procedures.h"
#include "core/rules/d20/strength.h"
#include "core/rules/rounds.h"

#include <set>

namespace sandtable::d20 {

namespace {

void rollInitiative(Edit &edit)
{
    Progress progress = edit.battle().progress();
    progress.initiative = rollOrder(edit, sidesOf(edit.battle()));
    tellWhoIsFirst(edit, progress.initiative);
    const QStringList phases = Rulings(edit.battle()).phaseOrder();
    if (progress.phase == "initiative")
        progress.phase = phases.value(phases.indexOf(progress.phase) + 1, progress.phase);
    edit.put(progress);
}

void regenerate(Edit &edit, const Unit &unit)
{
    if (unit.damage == HitPoints() || edit.battle().round() == 1)
        return;
    HitPoints regained;
    for (const Contingent &contingent : contingentsOf(unit, figuresOf(unit)))
        regained += contingent.creature->regeneration * contingent.figures;
    heal(edit, unit.id, roundDamage(regained, Rulings(edit.battle()).damageLevel()), "regenerated");
}

void runAreas(Edit &edit, const Library &library)
{
    const int round = edit.battle().round();
    for (const auto &[id, area] : Records<Area>(edit.battle().areas())) {
        const bool due = area->strikesInRound == round;
        const Unit *bearer = edit.battle().unit(area->caster);
        const bool bearerGone =
            area->spell.shape == Shape::Aura && area->caster && (!bearer || !bearer->isOnTable());
        const bool over = bearerGone || (area->lastRound < round && area->strikesInRound <= round);
        if (!bearerGone
            && (due || (!over && area->spell.repeats && std::max(area->strikesInRound, 1) < round))) {
            edit.log({"area-strikes", {{"spell", area->spell.name}}});
            if (due && isSeen(edit.battle(), *area))
                edit.tell({{"told-spell", {{"spell", area->spell.name}}}});
            strikeArea(edit, area->spell, struckBy(edit.battle(), *area), library);
        }
        if (over)
            edit.remove(id);
        if (over && area->spell.rounds > 0)
            edit.log({"area-ended", {{"spell", area->spell.name}}});
    }
}

std::vector<Section> stateOfSides(const Battle &battle)
{
    std::vector<Section> sections;
    for (const auto &[side, tally] : tallyBySide(battle)) {
        std::int64_t figures = 0;
        int inReserve = 0;
        int fleeing = 0;
        for (const Unit *unit : tally.present) {
            figures += figuresOf(*unit);
            inReserve += unit->inReserve ? 1 : 0;
            fleeing += isFleeing(*unit) ? 1 : 0;
        }
        const QString left = say(amountPhrase(tally.left, Rulings(battle).damageLevel()));
        sections.push_back({battle.side(side)->name,
                            {{Tr::tr("Counters"), QString::number(tally.present.size())},
                             {Tr::tr("Figures"), QString::number(figures)},
                             {Tr::tr("Strength"), left + " · " + percentText(tally.left / tally.total)}}});
        if (inReserve > 0)
            sections.back().lines.push_back({Tr::tr("Counters in reserve"), QString::number(inReserve)});
        if (fleeing > 0)
            sections.back().lines.push_back({Tr::tr("Counters fleeing"), QString::number(fleeing)});
        if (tally.gone > 0)
            sections.back().lines.push_back({Tr::tr("Units destroyed or fled"), QString::number(tally.gone)});
    }
    return sections;
}

} // namespace

Result<Preparation> prepareInitiative(const Situation & /*situation*/, Form & /*form*/)
{
    return Preparation{
        .title = Tr::tr("Initiative"),
        .verb = Tr::tr("Roll"),
        .resolve =
            [](Edit &edit) {
                rollInitiative(edit);
                return Status();
            },
        .notes = {Tr::tr("A d6 for each side. The highest goes first, and ties are rolled again.")}};
}

Result<Preparation> prepareNextRound(const Situation &situation, Form & /*form*/)
{
    const int next = situation.battle.round() + 1;
    return Preparation{.title = Tr::tr("Round %1").arg(next),
                       .verb = Tr::tr("Begin round %1").arg(next),
                       .resolve =
                           [&library = situation.library](Edit &edit) {
                               beginRound(edit, Rulings(edit.battle()).phaseOrder().front(), {});
                               for (const Unit *unit : edit.battle().onTable())
                                   regenerate(edit, *unit);
                               // Templates come first, so that a condition which one of them renews is never
                               // seen to end.
                               runAreas(edit, library);
                               for (const Unit *unit : edit.battle().onTable())
                                   expireConditions(edit, *unit);
                               if (Rulings(edit.battle()).isOn("roll_initiative"))
                                   rollInitiative(edit);
                               return Status();
                           },
                       .notes = {Tr::tr("Reinforcements arrive, conditions run out, creatures regenerate, "
                                        "and delayed and lasting templates strike.")},
                       .warnings = warningsOfReopening(situation.battle),
                       .sections = situation.brief ? std::vector<Section>() : stateOfSides(situation.battle)};
}

} // namespace sandtable::d20
