#pragma once

#include "core/dice/dice.h"

namespace sandtable {

/// A state such as blessed or asleep. Its bonuses enter rolls under its name.
struct Condition
{
    QString key;
    QString name = {};
    QString mark = {}; ///< For the counter, which has room for one or two characters.
    int toHit = 0;
    int exposure = 0; ///< A bonus to attacks on the bearer.
    int save = 0;
    int morale = 0;
    int movePercent = 100;
    bool helpless = false;
    int rounds = 0; ///< Zero lasts until it is removed.
    std::optional<int> lastRound = {}; ///< Set once a unit bears it.

    bool operator==(const Condition &) const = default;
};

enum class Shape { Circle, Cone, Line, Rectangle, Wall, Ring, Aura };
enum class SaveEffect { None, Half, Negates };
enum class Affects { All, Friends, Enemies };

/// What an area template is and does: a spell, a breath, or anything the DM makes up.
struct Spell
{
    QString name;
    Shape shape = Shape::Circle;
    Listed size = listed(4); ///< The diameter of a round shape, the length of any other.
    Listed width = listed(1);
    Listed range = {}; ///< With none, it starts at the caster.
    std::optional<Dice> damage = {};
    SaveEffect save = SaveEffect::None;
    Affects affects = Affects::All;
    std::optional<int> maxHitDice = {};
    std::optional<Condition> condition = {};
    int rounds = 0; ///< How long the template stays on the map.
    bool repeats = false;
    int castingSegments = 0;
    int delayRounds = 0;
    QString colour = "#d9531e";

    bool operator==(const Spell &) const = default;
    bool isRound() const { return shape == Shape::Circle || shape == Shape::Ring || shape == Shape::Aura; }
    /// It shoots out from where it starts, rather than lying about that point.
    bool isBeam() const { return shape == Shape::Cone || shape == Shape::Line; }
};

} // namespace sandtable
