#pragma once

#include "core/rules/book_of_war/figure.h"
#include "core/rules/casualties.h"

namespace sandtable::war {

/// A unit in figures. Its rank and file fall first, and then its heroes, one at a time.
struct Strength
{
    Strength(const Scale &scale, const Unit &unit);

    /// Those on the table. Heroes are among the rank and file while there are any.
    int figures() const { return rankAndFile > 0 ? rankAndFile : static_cast<int>(heroes.size()); }
    bool checksMorale() const { return rankAndFile > 0 && !figure.lone; }
    /// Those that so many more points would remove.
    int figuresLostTo(std::int64_t points) const;
    /// The unit's damage after them. What the last figure cannot take is lost.
    HitPoints damageAfter(std::int64_t points) const;

    Figure figure; ///< Of whoever is the target now.
    int full = 0;
    int rankAndFile = 0;
    std::vector<const Creature *> heroes;

private:
    Pool m_pool;
    HitPoints m_before; ///< The damage of those who have fallen before the target.
    int m_lost = 0;
};

Block blockOf(const Scale &scale, const Unit &unit);
/// Figures that it has lost since it last checked its morale.
int justLost(const Battle &battle, const Unit &unit);
/// Points of less than nothing heal the rank and file.
void takePoints(Edit &edit, UnitId id, std::int64_t points);
Survivors survivorsOf(Edit &edit, const Unit &unit);
/// At full strength, with its heroes.
Cost costOf(const Scale &scale, const Unit &unit);

} // namespace sandtable::war
