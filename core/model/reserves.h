#pragma once

#include "core/model/edit.h"

namespace sandtable {

/// Takes them off the table, until that round or until they are called.
Action holdInReserve(UnitIds ids, std::optional<int> untilRound);
/// Each comes on where it was when it was held back.
Action bringOn(UnitIds ids);

/// It keeps its figures for the aftermath, but takes no further part.
void depart(Edit &edit, UnitId id, Departure departure);
Action leaveTheField(UnitIds ids);
/// A rulebook calls this as each round begins.
void bringOnThoseDue(Edit &edit);

UnitIds reservesOf(const Battle &battle, SideId side);

} // namespace sandtable
