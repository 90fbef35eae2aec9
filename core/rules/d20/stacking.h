#pragma once

#include "core/rules/rulebook.h"

namespace sandtable::d20 {

/// The counter's own men, plus each other counter's by the share that it overlaps.
Load loadOn(const Battle &battle, const Unit &unit);
/// As listed for its rank and file, or for the slowest of a party.
Listed moveOf(const Unit &unit);
/// After ground, conditions and crowding.
Length moveAllowance(const Battle &battle, const Unit &unit);

} // namespace sandtable::d20
