#include "core/view/counter_view.h"

#include "core/model/disclosure.h"

namespace sandtable {

std::size_t qHash(const CounterLook &look, std::size_t seed)
{
    return qHashMulti(seed, look.name, look.colour, look.figures, look.strengthPercent, look.stats);
}

CounterLook lookOf(const Unit &unit, const Battle &battle, const Rulebook &rulebook)
{
    const Side &side = *battle.side(unit.side);
    const Face face = rulebook.face(battle.setup(), unit);
    CounterLook look{.name = unit.name,
                     .emblem = unit.creature.emblem,
                     .colour = unit.colour.isEmpty() ? side.colour : unit.colour,
                     .badge = side.badge,
                     .figures = face.figures,
                     .reduced = face.reduced,
                     .stats = face.stats,
                     .strengthPercent = static_cast<int>(unit.left() * 100 / unit.total()),
                     .led = unit.count > 0 && !unit.leaders.empty(),
                     .hidden = unit.hidden,
                     .marks = face.marks,
                     .level = unit.level,
                     .portrait = unit.portrait,
                     .block = rulebook.block(battle.setup(), unit)};
    for (const Condition &condition : unit.conditions)
        look.marks << condition.mark;
    return look;
}

CounterLook lookOf(const Unit &unit, const Battle &battle, const Rulebook &rulebook, Audience audience)
{
    const Side &side = *battle.side(unit.side);
    CounterLook whole = lookOf(unit, battle, rulebook);
    if (audience == Audience::Dm)
        return whole;

    const Disclosure disclosure = disclosureOf(battle, unit);
    CounterLook look{
        .name = knownName(battle, unit), .colour = side.colour, .badge = side.badge, .level = unit.level};
    if (disclosure == Disclosure::Unknown)
        return look;

    look.emblem = whole.emblem;
    look.portrait = whole.portrait;
    look.colour = whole.colour;
    look.figures = whole.figures;
    look.reduced = whole.reduced;
    look.block = whole.block;
    look.marks = whole.marks.mid(0, whole.marks.size() - std::ssize(unit.conditions));
    for (const Condition &condition : unit.conditions) {
        if (condition.helpless || disclosure >= Disclosure::Everything)
            look.marks << condition.mark;
    }
    if (disclosure == Disclosure::NameAndCount)
        return look;

    look.stats = whole.stats;
    look.strengthPercent = whole.strengthPercent;
    look.led = whole.led;
    return look;
}

CounterView viewOf(const Unit &unit, const Battle &battle, const Rulebook &rulebook, Audience audience)
{
    const Units stack = battle.stackOf(unit);
    CounterView view{.id = unit.id,
                     .pose = unit.pose,
                     .layer = unit.layer,
                     .look = lookOf(unit, battle, rulebook, audience),
                     .stackSize = static_cast<int>(stack.size()),
                     .depth = static_cast<int>(std::ranges::find(stack, unit.id, &Unit::id) - stack.begin())};
    // Where its depth is a secret, so is its middle.
    if (view.look.block.figures == 0 && unit.block.figures > 0 && rulebook.board(battle.setup()).keepsFront)
        view.pose.at = positionAt(unit.pose.at.point()
                                  + heading(unit.pose.facing) * (unit.block.size().height() - 1) / 2);
    if (audience == Audience::Dm || isOpen(battle, unit)) {
        view.crowding = rulebook.load(battle, unit).state;
        view.waiting = rulebook.isWaiting(battle, unit);
    }
    // A trail may begin in fog, or in hiding.
    if (audience == Audience::Dm) {
        view.trail = unit.activityIn(battle.round()).trail;
        view.lastTrail = unit.activityIn(battle.round() - 1).trail;
    }
    return view;
}

} // namespace sandtable
