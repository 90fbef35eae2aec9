#pragma once

#include "core/analysis/commander/outlook.h"

namespace sandtable {

/// Where a unit wants to be.
struct Intent
{
    enum class Kind { Stay, Close, Approach, Flee };

    Kind kind = Kind::Stay;
    Position goal = {};
    const Unit *enemy = nullptr; ///< Whom it is to close with, or to face.
    Length standOff = {}; ///< From the goal.
    bool leaves = false; ///< If it comes to the edge of the table.
};

/// `reach` is about how far it can move.
Intent intentOf(Outlook &outlook, const Unit &unit, Length reach);

} // namespace sandtable
