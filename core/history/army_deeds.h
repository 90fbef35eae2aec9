#pragma once

#include "core/history/enlistment.h"

namespace sandtable {

/// What is done to the standing armies between battles.

Deed restTroops(const TroopIds &ids);
Deed recruit(TroopId id, int figures);
Deed ransomPrisoners(const TroopIds &ids);
/// Into the first that has several figures. A single figure of another kind joins as a leader.
Deed mergeTroops(TroopIds ids);
/// Their records stay.
Deed disband(const TroopIds &ids);
Deed renameTroop(TroopId id, QString name);

/// A troop that has merged into another may still have a battle accepted. This passes its losses on.
void passOnLosses(Ledger &ledger);

} // namespace sandtable
