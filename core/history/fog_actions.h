#pragma once

#include "core/model/edit.h"

namespace sandtable {

enum class Fogging { Reveal, Cover };

/// A brush stroke, or with no width the inside of an outline.
Action paintFog(Curve points, Length width, Fogging fogging);
Action paintAllFog(Fogging fogging);
/// Adds to what is revealed already. Hidden counters do not look, as a patch of light would give them away.
Action revealWhatIsSeen(SideId side, Length range);

} // namespace sandtable
