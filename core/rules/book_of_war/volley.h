#pragma once

#include "core/rules/book_of_war/strength.h"
#include "core/rules/terms.h"

namespace sandtable::war {

/// Dice that all need the same, and do the same harm.
struct Volley
{
    UnitId unit;
    QString who;
    int dice = 0;
    Terms terms = {}; ///< The armour, and then what is added to each die. With none, all hit, as a hero's do.
    int points = 0;

    double chance() const;
};

using Volleys = std::vector<Volley>;

/// How a unit attacks.
struct Manner
{
    int figures = 0;
    bool shooting = false;
    bool halved = false; ///< Of its rank and file's dice, with an odd one kept.
    bool doubled = false; ///< The damage.
    Terms terms = {};
};

/// Those of its rank and file, and then each hero's.
Volleys volleysOf(const Battle &battle, const Unit &striker, const Manner &manner, const Figure &target);

Distribution pointsFrom(const Volleys &volleys);
/// Rolls them, and has the target take the points.
void strike(Edit &edit, const Volleys &volleys, UnitId target);

Section sectionFor(const QString &title, const Battle &battle, const Volleys &volleys,
                   const Distribution &points, const Unit &target);
/// What so many points are worth against that unit, by its cost.
double worthOf(const Battle &battle, const Distribution &points, const Unit &target);

} // namespace sandtable::war
