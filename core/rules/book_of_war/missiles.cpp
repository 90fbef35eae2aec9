#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/rules/book_of_war/ground.h"
#include "core/rules/book_of_war/procedures.h"
#include "core/rules/book_of_war/volley.h"
#include "core/rules/line_of_sight.h"
#include "core/rules/unit_input.h"

namespace sandtable::war {

namespace {

/// The share of its move that it has used.
double moveUsed(const Battle &battle, const Unit &unit, const Figure &figure)
{
    const Activity &activity = unit.activityIn(battle.round());
    const Length spent = activity.moved + tollAlong(battle, unit, activity.trail).extra;
    return spent == Length() ? 0 : spent / std::max(figure.move, inches(0.01));
}

/// Empty if it may shoot.
QString reasonNotToShoot(const Battle &battle, const Unit &unit, const Figure &figure)
{
    if (unit.activityIn(battle.round()).shot)
        return Tr::tr("already shot this round");
    if (unit.activityIn(battle.round()).struck)
        return Tr::tr("already fought this round");
    if (const Condition *condition = unit.helplessFrom())
        return condition->name;
    if (moveUsed(battle, unit, figure) > 0.505)
        return Tr::tr("moved more than half");
    return foesOf(battle, unit).empty() ? QString() : Tr::tr("in contact with the enemy");
}

Terms shootingTerms(const Battle &battle, const Unit &unit, const Figure &figure, const Unit &target)
{
    Terms terms;
    add(terms, {"long-range"}, gapBetween(unit, target) > figure.range / 2 ? -1 : 0);
    add(terms, {"rain"}, weatherOf(battle) == Weather::Rain ? -1 : 0);
    return terms;
}

bool couldHit(const Battle &battle, const Unit &unit, const Figure &figure, const Unit &target)
{
    const Manner manner{.figures = 1, .shooting = true, .terms = shootingTerms(battle, unit, figure, target)};
    return std::ranges::any_of(volleysOf(battle, unit, manner, Strength(battle.scale(), target).figure),
                               [](const Volley &volley) { return volley.chance() > 0; });
}

QString reasonNotToAim(const Battle &battle, const Unit &unit, const Figure &figure, const Unit &target)
{
    if (gapBetween(unit, target) > figure.range)
        return Tr::tr("out of range, which ends at %1").arg(inchesText(figure.range));
    if (const std::optional<Terrain> shelter = shelterFromShots(battle, target))
        return Tr::tr("the target is sheltered (%1)").arg(nameOf(*shelter));
    if (!couldHit(battle, unit, figure, target))
        return Tr::tr("no roll could hit");
    const std::optional<Terrain> obstacle = obstacleBetween(battle, unit, target.pose.at, target.level);
    return obstacle ? Tr::tr("no line of sight (%1)").arg(nameOf(*obstacle)) : QString();
}

} // namespace

bool hasShotToTake(const Battle &battle, const Unit &unit)
{
    const Figure figure = Strength(battle.scale(), unit).figure;
    return figure.shots > 0 && reasonNotToShoot(battle, unit, figure).isEmpty()
        && std::ranges::any_of(battle.around(unit.body(), figure.range), [&](const Unit *other) {
               return other->side != unit.side && reasonNotToAim(battle, unit, figure, *other).isEmpty();
           });
}

Result<Preparation> prepareMissiles(const Situation &situation, Form &form)
{
    const Battle &battle = situation.battle;
    const Unit &first = *situation.selection.front();
    const Figure leading = Strength(battle.scale(), first).figure;
    const Result<const Unit *> chosen = chooseTarget(form, situation, [&](const Unit &other) {
        return reasonNotToAim(battle, first, leading, other).isEmpty();
    });
    if (!chosen)
        return chosen.error();
    const Unit &target = **chosen;
    Units shooters = actors(situation);
    std::erase_if(shooters,
                  [&](const Unit *unit) { return Strength(battle.scale(), *unit).figure.shots == 0; });
    int bonus = 0;
    form.integer("modifier", Tr::tr("Other bonus to hit"), bonus, -limits::modifier, limits::modifier);

    const QString names = namesOf(shooters);
    Preparation preparation{Tr::tr("%1 → %2").arg(names, target.name), Tr::tr("Roll")};
    preparation.sketch.targets[target.id] = {};
    Volleys volleys;
    for (const Unit *unit : shooters) {
        const Figure figure = Strength(battle.scale(), *unit).figure;
        Manner manner{
            .figures = unit->block.figures, .shooting = true, .halved = moveUsed(battle, *unit, figure) > 0};
        if (shooters.size() == 1)
            form.integer("figures", Tr::tr("Figures that shoot"), manner.figures, 0, unit->block.figures);
        manner.terms = shootingTerms(battle, *unit, figure, target);
        add(manner.terms, {"modifier"}, bonus);
        volleys.append_range(volleysOf(battle, *unit, manner, Strength(battle.scale(), target).figure));

        const QString aim = reasonNotToAim(battle, *unit, figure, target);
        for (const QString &reason : {reasonNotToShoot(battle, *unit, figure), aim}) {
            if (!reason.isEmpty())
                preparation.warnings << Tr::tr("%1: %2.").arg(unit->name, reason);
        }
        if (manner.halved)
            preparation.notes << Tr::tr("%1: half dice, as it has moved.").arg(unit->name);
        preparation.sketch.arrows.push_back({unit->pose.at, target.pose.at,
                                             battle.scale().measureText(gapBetween(*unit, target)),
                                             !aim.isEmpty()});
    }
    warnOfTurn(battle, first, preparation.warnings);

    const Distribution points = pointsFrom(volleys);
    preparation.worth = worthOf(battle, points, target);
    if (!situation.brief)
        preparation.sections = {sectionFor(preparation.title, battle, volleys, points, target)};
    preparation.resolve = [volleys, names, ids = idsOf(shooters), id = target.id](Edit &edit) {
        edit.log({"shooting", {{"unit", names}, {"target", edit.battle().unit(id)->name}}},
                 {ids.front(), id});
        for (const UnitId shooter : ids)
            edit.update(shooter, [&](Unit &unit) { unit.act(edit.battle().round()).shot = true; });
        strike(edit, volleys, id);
        return Status();
    };
    return preparation;
}

} // namespace sandtable::war
