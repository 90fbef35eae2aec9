#pragma once

#include "core/analysis/commander/intent.h"
#include "core/model/edit.h"

namespace sandtable {

/// The move that a person would make by dragging. Null if it stays where it is.
Action manoeuvre(Outlook &outlook, const Unit &unit);
/// The best of the places that a procedure has lit. Nothing if it is as well off where it is.
std::optional<Position> choosePlace(Outlook &outlook, const Unit &unit,
                                    const std::vector<Sketch::Patch> &patches);
/// It is withdrawing, and that much of a move would take it off the table.
bool getsAway(Outlook &outlook, const Unit &unit, Length reach);

} // namespace sandtable
