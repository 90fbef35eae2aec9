#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/model/disclosure.h"
#include "core/rules/hearts_of_tin/procedures.h"
#include "core/rules/rounds.h"

#include <QtMath>

#include <limits>

namespace sandtable::tin {

namespace {

/// Null unless it is still on the table.
const Unit *quarryOf(const Battle &battle, const Unit &unit)
{
    const Unit *quarry = battle.unit({unit.activityIn(battle.round())
                                          .traits.number("quarry", 0, std::numeric_limits<int>::max())
                                          .value_or(0)});
    return quarry && quarry->isOnTable() ? quarry : nullptr;
}

int handicapOf(const Battle &battle, const Unit &unit)
{
    return Hexes(battle).enemiesNextTo(unit.pose.at, unit.side).empty() ? 0 : penalty;
}

/// As near to it as so many hexes allow. Without a grid, that is straight at it.
Destination chase(const Battle &battle, const Unit &unit, const Unit &quarry, int allowance)
{
    const Hexes hexes(battle);
    const Mover mover(battle, unit, unit.pose.facing, false);
    std::vector<Destination> places = mover.destinations(allowance, {}, Goal{quarry.pose.at, 1});
    places.insert(places.begin(), {unit.pose.at, {}, {}});
    const QPointF gap = unit.pose.at.point() - quarry.pose.at.point();
    const Position contact =
        positionAt(quarry.pose.at.point() + gap * (hexes.size().units() / std::max(norm(gap), 0.01)));
    if (const Passage straight = mover.along({unit.pose.at, contact}); !hexes.areDrawn()
        && straight.barredBy.isEmpty() && straight.cost() <= allowance + 0.02 && mover.hasRoomAt(contact))
        places.push_back({contact, {}, straight});
    return std::ranges::min(places, {}, [&](const Destination &place) {
        return std::pair(std::max(hexes.between(place.at, quarry.pose.at), 1.02), place.passage.cost());
    });
}

void pursue(Edit &edit, UnitId id)
{
    const Battle &battle = edit.battle();
    const Unit &unit = *battle.unit(id);
    const Unit &quarry = *quarryOf(battle, unit);
    const int roll =
        edit.dice().total(moveDice(Troops(battle.scale(), unit)), Tr::tr("the pursuit by %1").arg(unit.name));
    const int allowance = roll - handicapOf(battle, unit);
    const Destination place = chase(battle, unit, quarry, allowance);
    const bool caught = Hexes(battle).isWithin(place.at, quarry.pose.at, 1);
    edit.announce(
        {caught ? "caught" : "outrun", {{"unit", unit.name}, {"target", quarry.name}, {"roll", roll}}},
        {id, quarry.id});
    tellOf(edit, unit, {{"told-pursues"}, {roll}}, {{"told-pursues"}});
    marchTo(edit, unit, {place.at, facingOnArrival(battle, unit, place, allowance)}, place.via);
    edit.update(id, [&](Unit &pursuer) {
        Activity &activity = pursuer.act(battle.round());
        activity.traits.remove("quarry");
        activity.traits.mark("pursuing");
        activity.struck = activity.struck && place.passage.hexes == 0;
    });
    // Whoever it runs into strikes back, as in any melee.
    for (const Unit *enemy :
         place.passage.hexes > 0 ? Hexes(battle).enemiesNextTo(place.at, unit.side) : Units())
        edit.update(enemy->id, [&](Unit &met) { met.act(battle.round()).struck = false; });
}

} // namespace

bool mayPursue(const Battle &battle, const Unit &unit)
{
    return quarryOf(battle, unit) && !unit.helplessFrom() && Troops(battle.scale(), unit).canMarch();
}

int pursuitFit(const Situation &situation)
{
    const Unit *unit = subjectOf(situation);
    if (!unit || !mayPursue(situation.battle, *unit))
        return 0;
    return isStep(situation.battle, "pursuit") ? due : 2;
}

Result<Preparation> preparePursuit(const Situation &situation, Form &form)
{
    const Battle &battle = situation.battle;
    const Unit &unit = *subjectOf(situation);
    const Unit &quarry = *quarryOf(battle, unit);
    const Dice dice = moveDice(Troops(battle.scale(), unit));
    const int handicap = handicapOf(battle, unit);
    const Destination best = chase(battle, unit, quarry, dice.most() - handicap);
    const bool can = Hexes(battle).isWithin(best.at, quarry.pose.at, 1);
    bool holds = !can || situation.stanceOf(unit.side).value_or(Stance::Attack) != Stance::Attack;
    form.flag("hold", Tr::tr("Hold its ground"), holds);
    Preparation preparation{Tr::tr("%1 → %2").arg(unit.name, quarry.name),
                            holds ? Tr::tr("Let them go") : Tr::tr("Pursue")};
    preparation.rolls = !holds;
    if (!can)
        preparation.notes << Tr::tr("No roll would catch %1.").arg(quarry.name);
    preparation.sketch = {.arrows = {{unit.pose.at, quarry.pose.at}}, .targets = {{quarry.id, {}}}};
    preparation.resolve = [id = unit.id, holds](Edit &edit) {
        if (holds) {
            edit.update(id, [&](Unit &held) { held.act(edit.battle().round()).traits.remove("quarry"); });
            edit.log({"holds-ground", {{"unit", edit.battle().unit(id)->name}}}, {id});
        } else {
            pursue(edit, id);
        }
        return Status();
    };
    if (holds || situation.brief)
        return preparation;

    const int need = qCeil(best.passage.cost() - 0.02) + handicap;
    Section &section = preparation.sections.emplace_back(Section{.title = preparation.title,
                                                                 .lines = {{Tr::tr("Dice"), dice.text()}},
                                                                 .chartTitle = Tr::tr("Roll", "noun"),
                                                                 .chart = totalOf(dice, certainly(1))});
    section.chances = {{"catches", Tr::tr("Catches them"), can ? chanceOfAtLeast(section.chart, need) : 0}};
    if (handicap > 0)
        section.lines.push_back({Tr::tr("Starting next to the enemy"), signedText(-handicap)});
    for (const QString &item : can ? best.passage.items() : QStringList())
        section.lines.push_back({item, {}});
    section.lines.push_back({Tr::tr("Needs"), can ? QString::number(need) : "–", true});
    return preparation;
}

} // namespace sandtable::tin
