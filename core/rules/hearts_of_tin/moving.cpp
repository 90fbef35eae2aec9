#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/rules/hearts_of_tin/orders.h"
#include "core/rules/hearts_of_tin/procedures.h"
#include "core/rules/rulebook.h"

#include <array>

namespace sandtable::tin {

namespace {

/// With none, the unit decides.
std::optional<Angle> chooseTurn(Form &form)
{
    constexpr std::array turns = {0, 0, -60, 60, -120, 120, 180};
    std::size_t chosen = 0;
    form.option("turn", Tr::tr("Then face"), chosen,
                {{"auto", Tr::tr("The enemy, if it can")},
                 {"none", Tr::tr("As it does")},
                 {"left", Tr::tr("Half left")},
                 {"right", Tr::tr("Half right")},
                 {"back-left", Tr::tr("Back left")},
                 {"back-right", Tr::tr("Back right")},
                 {"about", Tr::tr("About")}});
    return chosen == 0 ? std::nullopt : std::optional(degrees(turns.at(chosen)));
}

Sketch::Patch patchFor(const Hexes &hexes, const Destination &destination, bool brief)
{
    if (brief)
        return {.place = destination.at};
    const QStringList items = destination.passage.items();
    return {hexes.outline(destination.at),
            items.isEmpty() ? Sketch::Patch::Tone::Open : Sketch::Patch::Tone::Costly,
            QStringList{numberText(destination.passage.cost(), 1)} + items, destination.at};
}

} // namespace

Angle facingOnArrival(const Battle &battle, const Unit &unit, const Destination &destination,
                      double allowance)
{
    const Hexes hexes(battle);
    const Passage &passage = destination.passage;
    const bool free =
        passage.sideways || passage.hexes == 0 || isLeader(unit) || passage.cost() + penalty <= allowance;
    const Unit *nearest = nullptr;
    for (const Unit *other : hexes.unitsWithin(destination.at, 12)) {
        if (other->side != unit.side && !other->hidden && !isLeader(*other)
            && (!nearest
                || distanceBetween(destination.at, other->pose.at)
                    < distanceBetween(destination.at, nearest->pose.at)))
            nearest = other;
    }
    if (nearest && free && !isAhead({destination.at, unit.pose.facing}, nearest->pose.at))
        return hexes.facing(bearing(destination.at.point(), nearest->pose.at.point()));
    const bool followsItsWay =
        !nearest && passage.hexes > 0 && (passage.sideways || orderOf(battle, unit) == Order::Road);
    return followsItsWay
        ? hexes.facing(bearing((destination.via.empty() ? unit.pose.at : destination.via.back()).point(),
                               destination.at.point()))
        : unit.pose.facing;
}

int moveFit(const Situation &situation)
{
    const Unit *unit = subjectOf(situation);
    return unit && awaitsMove(situation.battle, *unit) ? due + 1 : 0;
}

Result<Preparation> prepareMove(const Situation &situation, Form &form)
{
    const Battle &battle = situation.battle;
    const Unit &unit = *subjectOf(situation);
    const Hexes hexes(battle);
    const int allowance = hexesRolled(battle, unit);
    const std::optional<Angle> turn = chooseTurn(form);
    Position aim = unit.pose.at;
    form.amount("x", Tr::tr("Across (″)"), aim.x, {}, limits::tableSide).kind = Field::Kind::Hidden;
    form.amount("y", Tr::tr("Down (″)"), aim.y, {}, limits::tableSide).kind = Field::Kind::Hidden;

    const Mover mover = moverOf(battle, unit);
    Passage paid = mover.along({});
    paid.sideways = paid.sideways || (turn.value_or(Angle()) != Angle() && !isLeader(unit));
    Preparation preparation{unit.name, Tr::tr("Stay here")};
    preparation.rolls = false;
    preparation.notes
        << (allowance > 0 ? Tr::tr("It may move %1. Click a lit place, or drag it.").arg(hexesText(allowance))
                          : Tr::tr("It cannot leave its hex, but may turn."));
    Destination chosen{unit.pose.at, {}, paid};
    const bool straightThere = situation.brief && aim != unit.pose.at;
    for (const Destination &destination :
         mover.destinations(allowance, paid, straightThere ? std::optional(Goal{aim}) : std::nullopt)) {
        preparation.sketch.patches.push_back(patchFor(hexes, destination, situation.brief));
        if (hexes.areDrawn() && hexes.isSame(destination.at, aim))
            chosen = destination;
    }
    if (!hexes.areDrawn())
        chosen = {aim, {}, paid + mover.along({unit.pose.at, aim})};
    if (!hexes.isSame(chosen.at, aim) || !chosen.passage.barredBy.isEmpty()
        || (chosen.passage.hexes > 0 && chosen.passage.cost() > allowance + 0.02))
        return Error{Tr::tr("%1 cannot get there with %2.").arg(unit.name, hexesText(allowance))};

    const Pose pose{chosen.at,
                    turn ? normalised(unit.pose.facing + *turn)
                         : facingOnArrival(battle, unit, chosen, allowance)};
    if (pose.facing != unit.pose.facing)
        preparation.verb = Tr::tr("Stay here, and turn");
    preparation.resolve = [id = unit.id, chosen, pose](Edit &edit) {
        edit.update(id, [&](Unit &moved) { moved.act(edit.battle().round()).traits.mark("done"); });
        const Unit &moved = *edit.battle().unit(id);
        edit.log({chosen.passage.hexes > 0 ? "marched" : "stayed",
                  {{"unit", moved.name},
                   {"n", qRound(chosen.passage.hexes)},
                   {"cost", std::round(chosen.passage.cost() * 10) / 10}}},
                 {id});
        marchTo(edit, moved, pose, chosen.via);
        return Status();
    };
    return preparation;
}

} // namespace sandtable::tin
