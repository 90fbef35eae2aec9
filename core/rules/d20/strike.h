#pragma once

#include "core/rules/d20/mass_roll.h"
#include "core/rules/terms.h"

namespace sandtable::d20 {

/// Identical attacks, settled by one roll.
struct Volley
{
    QStringList who;
    QString weapon;
    std::size_t place = 0; ///< In its routine. Two claws are two volleys.
    Terms terms;
    std::vector<Dice> damage; ///< For each hit. Several where a routine has been merged.
    MassRoll mass;
};

/// All that some units do to one target in one go.
struct Strike
{
    std::vector<Volley> volleys;
    UnitIds units;
    DamageLevel level = DamageLevel::HitDice;
};

struct Striker
{
    const Unit *unit;
    int figures;
    Terms terms; ///< From its position and the DM's choices.
    /// For missiles: the terms for one weapon's range, or nothing if that weapon holds its fire.
    std::function<std::optional<Terms>(const Weapon &)> rangeTerms = {};
};

struct StrikeOptions
{

    HitMethod method = HitMethod::Tables;
    bool split = false;
    bool mergeRoutine = false;
};

Strike planStrike(const Rulings &rulings, const std::vector<Striker> &strikers, const Unit &target,
                  const StrikeOptions &options);
void resolveStrike(Edit &edit, const Strike &strike, UnitId target);

/// As if each attack had its own die, and before any rounding.
HitPoints meanDamage(const Strike &strike);

struct StrikeOdds
{
    Distribution hits = certainly(0);
    Distribution damage = certainly(0); ///< In raw HitPoints, rounded as it will be dealt.

    double chanceOfAtLeast(HitPoints amount) const;
};

StrikeOdds oddsOf(const Strike &strike, const Unit &target);
Section sectionFor(const QString &title, const Strike &strike, const StrikeOdds &odds, const Unit &target);

} // namespace sandtable::d20
