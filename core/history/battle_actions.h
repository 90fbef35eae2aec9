#pragma once

#include "core/rules/aiming.h"
#include "core/rules/rulebook.h"

namespace sandtable {

enum class Keep { Table, Ground };

/// Keeping the ground moves everything, and resizes the table, so that yards stay as they were.
Action rescale(Scale scale, Keep keep);
Action changeTable(Inputs inputs);
/// Shows it too. Cells that just held a counter still do.
Action changeGridShape(QString shape);
Action changeRulings(Inputs inputs, const Rulebook &rulebook);

/// Adds the side if it has no id.
Action putSide(Side side);
/// With its units.
Action removeSide(SideId id);

Action moveArea(AreaId id, Aim aim);

Action enterPhase(Phase phase);
Action reopenBattle();
Action setRealDice(std::vector<RealDie> dice);

} // namespace sandtable
