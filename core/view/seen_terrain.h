#pragma once

#include "core/model/battle.h"

namespace sandtable {

/// The terrain that is neither secret nor wholly in fog. A secret door is made one with the wall that it is
/// in.
Records<Feature> seenTerrain(const Battle &battle);

} // namespace sandtable
