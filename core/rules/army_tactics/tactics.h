#pragma once

#include "core/base/traits.h"

namespace sandtable::tactics {

enum class Tactic {
    Attack,
    Assault,
    Defend,
    Flee,
    Trap,
    Encircle,
    CounterAttack,
    Barrage,
    Divide,
    Surrender
};

/// All but surrender, which is no way to fight.
constexpr int fightingTactics = 9;

Words tacticWords();
QString nameOf(Tactic tactic);
/// What to tell the player who picks it.
QString describe(Tactic tactic);
/// Of the damage that the first deals.
double multiplier(Tactic own, Tactic enemy);
bool escapes(Tactic own, Tactic enemy);
/// Such as 2, 1/3 or 5/2.
QString fractionText(double value);

/// What an army brings to an exchange, in hit dice.
struct Power
{
    double kill = 0;
    double missiles = 0; ///< The kill value of its missile troops.
    double situation = 1;
    bool missilesOnly = false;
    double left = 0;

    /// After its situation, and before its tactic.
    double value(bool barrage = false) const
    {
        return (barrage || missilesOnly ? missiles : kill) * situation;
    }
};

/// Before it is held to what the enemy has left.
double damageDealt(const Power &own, Tactic ownTactic, const Power &enemy, Tactic enemyTactic);

} // namespace sandtable::tactics
