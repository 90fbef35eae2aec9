#include "core/rules/rulebook.h"

#include "core/base/tr.h"
#include "core/model/forms.h"

#include <array>

namespace sandtable {

QString Load::text() const
{
    // Rounding up keeps a stack that is just over from reading as exactly full.
    const QString load = numberText(std::ceil(men.units()), 0);
    if (measure == Measure::Overlap)
        return Tr::tr("overlaps another unit");
    if (measure == Measure::FiguresToAHex)
        return Tr::tr("%1 figures in the hex, of at most %2").arg(load, QString::number(limits.most));
    if (state == State::Normal)
        return Tr::tr("%1 of %2 men").arg(load, QString::number(limits.normal));
    if (state == State::Tight)
        return Tr::tr("tight: %1 men, over %2").arg(load, QString::number(limits.normal));
    return Tr::tr("crowded: %1 men, over the most of %2").arg(load, QString::number(limits.most));
}

QString Load::refusal() const
{
    if (measure == Measure::Overlap)
        return Tr::tr("Units cannot overlap.");
    return (measure == Measure::FiguresToAHex
                ? Tr::tr("Too crowded: %1 figures, and a hex holds at most %2.")
                : Tr::tr("Too crowded: %1 men, and a square inch holds at most %2."))
        .arg(numberText(std::ceil(men.units()), 0), QString::number(limits.most));
}

const Procedure *Rulebook::procedure(const QString &id) const
{
    const auto found = std::ranges::find(procedures(), id, &Procedure::id);
    return found == procedures().end() ? nullptr : &*found;
}

const Procedure *Rulebook::procedure(Procedure::Role role) const
{
    const auto found = std::ranges::find(procedures(), role, &Procedure::role);
    return found == procedures().end() ? nullptr : &*found;
}

std::vector<const Procedure *> Rulebook::proceduresFor(const Situation &situation) const
{
    std::multimap<int, const Procedure *, std::greater<>> byFit;
    for (const Procedure &each : procedures()) {
        if (const int fit = each.fit(situation); fit > 0)
            byFit.emplace(fit, &each);
    }
    std::vector<const Procedure *> open;
    for (const auto &[fit, each] : byFit)
        open.push_back(each);
    return open;
}

void Rulebook::editUnit(Form &form, Unit &unit, const Situation &situation) const
{
    const HitPoints total = unit.total();
    editCounter(form, unit, situation.battle, situation.library,
                headsToAFigure(unit.creature, situation.battle.scale()) == 1);
    editStatistics(form, unit, situation);
    if (unit.total() != total) {
        unit.damage = unit.total().scaled(unit.damage / total);
        unit.writtenOff = unit.total().scaled(unit.writtenOff / total);
    }
}

Length Rulebook::moveLeft(const Battle &battle, const Unit &unit) const
{
    const Activity &activity = unit.activityIn(battle.round());
    return moveAllowance(battle, unit) - activity.moved - toll(battle, unit, activity.trail).extra;
}

Length Rulebook::rangeBetween(const Battle & /*battle*/, const Unit &first, const Unit &second) const
{
    return distanceBetween(first.pose.at, second.pose.at);
}

QString Rulebook::lengthText(const Battle & /*battle*/, Length length) const
{
    return inchesText(length);
}

Phase Rulebook::phaseOf(const Battle &battle) const
{
    const std::vector<Phase> all = battle.round() > 0 ? phases(battle) : std::vector<Phase>();
    const auto found = std::ranges::find(all, battle.progress().phase, &Phase::key);
    return found == all.end() ? Phase() : *found;
}

Units Rulebook::waitingIn(const Battle &battle) const
{
    Units waiting = battle.onTable();
    std::erase_if(waiting, [&](const Unit *unit) { return !isWaiting(battle, *unit); });
    return waiting;
}

void Rulebook::dress(Unit &unit, const Setup &setup) const
{
    const Board ground = board(setup);
    const Block old = std::exchange(unit.block, block(setup, unit));
    const QRectF table = setup.table();
    QPointF at = unit.pose.at.point();
    if (ground.keepsFront && old.figures > 0 && unit.block.figures > 0)
        at += heading(unit.pose.facing) * (old.size().height() - unit.block.size().height()) / 2;
    if (ground.cells) {
        at = setup.cells().centreWithin(at, table);
        unit.pose.facing = setup.cells().sideTowards(unit.pose.facing);
    }
    if (at != unit.pose.at.point())
        unit.pose.at =
            positionAt({std::clamp(at.x(), 0.0, table.width()), std::clamp(at.y(), 0.0, table.height())});
}

} // namespace sandtable
