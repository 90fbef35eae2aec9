#pragma once

#include "core/rules/rulebook.h"

namespace sandtable {

/// Refuses a change that takes a counter over the stacking maximum, or further over it.
/// The battle stands after the change; it is turned back for a moment to compare.
Status checkCrowding(Battle &battle, const Change &change, const Rulebook &rulebook);

/// The counters that are over the maximum.
Units crowdedUnits(const Battle &battle, const Rulebook &rulebook);
/// Splits those counters, and lays the parts on the nearest free ground.
Action spreadCrowded(const Rulebook &rulebook);

} // namespace sandtable
