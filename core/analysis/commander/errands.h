#pragma once

#include "core/base/ticker.h"
#include "core/model/edit.h"
#include "core/model/library.h"

namespace sandtable {

/// What the DM asks of the computer. Each is worked out on a copy, on any thread, and comes back as one
/// action that is good only for the battle as it was.

enum class Stint { Step, Round };

/// The sides that have a stance, or only those units.
Result<Action> playFor(const Battle &battle, const Library &library, Stint stint, const UnitIds &units = {},
                       const Ticker &ticker = neverStops);
/// With one summary of them all.
Result<Action> resolveAllEngagements(const Battle &battle, const Library &library);

} // namespace sandtable
