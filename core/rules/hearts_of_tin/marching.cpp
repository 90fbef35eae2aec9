#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/model/disclosure.h"
#include "core/rules/hearts_of_tin/command.h"
#include "core/rules/hearts_of_tin/orders.h"
#include "core/rules/hearts_of_tin/phrases.h"
#include "core/rules/hearts_of_tin/procedures.h"
#include "core/rules/rounds.h"

#include <array>

namespace sandtable::tin {

namespace {

/// What a d6 makes of an order. The worse comes first.
enum class Obedience { Stands, Slow, Obeys };

Obedience obedienceFor(int d6)
{
    return static_cast<Obedience>(std::clamp(d6, 1, 3) - 1);
}

/// A roll to move, with all that is known before it.
struct March
{
    UnitId unit;
    Dice dice;
    Terms penalties = {};
    UnitId brigadier = {}; ///< If he has yet to roll this turn, and must.
    QString brigadiersPlight = {};
    QString ownPlight = {};
    Obedience brigade = Obedience::Obeys; ///< As he has rolled already.
    std::optional<Formation> formation = {};

    Dice diceFor(Obedience obedience) const
    {
        return {dice.count - (obedience == Obedience::Slow ? 1 : 0), 6};
    }
    int hexesFor(std::int64_t roll) const { return std::max(0, static_cast<int>(roll) + sum(penalties)); }
};

March planMarch(const Battle &battle, const Unit &unit)
{
    Troops troops(battle.scale(), unit);
    March march{.unit = unit.id, .dice = moveDice(troops), .formation = orderedFormation(battle, unit)};
    if (troops.isLeader())
        return march;
    troops.formation = march.formation.value_or(troops.formation);
    march.dice = {moveDice(troops).count + (orderOf(battle, unit) == Order::Road ? 1 : 0), 6};
    add(march.penalties, {"next-to-enemy"},
        Hexes(battle).enemiesNextTo(unit.pose.at, unit.side).empty() ? 0 : -penalty);
    add(march.penalties, {"changing-formation"}, march.formation ? -penalty : 0);
    march.ownPlight = whyOutOfCommand(battle, unit);
    if (const Unit *commander = commanderOf(battle, unit)) {
        const std::optional<int> rolled =
            commander->activityIn(battle.round()).traits.number("command", 1, 6);
        march.brigade = obedienceFor(rolled.value_or(6));
        march.brigadiersPlight = rolled ? QString() : whyOutOfCommand(battle, *commander);
        march.brigadier = march.brigadiersPlight.isEmpty() ? UnitId() : commander->id;
    }
    return march;
}

Section oddsOf(const March &march, const Unit &unit)
{
    Distribution obedience = certainly(static_cast<int>(march.brigade));
    for (int rolls = (march.brigadier ? 1 : 0) + (march.ownPlight.isEmpty() ? 0 : 1); rolls > 0; --rolls) {
        Distribution worse;
        for (int face = 1; face <= 6; ++face)
            mixIn(worse,
                  mapped(obedience,
                         [face](std::int64_t so) {
                             return std::min<std::int64_t>(so, static_cast<int>(obedienceFor(face)));
                         }),
                  1.0 / 6);
        obedience = worse;
    }
    Section section{
        .title = unit.name, .lines = {{Tr::tr("Dice"), march.dice.text()}}, .chartTitle = Tr::tr("Hexes")};
    for (const Term &term : march.penalties)
        section.lines.push_back({say(term.label), signedText(term.value)});
    for (const auto &[outcome, chance] : obedience) {
        const auto how = static_cast<Obedience>(outcome);
        mixIn(section.chart,
              how == Obedience::Stands ? certainly(0)
                                       : mapped(totalOf(march.diceFor(how), certainly(1)),
                                                [&](std::int64_t roll) { return march.hexesFor(roll); }),
              chance);
        if (how != Obedience::Obeys)
            section.chances.push_back(how == Obedience::Stands
                                          ? Chance{"stands", Tr::tr("Stands"), chance}
                                          : Chance{"slow", Tr::tr("A die fewer"), chance});
    }
    section.summary = Tr::tr("about %1").arg(numberText(meanOf(section.chart), 1));
    return section;
}

int rollCommand(Edit &edit, const Unit &unit)
{
    const int roll = edit.dice().total(oneDie(6), Tr::tr("the obedience of %1").arg(unit.name));
    constexpr std::array keys = {"command-stands", "command-slow", "command-obeys"};
    edit.announce(
        {keys.at(static_cast<std::size_t>(obedienceFor(roll))), {{"unit", unit.name}, {"roll", roll}}},
        {unit.id});
    return roll;
}

void resolveMarch(Edit &edit, const March &march)
{
    const Battle &battle = edit.battle();
    Obedience obedience = march.brigade;
    if (march.brigadier) {
        const int roll = rollCommand(edit, *battle.unit(march.brigadier));
        edit.update(march.brigadier,
                    [&](Unit &leader) { leader.act(battle.round()).traits.set("command", roll); });
        obedience = obedienceFor(roll);
    }
    if (!march.ownPlight.isEmpty() && obedience != Obedience::Stands)
        obedience = std::min(obedience, obedienceFor(rollCommand(edit, *battle.unit(march.unit))));

    edit.update(march.unit, [&](Unit &unit) {
        Traits &traits = unit.act(battle.round()).traits;
        traits.mark("done", obedience == Obedience::Stands);
        traits.set("hexes", 0);
        if (obedience == Obedience::Stands) {
            edit.announce({"stands-fast", {{"unit", unit.name}}}, {unit.id});
            return;
        }
        const int roll = edit.dice().total(march.diceFor(obedience), Tr::tr("the move of %1").arg(unit.name));
        const bool couldMarch = Troops(battle.scale(), unit).canMarch();
        if (march.formation)
            unit.traits.set("formation", wordFor(formations(), *march.formation).key);
        const int hexes = couldMarch || Troops(battle.scale(), unit).canMarch() ? march.hexesFor(roll) : 0;
        traits.set("hexes", hexes);
        traits.set("faced", static_cast<int>(unit.pose.facing.raw()));
        Terms terms = march.penalties;
        terms.insert(terms.begin(), {verbatim(march.diceFor(obedience).text()), roll});
        edit.announce({"may-move", {{"unit", unit.name}, {"n", hexes}, {"terms", factsOf(terms)}}},
                      {unit.id});
        tellOf(edit, unit, {{"told-may-move", {{"n", hexes}}}, {roll}});
    });
}

} // namespace

Dice moveDice(const Troops &troops)
{
    return {troops.isMounted() || troops.isLeader() ? 3 : 2, 6};
}

Mover moverOf(const Battle &battle, const Unit &unit)
{
    const std::optional<int> faced =
        unit.activityIn(battle.round()).traits.number("faced", 0, static_cast<int>(degrees(360).raw()));
    return {battle, unit, faced ? Angle::fromRaw(*faced) : unit.pose.facing,
            orderOf(battle, unit) == Order::Road};
}

int hexesRolled(const Battle &battle, const Unit &unit)
{
    return unit.activityIn(battle.round()).traits.number("hexes", 0, 4 * 6).value_or(0);
}

bool awaitsRoll(const Battle &battle, const Unit &unit)
{
    const Activity &activity = unit.activityIn(battle.round());
    if (!isStep(battle, "move", unit.side) || activity.traits.has("hexes") || activity.moved > Length())
        return false;
    const Order order = orderOf(battle, unit);
    return isLeader(unit) ? !isWounded(unit) && !attachedTo(battle, unit)
                          : order == Order::Move || order == Order::Road;
}

bool awaitsMove(const Battle &battle, const Unit &unit)
{
    const Activity &activity = unit.activityIn(battle.round());
    return isStep(battle, "move", unit.side) && activity.traits.has("hexes") && !activity.traits.has("done")
        && activity.moved == Length();
}

int rollFit(const Situation &situation)
{
    const Unit *unit = subjectOf(situation);
    if (!unit || situation.battle.round() == 0)
        return 0;
    const bool mayLeave = isLeader(*unit) && isStep(situation.battle, "move", unit->side)
        && !unit->activityIn(situation.battle.round()).traits.has("hexes");
    return mayLeave || awaitsRoll(situation.battle, *unit) ? due : 1;
}

Result<Preparation> prepareRoll(const Situation &situation, Form & /*form*/)
{
    const Battle &battle = situation.battle;
    const Unit &unit = *subjectOf(situation);
    const March march = planMarch(battle, unit);
    Preparation preparation{unit.name, Tr::tr("Roll to move")};
    if (!isLeader(unit) && orderOf(battle, unit) != Order::None)
        preparation.notes << Tr::tr("Its order: %1.").arg(orderText(battle, unit));
    if (march.brigadier)
        preparation.notes << Tr::tr("%1 is out of command, as %2, and rolls a d6 for the brigade.")
                                 .arg(battle.unit(march.brigadier)->name, march.brigadiersPlight);
    if (!march.ownPlight.isEmpty())
        preparation.notes
            << Tr::tr("It is out of command, as %1, and first rolls a d6.").arg(march.ownPlight);
    if (const Order order = orderOf(battle, unit);
        !isLeader(unit) && order != Order::Move && order != Order::Road)
        preparation.warnings << Tr::tr("%1: has no order to move.").arg(unit.name);
    if (unit.activityIn(battle.round()).traits.has("hexes"))
        preparation.warnings << Tr::tr("%1: has rolled already.").arg(unit.name);
    if (!situation.brief)
        preparation.sections = {oddsOf(march, unit)};
    preparation.resolve = [march](Edit &edit) {
        resolveMarch(edit, march);
        return Status();
    };
    return preparation;
}

} // namespace sandtable::tin
