#pragma once

#include "widgets/paint/canvas.h"

namespace sandtable {

/// A unit of several figures, each on its own base.
void paintBlock(Canvas &canvas, const CounterLook &look, Pose pose);
/// Its name and marks, and the dot that says it has yet to act.
void paintBlockTags(Canvas &canvas, const CounterView &counter);

} // namespace sandtable
