#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/rules/hearts_of_tin/blows.h"
#include "core/rules/hearts_of_tin/procedures.h"
#include "core/rules/line_of_sight.h"
#include "core/rules/rounds.h"
#include "core/rules/unit_input.h"

namespace sandtable::tin {

namespace {

bool isInContinuingMelee(const Battle &battle, const Unit &unit)
{
    const UnitIds &foes = unit.activityIn(battle.round() - 1).foes;
    return !foes.empty()
        && std::ranges::any_of(Hexes(battle).enemiesNextTo(unit.pose.at, unit.side),
                               [&](const Unit *enemy) { return std::ranges::contains(foes, enemy->id); });
}

/// Empty if it may shoot.
QString reasonToHoldFire(const Battle &battle, const Unit &unit)
{
    if (const Condition *condition = unit.helplessFrom())
        return condition->name;
    if (unit.activityIn(battle.round()).shot)
        return Tr::tr("already shot this round");
    return isInContinuingMelee(battle, unit) ? Tr::tr("in a continuing melee") : QString();
}

bool isInArc(const Troops &troops, Pose pose, Position place)
{
    return troops.formation == Formation::Square || isAhead(pose, place);
}

QString reasonToMiss(const Battle &battle, const Unit &unit, const Troops &troops, const Unit &target)
{
    const Hexes hexes(battle);
    if (isLeader(target))
        return Tr::tr("a leader is no target");
    if (!hexes.isWithin(unit.pose.at, target.pose.at, troops.range()))
        return Tr::tr("out of range, which ends at %1").arg(hexesText(troops.range()));
    if (!isInArc(troops, unit.pose, target.pose.at))
        return Tr::tr("outside its arc of fire");
    if (const std::optional<Terrain> obstacle =
            obstacleBetween(battle, unit, target.pose.at, target.level, hexes.size().units() * 0.55))
        return Tr::tr("no line of sight (%1)").arg(nameOf(*obstacle));
    const bool above = groundAt(battle, unit.pose.at).height > 0;
    for (const Position place : above ? Path() : hexes.line(unit.pose.at, target.pose.at)) {
        if (!hexes.isSame(place, target.pose.at) && hexes.figuresAt(place, unit.id) > 0)
            return Tr::tr("other troops are in the way");
    }
    return {};
}

Sketch::Patch arcOf(const Battle &battle, const Unit &unit, const Troops &troops, int hexes)
{
    const double radius = battle.setup().gridSquare.units() * (hexes + 0.15);
    const QPointF centre = unit.pose.at.point();
    if (troops.formation == Formation::Square)
        return {circleOutline(centre, radius), Sketch::Patch::Tone::Covered};
    // Hexes in range lie inside straight sides, not an arc.
    Outline outline = {centre};
    for (int turn = -60; turn <= 60; turn += Hexes(battle).areDrawn() ? 60 : 5)
        outline.push_back(centre + heading(unit.pose.facing + degrees(turn)) * radius);
    return {outline, Sketch::Patch::Tone::Covered};
}

} // namespace

bool hasTargetToShoot(const Battle &battle, const Unit &unit)
{
    const Troops troops(battle.scale(), unit);
    return troops.range() > 0 && reasonToHoldFire(battle, unit).isEmpty()
        && std::ranges::any_of(
               Hexes(battle).unitsWithin(unit.pose.at, troops.range()), [&](const Unit *other) {
                   return other->side != unit.side && reasonToMiss(battle, unit, troops, *other).isEmpty();
               });
}

int shootingFit(const Situation &situation)
{
    const Unit *unit = subjectOf(situation);
    if (!unit || Troops(situation.battle.scale(), *unit).range() == 0)
        return 0;
    return isStep(situation.battle, "shoot", unit->side) && hasTargetToShoot(situation.battle, *unit) ? due
                                                                                                      : 2;
}

Result<Preparation> prepareShooting(const Situation &situation, Form &form)
{
    const Battle &battle = situation.battle;
    const Unit &unit = *subjectOf(situation);
    const Troops troops(battle.scale(), unit);
    const Result<const Unit *> chosen = chooseTarget(form, situation, [&](const Unit &other) {
        return reasonToMiss(battle, unit, troops, other).isEmpty();
    });
    if (!chosen)
        return chosen.error();
    const Unit &target = **chosen;
    const Troops theirs(battle.scale(), target);
    const double range = Hexes(battle).between(unit.pose.at, target.pose.at);
    bool cover = hasCover(battle, target, unit.pose.at);
    form.flag("cover", Tr::tr("Target in cover"), cover);
    int bonus = 0;
    form.integer("modifier", Tr::tr("Other bonus to hit"), bonus, -limits::modifier, limits::modifier);

    Blow blow{unit.id, target.id, std::min(troops.figures, 2 * filesToAHex)};
    blow.dice = diceFor(blow.figures, troops.arm == Arm::Artillery ? 2 : 4);
    add(blow.terms, {"long-range"}, range > (troops.range() / 2.0) + 0.02 ? -1 : 0);
    if (cover)
        add(blow.terms, {"cover"}, -1);
    else if (theirs.isMounted() || theirs.formation == Formation::Skirmish)
        add(blow.terms, {theirs.isMounted() ? "at-cavalry" : "at-skirmishers"}, -1);
    add(blow.terms, {"modifier"}, bonus);

    Preparation preparation{Tr::tr("%1 → %2").arg(unit.name, target.name), Tr::tr("Fire")};
    const QString miss = reasonToMiss(battle, unit, troops, target);
    for (const QString &reason : {reasonToHoldFire(battle, unit), miss}) {
        if (!reason.isEmpty())
            preparation.warnings << Tr::tr("%1: %2.").arg(unit.name, reason);
    }
    if (range <= 1.02 && unit.activityIn(battle.round()).moved > Length())
        preparation.notes << Tr::tr("If it fires, it loses its +1 for charging.");
    preparation.worth = meanOf(oddsOf(blow));
    if (!situation.brief) {
        preparation.sections = sectionsFor(battle, {blow});
        preparation.sketch = {.arrows = {{unit.pose.at, target.pose.at, hexesText(range), !miss.isEmpty()}},
                              .targets = {{target.id, {}}},
                              .patches = {arcOf(battle, unit, troops, troops.range()),
                                          arcOf(battle, unit, troops, troops.range() / 2)}};
    }
    preparation.resolve = [blow](Edit &edit) {
        edit.update(blow.unit, [&](Unit &shooter) { shooter.act(edit.battle().round()).shot = true; });
        deliver(edit, {blow});
        return Status();
    };
    return preparation;
}

} // namespace sandtable::tin
