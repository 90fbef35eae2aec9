#pragma once

#include "core/base/traits.h"
#include "core/dice/dice.h"

#include <vector>

namespace sandtable {

/// A melee weapon, a missile weapon, or a claw.
struct Weapon
{
    QString name;
    Dice damage = oneDie(6);
    std::optional<Dice> damageLarge = {};
    int lengthInches = 0; ///< Its real length.
    std::optional<int> speed = {}; ///< Natural attacks have no speed factor.
    Rate rate = {};
    Listed shortRange = {};
    Listed mediumRange = {};
    Listed longRange = {};
    bool withShield = true;
    bool inRain = true;

    bool operator==(const Weapon &) const = default;
    bool isMissile() const { return rate > Rate(); }
    Dice damageAgainst(bool large) const { return large ? damageLarge.value_or(damage) : damage; }
};

/// A standing bonus to hit, such as Berserk +2.
struct HitBonus
{
    QString name;
    int toHit = 0;

    bool operator==(const HitBonus &) const = default;
};

/// A spell or breath that a creature has.
struct Power
{
    QString spell;
    std::optional<int> uses = {}; ///< Those left, if they are counted.

    bool operator==(const Power &) const = default;
};

enum class Calling { Monster, ManAtArms, Fighter };

/// A troop type, a monster or a named hero. An empty figure follows from the hit dice.
struct Creature
{
    QString name;
    QString group = {};
    QString emblem = "foot";
    HitDice hitDice = {};
    std::optional<HitPoints> hitPoints = {};
    int armourClass = 10;
    bool shield = false;
    Calling calling = Calling::Monster;
    std::optional<int> thac0 = {};
    std::optional<int> save = {};
    std::optional<int> morale = {};
    Listed move = listed(12);
    Bulk size = men(1);
    bool large = false;
    bool lone = false;
    std::vector<Weapon> routine = {};
    int routinesARound = 1;
    std::optional<Weapon> missile = {};
    HitBonus edge = {};
    HitPoints regeneration = {};
    std::vector<Power> powers = {};
    QString notes = {};
    QString abilities = {}; ///< Keywords with commas between, such as Poison (2), Flight.
    Traits traits = {};

    bool operator==(const Creature &) const = default;
    bool isHero() const { return lone && !large && size <= men(1); }
    HitPoints ownHitPoints() const { return hitPoints.value_or(hitDice.mean()); }
    int attacks() const { return static_cast<int>(routine.size()) * routinesARound; }
    /// Such as 1d4+4/1d4+4/2d6.
    QString damageText() const;
};

struct Ability
{
    QString name; ///< As it was written.
    QString key; ///< In lower case, and of letters alone.
    std::optional<int> figure = {};
};

std::vector<Ability> abilitiesOf(const Creature &creature);

} // namespace sandtable
