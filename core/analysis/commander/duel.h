#pragma once

#include "core/base/result.h"
#include "core/model/battle.h"

namespace sandtable {

/// A battle of just those two, as they are, face to face on open ground and `apart` from each other.
Result<Battle> duelOf(const Battle &battle, UnitId first, UnitId second, Length apart = {});

} // namespace sandtable
