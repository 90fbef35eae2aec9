#include "core/rules/d20/d20_rulebook.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/rules/d20/aftermath.h"
#include "core/rules/d20/engagement.h"
#include "core/rules/d20/ground_effects.h"
#include "core/rules/d20/morale.h"
#include "core/rules/d20/phrases.h"
#include "core/rules/d20/procedures.h"
#include "core/rules/d20/stacking.h"
#include "core/rules/d20/statistics_form.h"
#include "core/rules/d20/strength.h"
#include "core/rules/d20/wording.h"

#include <ranges>

namespace sandtable::d20 {

namespace {

constexpr std::size_t mostPowersShown = 3;

int meleeFit(const Situation &situation)
{
    if (situation.selection.empty())
        return 0;
    const Unit &first = *situation.selection.front();
    const auto enemy =
        std::ranges::find_if(situation.selection, [&](const Unit *unit) { return unit->side != first.side; });
    const bool close = std::ranges::any_of(situation.selection, [&](const Unit *unit) {
        return unit->side == first.side
            && (enemy == situation.selection.end() ? hasEnemyInReach(situation.battle, *unit)
                                                   : inReach(*unit, **enemy));
    });
    return close ? 4 : 2;
}

int missileFit(const Situation &situation)
{
    return !situation.selection.empty() && missileOf(*situation.selection.front()) ? 3 : 0;
}

int moraleFit(const Situation &situation)
{
    if (situation.selection.empty())
        return 0;
    const Unit &first = *situation.selection.front();
    const bool due = isFleeing(first) || situation.battle.progress().phase == "morale";
    return due && owesMoraleCheck(situation.battle, first) ? 5 : 1;
}

QString armsText(const Unit &unit)
{
    QStringList arms;
    if (unit.count > 0) {
        for (const Weapon &weapon : unit.creature.routine)
            arms << weaponText(weapon);
    }
    if (const Weapon *missile = missileOf(unit))
        arms << (unit.ammunition ? Tr::tr("%1, %n shot(s) each", nullptr, *unit.ammunition).arg(missile->name)
                                 : missile->name);
    if (unit.count > 0 && unit.creature.regeneration > HitPoints())
        arms << Tr::tr("regenerates %1").arg(numberText(unit.creature.regeneration.units()));
    std::vector<Power> powers = unit.powers();
    std::erase_if(powers, [](const Power &power) { return power.uses == 0; });
    for (const Power &power : powers | std::views::take(mostPowersShown))
        arms << powerText(power);
    if (powers.size() > mostPowersShown)
        arms << Tr::tr("%1 more").arg(powers.size() - mostPowersShown);
    return listText(arms);
}

QString leadersText(const Unit &unit)
{
    const WoundShares shares = shareWounds(unit, unit.damage);
    QStringList leaders;
    for (const Creature &leader : unit.leaders) {
        const HitPoints own = leader.ownHitPoints();
        const HitPoints left = own - shares.leaders.at(static_cast<std::size_t>(leaders.size()));
        const QString whole = numberText(own.units(), 0);
        leaders << (left == own
                        ? Tr::tr("%1 %2 hp").arg(leader.name, whole)
                        : Tr::tr("%1 %2 of %3 hp").arg(leader.name, numberText(left.units(), 0), whole));
    }
    return listText(leaders);
}

} // namespace

const Phrasebook &D20Rulebook::phrasebook() const
{
    return phrases();
}

const std::vector<Procedure> &D20Rulebook::procedures() const
{
    using enum Procedure::Role;
    static const std::vector<Procedure> all = {
        {"melee", Tr::tr("Melee"), Melee, meleeFit, prepareMelee},
        {"missiles", Tr::tr("Missiles"), Shot, missileFit, prepareMissiles},
        {"batter", Tr::tr("Batter a gate or wall"), Other, batteringFit, prepareBattering},
        {"next-round", Tr::tr("Next round"), NextRound, forBattle, prepareNextRound},
        {"cast", Tr::tr("Spell or breath"), Template, [](const Situation &) { return 1; }, prepareCast},
        {"morale", Tr::tr("Morale or rally"), Other, moraleFit, prepareMorale},
        {"save", Tr::tr("Saving throw"), Other, forUnits, prepareSave},
        {"condition", Tr::tr("Condition"), Other, forUnits, prepareCondition},
        {"wounds", Tr::tr("Wound or heal"), Other, forUnits, prepareWounds},
        {"turn-over", Tr::tr("Turn over"), TurnOver, forUnits, prepareTurnOver},
        {"initiative", Tr::tr("Initiative"), Initiative, forBattle, prepareInitiative},
        {"end", Tr::tr("End the battle"), End, forBattle, prepareEnd},
    };
    return all;
}

void D20Rulebook::editRulings(Form &form, Setup &setup) const
{
    d20::editRulings(form, setup);
}

QString D20Rulebook::name() const
{
    return Tr::tr("One d20");
}

QString D20Rulebook::blurb() const
{
    return Tr::tr("First-edition creatures and spells on 1″ counters. One die settles a whole unit’s blows.");
}

/// The figure ratio, or as many of the creature as one counter can hold.
int D20Rulebook::usualCount(const Creature &creature, const Scale &scale) const
{
    const auto fit =
        static_cast<int>(std::min<double>(men(scale.stackLimits().most) / creature.size, limits::figures));
    return creature.lone ? 1 : std::clamp(fit, 1, scale.figureRatio);
}

QString D20Rulebook::price(const Creature &creature) const
{
    return Tr::tr("%1 HD").arg(creature.hitDice.text().section(u' ', 0, 0));
}

Length D20Rulebook::shootingRange(const Battle &battle, const Unit &unit) const
{
    const Weapon *missile = unit.ammunition == 0 ? nullptr : missileOf(unit);
    return missile ? battle.scale().rangeOnTable(missile->longRange) : Length();
}

Face D20Rulebook::face(const Setup & /*setup*/, const Unit &unit) const
{
    const bool turned = isTurnedOver(unit);
    const double dice = shownAmount(turned ? halfOf(unit) : unit.total(), DamageLevel::HitDice);
    return {figuresOf(unit), turned,
            QString("%1·%2·%3″")
                .arg(QString::number(unit.creature.armourClass), numberText(dice),
                     numberText(moveOf(unit).units(), 1))};
}

QStringList D20Rulebook::summary(const Battle &battle, const Unit &unit) const
{
    const DamageLevel level = Rulings(battle).damageLevel();
    QStringList lines = {
        Tr::tr("%n figure(s) · AC %1 · %2 of %3", nullptr, face(battle.setup(), unit).figures)
            .arg(QString::number(unit.creature.armourClass), numberText(shownAmount(unit.left(), level)),
                 say(amountPhrase(unit.total(), level))),
        armsText(unit), leadersText(unit)};
    lines.removeAll({});
    return lines;
}

void D20Rulebook::editStatistics(Form &form, Unit &unit, const Situation &situation) const
{
    d20::editStatistics(form, unit, situation);
}

Load D20Rulebook::load(const Battle &battle, const Unit &unit) const
{
    return loadOn(battle, unit);
}

Length D20Rulebook::moveAllowance(const Battle &battle, const Unit &unit) const
{
    return d20::moveAllowance(battle, unit);
}

Toll D20Rulebook::toll(const Battle &battle, const Unit &unit, const Path &way) const
{
    return tollAlong(battle, unit, way);
}

std::vector<Phase> D20Rulebook::phases(const Battle &battle) const
{
    static const std::map<QString, const char *> waiting = {
        {"initiative", nullptr},
        {"move", QT_TRANSLATE_NOOP("Sandtable", "%1 yet to move")},
        {"shoot", QT_TRANSLATE_NOOP("Sandtable", "%1 yet to shoot")},
        {"melee", QT_TRANSLATE_NOOP("Sandtable", "%1 yet to fight")},
        {"morale", QT_TRANSLATE_NOOP("Sandtable", "%1 yet to check")},
    };
    static const std::map<QString, QStringList> duties = {{"initiative", {"initiative"}},
                                                          {"move", {}},
                                                          {"shoot", {"cast", "missiles"}},
                                                          {"melee", {"melee"}},
                                                          {"morale", {"morale"}}};
    std::vector<Phase> all;
    for (const QString &key : Rulings(battle).phaseOrder())
        all.push_back({key, {"phase-" + key}, waiting.at(key), {}, duties.at(key)});
    return all;
}

bool D20Rulebook::isWaiting(const Battle &battle, const Unit &unit) const
{
    const QString phase = battle.progress().outcome ? QString() : battle.progress().phase;
    const Activity &activity = unit.activityIn(battle.round());
    if (phase == u"morale")
        return owesMoraleCheck(battle, unit);
    if (phase == u"move")
        return activity.moved == Length() && activity.foes.empty()
            && (isFleeing(unit) || !unit.helplessFrom());
    if (unit.helplessFrom())
        return false;
    if (phase == u"melee")
        return !activity.struck && hasEnemyInReach(battle, unit);
    return phase == u"shoot" && !activity.shot
        && ((missileOf(unit) && unit.ammunition != 0)
            || std::ranges::any_of(unit.powers(), [](const Power &power) { return power.uses != 0; }));
}

SideId D20Rulebook::victor(const Battle &battle) const
{
    return battle.round() > 0 && Rulings(battle).isOn("last_side_wins") ? lastSideStanding(battle) : SideId();
}

} // namespace sandtable::d20
