#include "core/rules/hearts_of_tin/orders.h"

#include "core/base/tr.h"
#include "core/rules/hearts_of_tin/procedures.h"
#include "core/rules/rounds.h"
#include "core/rules/unit_input.h"

#include <array>

namespace sandtable::tin {

namespace {

Words orders()
{
    static constexpr auto words =
        std::to_array<Word>({{"", ""},
                             {"stand", QT_TRANSLATE_NOOP("Sandtable", "Stand")},
                             {"move", QT_TRANSLATE_NOOP("Sandtable", "Move")},
                             {"road", QT_TRANSLATE_NOOP("Sandtable", "March by road")},
                             {"rally", QT_TRANSLATE_NOOP("Sandtable", "Rally")}});
    return words;
}

QString changeText(const Troops &troops, Formation formation)
{
    static constexpr std::array changes = {
        QT_TRANSLATE_NOOP("Sandtable", "Form line"),   QT_TRANSLATE_NOOP("Sandtable", "Form column"),
        QT_TRANSLATE_NOOP("Sandtable", "Form square"), QT_TRANSLATE_NOOP("Sandtable", "Skirmish"),
        QT_TRANSLATE_NOOP("Sandtable", "Limber"),      QT_TRANSLATE_NOOP("Sandtable", "Dismount")};
    if (formation == Formation::Line && troops.arm == Arm::Artillery)
        return Tr::tr("Unlimber");
    return formation == Formation::Line && troops.formation == Formation::Dismounted
        ? Tr::tr("Mount")
        : Tr::tr(changes.at(static_cast<std::size_t>(formation)));
}

/// A change of formation is an order to move, as it is paid for out of the roll.
Choices ordersOpenTo(const Battle &battle, const Unit &unit)
{
    const Troops troops(battle.scale(), unit);
    const bool engaged = !Hexes(battle).enemiesNextTo(unit.pose.at, unit.side).empty();
    const auto choice = [](Order order) {
        return Choice{wordFor(orders(), order).key, Tr::tr(wordFor(orders(), order).label)};
    };
    if (isBroken(unit))
        return {choice(engaged ? Order::Stand : Order::Rally)};
    Choices choices = {choice(Order::Stand), choice(Order::Move)};
    if (!troops.canMarch())
        choices.back().label = Tr::tr("Turn");
    if ((troops.formation == Formation::Column || troops.formation == Formation::Limbered)
        && isOnRoad(battle, unit.pose.at))
        choices.push_back(choice(Order::Road));
    if (troops.casualties > 0 && !engaged)
        choices.push_back(choice(Order::Rally));
    for (const Formation formation : formationsOf(troops.arm)) {
        if (formation != troops.formation)
            choices.push_back({wordFor(formations(), formation).key, changeText(troops, formation)});
    }
    return choices;
}

QString orderToAdvance(const Battle &battle, const Unit &unit)
{
    const Troops troops(battle.scale(), unit);
    const Hexes hexes(battle);
    const auto enemyWithin = [&](int reach, bool (*is)(const Troops &)) {
        return std::ranges::any_of(hexes.unitsWithin(unit.pose.at, reach), [&](const Unit *other) {
            return other->side != unit.side && !other->hidden && is(Troops(battle.scale(), *other));
        });
    };
    const auto fights = [](const Troops &other) { return !other.isLeader(); };
    if (troops.formation == Formation::Limbered)
        return enemyWithin(9, fights) ? "line" : "move";
    if (troops.formation == Formation::Column && !enemyWithin(4, fights))
        return isOnRoad(battle, unit.pose.at) ? "road" : "move";
    if (hasTargetToShoot(battle, unit))
        return troops.arm == Arm::Artillery ? "stand" : "move";
    if (troops.arm == Arm::Artillery)
        return enemyWithin(4, fights) ? "move" : "limbered";
    if (troops.formation == Formation::Square)
        return enemyWithin(6, [](const Troops &other) { return other.isMounted(); }) ? "stand" : "line";
    return "move";
}

/// What a sensible officer would do if he heard nothing.
QString usualOrder(const Battle &battle, const Unit &unit, Stance stance)
{
    const Troops troops(battle.scale(), unit);
    const Hexes hexes(battle);
    const bool engaged = !hexes.enemiesNextTo(unit.pose.at, unit.side).empty();
    if (stance == Stance::Withdraw && !isBroken(unit)) {
        if (troops.canMarch())
            return "move";
        return troops.arm == Arm::Artillery ? "limbered" : "line";
    }
    if (engaged || isBroken(unit))
        return engaged ? "stand" : "rally";
    if (troops.casualties > troops.full / 4 && !hasTargetToShoot(battle, unit))
        return "rally";
    if (stance == Stance::Hold)
        return troops.formation == Formation::Limbered ? "line" : "move";
    return orderToAdvance(battle, unit);
}

Units toBeOrdered(const Situation &situation)
{
    Units units = situation.selection.empty() ? situation.battle.onTable() : actors(situation);
    std::erase_if(units, [&](const Unit *unit) {
        return situation.selection.empty() ? !awaitsOrders(situation.battle, *unit) : isLeader(*unit);
    });
    return units;
}

} // namespace

Order orderOf(const Battle &battle, const Unit &unit)
{
    const Traits &traits = unit.activityIn(battle.round()).traits;
    return traits.has("order") ? traits.option("order", orders(), Order::Move) : Order::None;
}

std::optional<Formation> orderedFormation(const Battle &battle, const Unit &unit)
{
    const Formation now = Troops(battle.scale(), unit).formation;
    const Formation ordered = unit.activityIn(battle.round()).traits.option("order", formations(), now);
    return ordered == now ? std::nullopt : std::optional(ordered);
}

QString orderText(const Battle &battle, const Unit &unit)
{
    const std::optional<Formation> formation = orderedFormation(battle, unit);
    return formation ? changeText(Troops(battle.scale(), unit), *formation)
                     : Tr::tr(wordFor(orders(), orderOf(battle, unit)).label);
}

bool awaitsOrders(const Battle &battle, const Unit &unit)
{
    return isStep(battle, "orders", unit.side) && !isLeader(unit) && orderOf(battle, unit) == Order::None;
}

int ordersFit(const Situation &situation)
{
    const Units units = situation.battle.round() > 0 ? toBeOrdered(situation) : Units();
    if (units.empty())
        return 0;
    return isStep(situation.battle, "orders", units.front()->side) ? due : 1;
}

Result<Preparation> prepareOrders(const Situation &situation, Form &form)
{
    constexpr std::size_t mostListed = 40;
    const Battle &battle = situation.battle;
    const Units units = toBeOrdered(situation);
    Preparation preparation{namesOf(units), Tr::tr("Give the orders")};
    preparation.rolls = false;
    preparation.notes << Tr::tr(
        "Orders come before the dice. A change of formation takes 3 off the roll, and the rest is a move.");
    std::map<UnitId, QString> given;
    for (const Unit *unit : units) {
        const Choices choices = ordersOpenTo(battle, *unit);
        const Traits &traits = unit->activityIn(battle.round()).traits;
        QString &order = given[unit->id] = traits.word("order");
        if (!std::ranges::contains(choices, order, &Choice::value))
            order = usualOrder(battle, *unit, situation.stanceOf(unit->side).value_or(Stance::Attack));
        if (units.size() <= mostListed && !situation.brief)
            form.choice(units.size() == 1 ? "order" : "order" + referenceTo(unit->id), unit->name, order,
                        choices);
        preparation.sketch.targets[unit->id] =
            order == u"move" ? QString() : std::ranges::find(choices, order, &Choice::value)->label;
        if (traits.has("hexes") || traits.has("done"))
            preparation.warnings << Tr::tr("%1: has rolled already.").arg(unit->name);
    }
    preparation.resolve = [given](Edit &edit) {
        for (const auto &[id, order] : given) {
            edit.update(id, [&, word = order](Unit &unit) {
                unit.act(edit.battle().round()).traits.set("order", word);
            });
            edit.log(
                {"ordered", {{"unit", edit.battle().unit(id)->name}, {"order", Phrase{"order-" + order}}}},
                {id});
        }
        return Status();
    };
    return preparation;
}

} // namespace sandtable::tin
