#pragma once

#include "core/history/enlistment.h"

namespace sandtable {

struct Acceptance
{
    std::set<SideId> enlisting = {}; ///< Sides whose other counters join the standing armies too.
    bool furtherFight = false; ///< It is not another telling of the battle that it was copied from.
};

/// The other battle whose losses accepting the open one would replace, if there is one.
std::optional<QString> rivalTelling(const Campaign &campaign);

/// Writes the open battle's outcome into the service records, in place of whatever it wrote before.
Deed acceptAftermath(Acceptance acceptance);
Action amendAftermath(Outcome outcome);

} // namespace sandtable
