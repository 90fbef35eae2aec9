#pragma once

#include "widgets/game.h"

namespace sandtable {

/// Shows what a new scale does to rounds, areas, ranges and stacks before it is accepted.
void openScaleDialog(Game &game, QWidget *parent);

} // namespace sandtable
