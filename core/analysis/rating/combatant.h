#pragma once

#include "core/analysis/rating/monster.h"
#include "core/analysis/rating/quick_dice.h"

namespace sandtable::rating {

enum class Armour { Leather, Chain, Plate };
enum class Save { Death, Stone, Breath, Spells };

/// One in a rating's fight, on either side. It is out when it has no hit points.
struct Combatant
{
    int hitPoints = 0;
    int fullHitPoints = 0;
    int armourClass = 0;
    int level = 0; ///< Or the leading number of its hit dice.
    int strength = 10;
    int plus = 0; ///< Of its sword.
    int toHit = 0; ///< Beyond its level, strength and plus.
    int armour = 0; ///< What losing its body armour would add to its class.
    int attacked = 0; ///< In the turn `attackedIn`.
    int attackedIn = -1;
    int breaths = 0;
    bool confused = false;
    const Monster *kind = nullptr; ///< Null for a fighter.
    Combatant *held = nullptr; ///< Whom it is attached to.

    bool isOut() const { return hitPoints <= 0; }
    bool saves(QuickDice &dice, Save save, int bonus = 0) const;
};

inline int modifierOf(int score)
{
    return (score >= 13 ? 1 : 0) + (score >= 16 ? 1 : 0) - (score <= 8 ? 1 : 0) - (score <= 5 ? 1 : 0);
}

int rollAbility(QuickDice &dice);
Combatant rollFighter(QuickDice &dice, int level, Armour armour, int magicPercent);
Combatant rollMonster(QuickDice &dice, const Monster &monster);

} // namespace sandtable::rating
