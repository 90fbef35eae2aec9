#pragma once

#include "core/model/battle.h"
#include "core/rules/ending.h"

namespace sandtable::d20 {

struct WoundShares
{
    std::vector<HitPoints> leaders;
    HitPoints followers; ///< All of them together.
};

WoundShares shareWounds(const Unit &unit, HitPoints total);
/// The last side with units on the map that are not fleeing, if there is just one.
SideId lastSideStanding(const Battle &battle);

/// By the quick method.
Survivors survivorsOf(Edit &edit, const Unit &unit);

} // namespace sandtable::d20
