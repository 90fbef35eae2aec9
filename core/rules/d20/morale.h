#pragma once

#include "core/model/edit.h"
#include "core/model/library.h"

namespace sandtable::d20 {

bool isFleeing(const Unit &unit);
/// It is fleeing or has just turned over, and has not rolled yet this round.
bool owesMoraleCheck(const Battle &battle, const Unit &unit);
/// Where the DM has chosen that option, rolls for those of the units that have just turned over.
void checkMoraleOfTurned(Edit &edit, const UnitIds &units, const Library &library);

} // namespace sandtable::d20
