#pragma once

#include "core/model/edit.h"

namespace sandtable {

/// Changes to how and where counters show, for any number of them at once.

/// Hides them, or if all are hidden already, shows them to the players.
Action toggleHidden(UnitIds ids);
Action setLevel(UnitIds ids, Level level);
/// With none, each follows its side.
Action setDisclosure(UnitIds ids, std::optional<Disclosure> shown);
Action setPortrait(UnitIds ids, Picture portrait);
Action changeSides(UnitIds ids, SideId side);

} // namespace sandtable
