#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/rules/book_of_war/ground.h"
#include "core/rules/book_of_war/morale.h"
#include "core/rules/book_of_war/procedures.h"
#include "core/rules/book_of_war/volley.h"
#include "core/rules/unit_input.h"

namespace sandtable::war {

namespace {

constexpr Length touching = inches(0.25);

/// Those of `unit` that stand against the other.
int figuresAgainst(const Unit &unit, const Unit &other)
{
    const Touch touch = touchOf(unit.body(), other.body());
    if ((other.isFlying() && !unit.isFlying()) || touch.length < 0.05 || gapBetween(unit, other) > touching)
        return 0;
    return std::max(1, qRound((touch.length / unit.block.base.units()) + 0.01));
}

bool hasAttacked(const Battle &battle, const Unit &unit, UnitId foe)
{
    return unit.activityIn(battle.round()).traits.word("attacked").contains(referenceTo(foe) + u',');
}

int figuresUnspent(const Battle &battle, const Unit &unit)
{
    return std::max(0, unit.block.figures - unit.activityIn(battle.round()).traits.count("spent"));
}

bool haveMet(const Battle &battle, const Unit &unit, const Unit &other)
{
    return std::ranges::contains(unit.activityIn(battle.round()).foes, other.id)
        || std::ranges::contains(unit.activityIn(battle.round() - 1).foes, other.id);
}

/// One unit's part in a melee.
struct Assault
{
    UnitId unit;
    Manner manner;
    int pikes = 0; ///< The target's figures that strike it first.
};

Volleys pikesAgainst(const Battle &battle, const Assault &assault, const Unit &target)
{
    return volleysOf(battle, target, {.figures = assault.pikes, .doubled = true},
                     Strength(battle.scale(), *battle.unit(assault.unit)).figure);
}

Assault assaultBy(const Battle &battle, const Unit &unit, const Unit &target, bool open)
{
    const Figure own = Strength(battle.scale(), unit).figure;
    const Strength theirs(battle.scale(), target);
    const bool fair = open && weatherOf(battle) != Weather::Rain;
    const int figures = figuresAgainst(unit, target);
    Assault assault{
        unit.id,
        {.figures = std::min(figures > 0 ? figures : std::min(unit.block.files, target.block.files),
                             std::max(1, figuresUnspent(battle, unit))),
         .halved = !fair && (own.pikes || own.mounted)}};
    const Unit &pikemen = target;
    const Unit &comers = unit;
    if (fair && theirs.figure.pikes && theirs.rankAndFile > 0 && !haveMet(battle, pikemen, comers)
        && touchOf(pikemen.body(), comers.body()).edge == Edge::Front)
        assault.pikes = figuresAgainst(pikemen, comers);
    return assault;
}

/// Over all that the pikes may do to it first. `routs` is the chance that they drive it off.
Distribution pointsOf(const Battle &battle, const Assault &assault, const Unit &target, double &routs)
{
    Unit unit = *battle.unit(assault.unit);
    const Figure figure = Strength(battle.scale(), target).figure;
    if (assault.pikes == 0)
        return pointsFrom(volleysOf(battle, unit, assault.manner, figure));

    const Strength strength(battle.scale(), unit);
    const int lostAlready = justLost(battle, unit);
    std::map<int, double> byFiguresLeft;
    Distribution points;
    for (const auto &[lost, chance] :
         mapped(pointsFrom(pikesAgainst(battle, assault, target)),
                [&](std::int64_t dealt) { return strength.figuresLostTo(dealt); })) {
        unit.damage = strength.damageAfter(lost * strength.figure.health);
        const double holds = chanceToHold(battle, unit, static_cast<int>(lost) + lostAlready);
        routs += chance * (1 - holds);
        points[0] += chance * (1 - holds);
        // Rear ranks step up, so most losses leave its blow as it was.
        const bool whole = strength.rankAndFile - lost >= std::max(1, assault.manner.figures);
        byFiguresLeft[whole ? 0 : static_cast<int>(lost)] += chance * holds;
    }
    for (const auto &[lost, chance] : byFiguresLeft) {
        unit.damage = strength.damageAfter(std::int64_t{lost} * strength.figure.health);
        mixIn(points, pointsFrom(volleysOf(battle, unit, assault.manner, figure)), chance);
    }
    return points;
}

void resolveMelee(Edit &edit, const std::vector<Assault> &assaults, UnitId target, const QString &names)
{
    const Battle &battle = edit.battle();
    edit.log({"melee", {{"unit", names}, {"target", battle.unit(target)->name}}},
             {assaults.front().unit, target});
    Volleys volleys;
    for (const Assault &assault : assaults) {
        if (assault.pikes > 0) {
            edit.log({"pikes-first", {{"unit", battle.unit(target)->name}}}, {target});
            strike(edit, pikesAgainst(battle, assault, *battle.unit(target)), assault.unit);
            checkMorale(edit, *battle.unit(assault.unit), justLost(battle, *battle.unit(assault.unit)));
        }
        if (const Unit &unit = *battle.unit(assault.unit); unit.isOnTable())
            volleys.append_range(volleysOf(battle, unit, assault.manner,
                                           Strength(battle.scale(), *battle.unit(target)).figure));
        edit.update(assault.unit, [&](Unit &unit) {
            Activity &activity = unit.act(battle.round());
            activity.struck = true;
            activity.foes.push_back(target);
            activity.traits.set("attacked", activity.traits.word("attacked") + referenceTo(target) + u',');
            activity.traits.set("spent", activity.traits.count("spent") + assault.manner.figures);
        });
        edit.update(target, [&](Unit &unit) { unit.act(battle.round()).foes.push_back(assault.unit); });
    }
    if (!volleys.empty())
        strike(edit, volleys, target);
}

void workOut(Preparation &preparation, const Situation &situation, const std::vector<Assault> &assaults,
             const Unit &target)
{
    const Battle &battle = situation.battle;
    Distribution points = certainly(0);
    Volleys shown;
    for (const Assault &assault : assaults) {
        const Unit &unit = *battle.unit(assault.unit);
        double routs = 0;
        points = sumOf(points, pointsOf(battle, assault, target, routs));
        shown.append_range(volleysOf(battle, unit, assault.manner, Strength(battle.scale(), target).figure));
        if (assault.manner.halved)
            preparation.notes << Tr::tr("%1: half dice, off open ground or in rain.").arg(unit.name);
        if (assault.pikes == 0 || situation.brief)
            continue;
        const Volleys pikes = pikesAgainst(battle, assault, target);
        preparation.notes << Tr::tr(
            "The pikes do double damage, though a hit never fells more than one figure.");

        Section &section = preparation.sections.emplace_back(
            sectionFor(Tr::tr("Pikes first: %1 → %2").arg(target.name, unit.name), battle, pikes,
                       pointsFrom(pikes), unit));
        if (section.chances.size() > 1)
            section.chances.front().value = routs;
    }
    preparation.worth = worthOf(battle, points, target);
    if (!situation.brief)
        preparation.sections.push_back(sectionFor(preparation.title, battle, shown, points, target));
}

} // namespace

Units foesOf(const Battle &battle, const Unit &unit)
{
    Units foes = battle.around(unit.body(), touching);
    std::erase_if(foes, [&](const Unit *other) {
        return other->side == unit.side || figuresAgainst(unit, *other) == 0;
    });
    return foes;
}

bool hasFoeToFight(const Battle &battle, const Unit &unit)
{
    return figuresUnspent(battle, unit) > 0 && !unit.helplessFrom()
        && std::ranges::any_of(foesOf(battle, unit),
                               [&](const Unit *foe) { return !hasAttacked(battle, unit, foe->id); });
}

Result<Preparation> prepareMelee(const Situation &situation, Form &form)
{
    const Battle &battle = situation.battle;
    const Unit &first = *situation.selection.front();
    const Result<const Unit *> chosen = chooseTarget(form, situation, [&](const Unit &other) {
        return figuresAgainst(first, other) > 0 && !hasAttacked(battle, first, other.id);
    });
    if (!chosen)
        return chosen.error();
    const Unit &target = **chosen;
    Units attackers = actors(situation);
    std::erase_if(attackers, [&](const Unit *unit) { return figuresAgainst(*unit, target) == 0; });
    if (attackers.empty())
        attackers = {&first};

    const QString names = namesOf(attackers);
    Preparation preparation{Tr::tr("%1 → %2").arg(names, target.name), Tr::tr("Roll")};
    preparation.sketch.targets[target.id] = {};
    form.section(Tr::tr("Modifiers"));
    bool open = meetInTheOpen(battle, *attackers.front(), target);
    const bool overruled = form.flag("open", Tr::tr("On open ground"), open).given;
    int bonus = 0;
    form.integer("modifier", Tr::tr("Other bonus to hit"), bonus, -limits::modifier, limits::modifier);
    form.section({});

    std::vector<Assault> assaults;
    for (const Unit *unit : attackers) {
        Assault &assault = assaults.emplace_back(
            assaultBy(battle, *unit, target, overruled ? open : meetInTheOpen(battle, *unit, target)));
        add(assault.manner.terms, {"modifier"}, bonus);
        form.integer(attackers.size() == 1 ? "figures" : "figures" + referenceTo(unit->id),
                     Tr::tr("%1 in contact").arg(unit->name), assault.manner.figures, 0, unit->block.figures);
        const bool touches = figuresAgainst(*unit, target) > 0;
        preparation.sketch.arrows.push_back(
            {unit->pose.at, touches ? unit->pose.at : target.pose.at, {}, !touches});
        if (!touches)
            preparation.warnings << Tr::tr("%1: not in contact with the target.").arg(unit->name);
        if (hasAttacked(battle, *unit, target.id) || figuresUnspent(battle, *unit) == 0)
            preparation.warnings << Tr::tr("%1: already fought this round.").arg(unit->name);
    }
    warnOfTurn(battle, first, preparation.warnings);
    workOut(preparation, situation, assaults, target);
    preparation.resolve = [assaults, id = target.id, names](Edit &edit) {
        resolveMelee(edit, assaults, id, names);
        return Status();
    };
    return preparation;
}

} // namespace sandtable::war
