#pragma once

#include "core/model/creature.h"

namespace sandtable::war {

enum class Alignment { Lawful, Neutral, Chaotic };

Words alignments();

/// One figure, which is ten creatures or a lone hero, as the Book of War has it.
struct Figure
{
    int armour = 3; ///< What a d6 must reach to hit it.
    int health = 1;
    int dice = 1;
    int damage = 1; ///< Of a hit, in points of ten hit dice.
    int shots = 0;
    int shotDamage = 1;
    Length range = {};
    Length move = {};
    int baseQuarters = 3;
    Alignment alignment = Alignment::Neutral;
    bool lone = false;
    bool mounted = false;
    bool pikes = false;
    bool hatesSun = false;
    int moraleBonus = 0;
    int shotBonus = 0;

    /// A smaller base could not be picked up.
    Length base() const { return inches(std::max(baseQuarters, 3) / 4.0); }
};

constexpr int mostHealth = 100;
constexpr int mostDice = 20;

int armourFor(int armourClass);
/// Its traits overrule the conversion.
Figure figureOf(const Creature &creature);
/// One who leads a unit is a lone figure, whatever else he is.
Figure heroOf(Creature creature);

struct Cost
{
    int points = 0;
    bool estimated = false;
};

/// Of one figure.
Cost costOf(const Creature &creature);
QStringList unmodelledAbilities(const Creature &creature);

} // namespace sandtable::war
