#pragma once

#include "core/rules/casualties.h"

namespace sandtable::tin {

enum class Arm { Infantry, Cavalry, Artillery, Brigadier, General };
enum class Firearm { None, Musket, Rifle, Cannon };
enum class Quality { Militia, Regular, Elite };
/// Guns in line are unlimbered.
enum class Formation { Line, Column, Square, Skirmish, Limbered, Dismounted };

Words arms();
Words firearms();
Words qualities();
Words formations();

constexpr int filesToAHex = 4;
constexpr int fullHex = 8;
constexpr int mostInAHex = 16;

/// A unit as Hearts of Tin sees it. What its traits do not say follows from its creature.
struct Troops
{
    Troops(const Scale &scale, const Unit &unit);

    bool isLeader() const { return arm >= Arm::Brigadier; }
    bool isMounted() const { return arm == Arm::Cavalry && formation != Formation::Dismounted; }
    bool isOnFoot() const { return arm == Arm::Infantry || formation == Formation::Dismounted; }
    /// Squares and unlimbered guns can only turn.
    bool canMarch() const
    {
        return formation != Formation::Square && (arm != Arm::Artillery || formation == Formation::Limbered);
    }
    /// In hexes. Zero if it cannot shoot as it stands.
    int range() const;
    bool hasLostOverHalf() const { return 2 * (full - figures) > full; }
    int qualityBonus() const { return static_cast<int>(quality) - static_cast<int>(Quality::Regular); }

    Arm arm;
    Firearm firearm;
    Quality quality;
    Formation formation;
    int full;
    int figures = 0;
    int casualties = 0; ///< Those of the lost that a rally may bring back.
};

Arm armOf(const Creature &creature);
bool isLeader(const Unit &unit);
std::vector<Formation> formationsOf(Arm arm);
QString formationText(const Troops &troops);

bool isBroken(const Unit &unit);
bool isWounded(const Unit &unit);
Condition brokenCondition();
Condition woundedCondition();

/// Fewer than none brings casualties back.
void removeFigures(Edit &edit, const Unit &unit, int lost);
/// No rally will bring back those that it has lost so far.
void writeOff(Edit &edit, UnitId id);
Survivors survivorsOf(Edit &edit, const Unit &unit);

} // namespace sandtable::tin
