#include "core/base/tr.h"
#include "core/model/disclosure.h"
#include "core/model/forms.h"
#include "core/rules/conditions.h"
#include "core/rules/hearts_of_tin/procedures.h"
#include "core/rules/rounds.h"

#include <QJsonArray>

namespace sandtable::tin {

namespace {

void setOrder(Edit &edit, const std::vector<SideId> &order, SideId chooser)
{
    Progress progress = edit.battle().progress();
    progress.initiative = order;
    progress.traits.set("chooser", chooser ? QString::number(chooser.value) : QString());
    if (chooser || progress.phase == u"initiative")
        progress.phase = chooser ? "initiative" : phaseKey("orders", order.front());
    edit.put(std::move(progress));
    if (chooser)
        return;
    edit.announce({"goes-first", {{"side", edit.battle().side(order.front())->name}}});
    tellWhoIsFirst(edit, order);
}

void rollInitiative(Edit &edit)
{
    std::vector<SideId> order = turnOrder(edit.battle());
    std::map<SideId, int> rolled;
    QJsonArray rolls;
    for (const auto &[id, side] : edit.battle().sides()) {
        rolled[id] = edit.dice().total(oneDie(6), Tr::tr("the initiative of %1").arg(side->name));
        rolls << Phrase{"side-roll", {{"side", side->name}, {"roll", rolled[id]}}};
    }
    edit.announce({"initiative", {{"rolls", rolls}}});
    std::ranges::stable_sort(order, std::greater(), [&](SideId side) { return rolled[side]; });
    const bool chooses = order.size() > 1 && rolled[order[0]] > rolled[order[1]]
        && !edit.battle().setup().rulings.has("always_first");
    setOrder(edit, order, chooses ? order.front() : SideId());
}

const Side *chooserOf(const Battle &battle)
{
    return isStep(battle, "initiative") ? battle.side({battle.progress().traits.count("chooser")}) : nullptr;
}

Units dueSuccessors(const Battle &battle)
{
    Units leaders = battle.onTable();
    std::erase_if(leaders, [&](const Unit *unit) { return !awaitsSuccessor(battle, *unit); });
    return leaders;
}

void replaceLeaders(Edit &edit)
{
    for (const Unit *leader : dueSuccessors(edit.battle())) {
        edit.update(leader->id, [](Unit &unit) {
            std::erase_if(unit.conditions,
                          [](const Condition &each) { return each.key == woundedCondition().key; });
        });
        const Phrase phrase{"succeeded", {{"unit", leader->name}}};
        edit.announce(phrase, {leader->id});
        tellOf(edit, *leader, {phrase}, {phrase});
    }
}

} // namespace

Result<Preparation> prepareNextRound(const Situation &situation, Form & /*form*/)
{
    const Battle &battle = situation.battle;
    return Preparation{.title = Tr::tr("Round %1").arg(battle.round() + 1),
                       .verb = Tr::tr("Begin round %1").arg(battle.round() + 1),
                       .resolve =
                           [](Edit &edit) {
                               const std::vector<SideId> order = turnOrder(edit.battle());
                               replaceLeaders(edit);
                               beginRound(edit, "initiative", order);
                               for (const Unit *unit : edit.battle().onTable())
                                   expireConditions(edit, *unit);
                               rollInitiative(edit);
                               return Status();
                           },
                       .notes = {Tr::tr("A d6 for each side. A tie keeps the last order of play.")},
                       .warnings = warningsOfReopening(battle),
                       .sections = situation.brief ? std::vector<Section>() : figuresBySide(battle)};
}

int orderOfPlayFit(const Situation &situation)
{
    if (chooserOf(situation.battle))
        return due;
    return situation.battle.round() > 0 ? forBattle(situation) : 0;
}

Result<Preparation> prepareOrderOfPlay(const Situation &situation, Form &form)
{
    const Battle &battle = situation.battle;
    std::vector<SideId> order = turnOrder(battle);
    SideId first = order.front();
    chooseSide(form, "first", Tr::tr("Goes first"), first, battle);
    std::ranges::stable_partition(order, [first](SideId side) { return side == first; });
    Preparation preparation{Tr::tr("Order of play"), Tr::tr("%1 first").arg(battle.side(first)->name)};
    preparation.rolls = false;
    if (const Side *chooser = chooserOf(battle))
        preparation.notes << Tr::tr("%1 rolled higher, and chooses.").arg(chooser->name);
    preparation.notes << Tr::tr("The side that moves second shoots first.");
    preparation.resolve = [order](Edit &edit) {
        setOrder(edit, order, {});
        return Status();
    };
    return preparation;
}

bool awaitsSuccessor(const Battle &battle, const Unit &unit)
{
    return isWounded(unit) && unit.condition(woundedCondition().key)->lastRound <= battle.round();
}

int successorsFit(const Situation &situation)
{
    return isStep(situation.battle, "leaders") && !dueSuccessors(situation.battle).empty() ? due : 0;
}

Result<Preparation> prepareSuccessors(const Situation &situation, Form & /*form*/)
{
    const QString names = namesOf(dueSuccessors(situation.battle));
    return Preparation{
        .title = names,
        .verb = Tr::tr("Replace"),
        .resolve =
            [](Edit &edit) {
                replaceLeaders(edit);
                return Status();
            },
        .rolls = false,
        .notes = {Tr::tr("A successor takes over from each leader who was hit in an earlier turn: %1.")
                      .arg(names)}};
}

} // namespace sandtable::tin
