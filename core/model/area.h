#pragma once

#include "core/base/ids.h"
#include "core/geometry/outline.h"
#include "core/model/spell.h"

namespace sandtable {

class Battle;
struct Scale;

/// Whom a template strikes. Those on a wall count as on the ground.
enum class Altitude { Ground, Air, Both };

/// A template laid on the table. Its size is never stored: it follows the battle's scale.
struct Area
{
    AreaId id = {};
    Spell spell = {};
    Position origin = {};
    Angle direction = {};
    Path path = {}; ///< A wall's corners. With fewer than two it is straight, and of full length.
    UnitId caster = {};
    SideId side = {}; ///< The caster's, kept for when the caster is gone.
    int strikesInRound = 0;
    int lastRound = 0;
    Altitude altitude = Altitude::Ground;
    bool secret = false;

    bool operator==(const Area &) const = default;
};

/// The area's origin, or for an aura wherever its bearer now stands.
Position centreOf(const Area &area, const Battle &battle);
Region regionOf(const Area &area, const Battle &battle);
/// Its diameter, its length, or for a traced wall the length of the trace.
Length lengthOf(const Area &area, const Scale &scale);
/// Such as: 4″ = 40 yd wide
QString sizeText(const Area &area, const Battle &battle);

} // namespace sandtable
