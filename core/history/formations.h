#pragma once

#include "core/model/edit.h"

namespace sandtable {

enum class Arrangement { AsTheyStand, Line, Column, Block };

/// Groups the counters, and draws them up behind their front, facing as the first does. Stacks stay whole.
Action formUp(UnitIds ids, Arrangement arrangement);
Action leaveFormation(UnitIds ids);

/// What moves when this counter is picked up: its side's part of its stack, and its formation.
UnitIds companionsOf(const Battle &battle, const Unit &unit);

} // namespace sandtable
