#pragma once

#include "core/model/edit.h"
#include "core/model/library.h"

namespace sandtable::d20 {

/// Figures struck, by unit.
using Struck = std::map<UnitId, int>;

/// Every counter that the area covers and can affect, with head count times the share covered.
Struck struckBy(const Battle &battle, const Area &area);
/// What `damage` to each of so many figures costs the unit, before rounding. No figure loses more than it
/// has.
HitPoints areaDamage(const Unit &unit, int figures, HitPoints damage);
void strikeArea(Edit &edit, const Spell &spell, const Struck &struck, const Library &library);

} // namespace sandtable::d20
