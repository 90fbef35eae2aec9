#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/model/survey.h"
#include "core/rules/hearts_of_tin/blows.h"
#include "core/rules/hearts_of_tin/procedures.h"
#include "core/rules/rounds.h"
#include "core/rules/unit_input.h"

#include <set>

namespace sandtable::tin {

namespace {

/// All who are next to an enemy who is next to one of them, and so on.
Units engagementOf(const Battle &battle, const Unit &first)
{
    const Hexes hexes(battle);
    Units units = {&first};
    std::set<UnitId> known = {first.id};
    for (std::size_t i = 0; i < units.size(); ++i) {
        for (const Unit *enemy : hexes.enemiesNextTo(units[i]->pose.at, units[i]->side)) {
            if (known.insert(enemy->id).second)
                units.push_back(enemy);
        }
    }
    return units;
}

double figuresThatFight(const Battle &battle, const Troops &troops)
{
    if (troops.formation == Formation::Skirmish)
        return std::min(troops.figures, filesToAHex);
    const int front = std::min(troops.figures, 2 * filesToAHex);
    const int rear = troops.isMounted() ? 0 : std::min(troops.figures, 4 * filesToAHex) - front;
    return front + (battle.setup().rulings.has("rear_ranks_half") ? rear / 2.0 : rear);
}

bool isCharging(const Battle &battle, const Unit &unit, const Unit &target)
{
    const Activity &activity = unit.activityIn(battle.round());
    const bool fresh = !std::ranges::contains(unit.activityIn(battle.round() - 1).foes, target.id);
    return !activity.shot && (activity.traits.has("pursuing") || (activity.moved > Length() && fresh));
}

Blow blowOf(const Battle &battle, const Unit &unit, const Unit &target)
{
    const Troops troops(battle.scale(), unit);
    const double figures = figuresThatFight(battle, troops);
    Blow blow{unit.id, target.id, qRound(figures), diceFor(figures, troops.isMounted() ? 2 : 4)};
    add(blow.terms, {"charging"}, isCharging(battle, unit, target) ? 1 : 0);
    if (troops.isMounted() && Troops(battle.scale(), target).formation == Formation::Square)
        add(blow.terms, {"against-square"}, -2);
    else if (hasCover(battle, target, unit.pose.at))
        add(blow.terms, {"cover"}, -2);
    else if (groundAt(battle, target.pose.at).height > groundAt(battle, unit.pose.at).height)
        add(blow.terms, {"uphill"}, -2);
    add(blow.terms, {"to-flank"},
        troops.formation == Formation::Square || isAhead(unit.pose, target.pose.at) ? 0 : -2);
    add(blow.terms, {troops.quality == Quality::Elite ? "elite" : "militia"}, troops.qualityBonus());
    return blow;
}

/// The easiest to hit, and then the one most nearly ahead.
Units foesOf(const Battle &battle, const Unit &unit)
{
    Units foes = Hexes(battle).enemiesNextTo(unit.pose.at, unit.side);
    std::ranges::stable_sort(foes, {}, [&](const Unit *foe) {
        return std::tuple(
            isBroken(*foe), -sum(blowOf(battle, unit, *foe).terms),
            std::abs(
                turnBetween(unit.pose.facing, bearing(unit.pose.at.point(), foe->pose.at.point())).raw()));
    });
    return foes;
}

void resolveMelee(Edit &edit, const Blows &blows)
{
    const int round = edit.battle().round();
    for (const Blow &blow : blows) {
        for (const auto &[id, foe] : {std::pair(blow.unit, blow.target), {blow.target, blow.unit}}) {
            edit.update(id, [&, other = foe](Unit &unit) {
                Activity &activity = unit.act(round);
                activity.struck = activity.struck || unit.id == blow.unit;
                activity.traits.mark("fought");
                if (!std::ranges::contains(activity.foes, other))
                    activity.foes.push_back(other);
            });
        }
    }
    deliver(edit, blows);
}

} // namespace

bool awaitsMelee(const Battle &battle, const Unit &unit)
{
    return !unit.activityIn(battle.round()).struck && !unit.helplessFrom() && !isLeader(unit)
        && !Hexes(battle).enemiesNextTo(unit.pose.at, unit.side).empty();
}

int meleeFit(const Situation &situation)
{
    const Battle &battle = situation.battle;
    const Unit *unit = subjectOf(situation);
    if (!unit || isLeader(*unit) || Hexes(battle).enemiesNextTo(unit->pose.at, unit->side).empty())
        return 0;
    return (isStep(battle, "melee") || isStep(battle, "pursuit")) && awaitsMelee(battle, *unit) ? due + 2 : 2;
}

Result<Preparation> prepareMelee(const Situation &situation, Form &form)
{
    constexpr std::size_t mostListed = 12;
    const Battle &battle = situation.battle;
    const Units engaged = engagementOf(battle, *subjectOf(situation));
    Preparation preparation{namesOf(engaged), Tr::tr("Fight")};
    preparation.notes << Tr::tr("All who are in this melee strike at once.");
    const bool again =
        std::ranges::none_of(engaged, [&](const Unit *unit) { return awaitsMelee(battle, *unit); });
    if (again)
        preparation.warnings << Tr::tr("%1: already fought this round.").arg(preparation.title);
    Blows blows;
    for (const Unit *unit : engaged) {
        if (again ? unit->helplessFrom() != nullptr : !awaitsMelee(battle, *unit))
            continue;
        const Units foes = foesOf(battle, *unit);
        const bool listed = !situation.brief && engaged.size() <= mostListed;
        const Unit *foe = foes.front();
        form.section({});
        if (listed && foes.size() > 1)
            foe = chooseUnit(form, "foe" + referenceTo(unit->id), Tr::tr("%1 strikes").arg(unit->name),
                             battle, *unit, foes);
        if (!std::ranges::contains(foes, foe))
            return Error{Tr::tr("%1 is not next to %2.").arg(foe->name, unit->name)};
        Blow &blow = blows.emplace_back(blowOf(battle, *unit, *foe));
        int bonus = 0;
        form.section(Tr::tr("Modifiers"));
        if (listed)
            form.integer("modifier" + referenceTo(unit->id), Tr::tr("Bonus for %1").arg(unit->name), bonus,
                         -limits::modifier, limits::modifier);
        add(blow.terms, {"modifier"}, bonus);
        preparation.sketch.targets[foe->id] = {};
        preparation.sketch.arrows.push_back({unit->pose.at, foe->pose.at});
    }
    if (blows.empty())
        return Error{Tr::tr("Nobody there is fit to fight.")};
    preparation.worth = blows.front().unit == engaged.front()->id ? meanOf(oddsOf(blows.front())) : 0;
    if (!situation.brief)
        preparation.sections = sectionsFor(battle, blows);
    preparation.resolve = [blows, names = preparation.title](Edit &edit) {
        edit.log({"melee", {{"unit", names}}}, {blows.front().unit});
        resolveMelee(edit, blows);
        return Status();
    };
    return preparation;
}

} // namespace sandtable::tin
