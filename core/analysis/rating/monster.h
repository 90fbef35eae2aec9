#pragma once

#include "core/model/creature.h"

#include <array>
#include <bitset>

namespace sandtable::rating {

/// What a keyword does in a rating's fight.
enum class Special {
    Poison,
    Paralysis,
    CharmTouch,
    Gaze,
    Charm,
    Confusion,
    Fear,
    Hurling,
    Spikes,
    ConeOfCold,
    WallOfFire,
    Whirlwind,
    MindBlast,
    Strands,
    Regeneration,
    EnergyDrain,
    StrengthDrain,
    BloodDrain,
    Grabbing,
    Constriction,
    BrainConsumption,
    Absorption,
    Swallowing,
    Immolation,
    Corrosion,
    SilverToHit,
    MagicToHit,
    WeaponImmunity,
    DamageReduction,
    Invisibility,
    Displacement,
    Phasing,
    Blinking,
    HitBonus,
    Multiheads,
    SummonTrees,
    SummonVermin,
    SporeCloud,
    Npc,
    Dragon,
    Spells,
    Count
};

struct Breath
{
    enum class Effect { HitPoints, Dice, Death, Stone };

    Effect effect = Effect::HitPoints;
    int mostFoes = 1;
    int dice = 0;
};

/// All of a creature that its rating depends on.
struct Monster
{
    bool has(Special special) const { return specials[static_cast<std::size_t>(special)]; }
    int figureOf(Special special) const { return figures.at(static_cast<std::size_t>(special)); }
    void give(Special special, int figure = 0);

    HitDice hitDice = {};
    int hitPoints = 0; ///< Zero if they are rolled.
    int armourClass = 9;
    std::vector<Dice> attacks = {};
    std::optional<Breath> breath = {};
    std::bitset<static_cast<std::size_t>(Special::Count)> specials = {};
    std::array<int, static_cast<std::size_t>(Special::Count)> figures = {};
};

Monster monsterOf(const Creature &creature);
/// Equal for creatures that rate alike, and far quicker to find than the monster is.
std::size_t fingerprintOf(const Creature &creature);

/// Its abilities that are neither part of the fight nor known to do nothing in it.
QStringList unknownKeywords(const Creature &creature);
int breathsOf(const Creature &creature);
/// Those that do something, as they are written.
QStringList activeKeywords();
/// Empty if it can be rated.
QString whyUndefined(const Monster &monster, int magicPercent);

} // namespace sandtable::rating
