#pragma once

#include "core/model/battle.h"
#include "core/model/ledger.h"

namespace sandtable {

/// Checks the records that a change has left in the battle. It runs after each action, and on all that is
/// loaded.
Status checkInvariants(const Battle &battle, const Change &change);

/// For an action that would rather refuse before it makes them all.
Error tooManyCounters();

Status checkSideCount(const Battle &battle);

Status checkLedger(const Ledger &ledger, int lastSerial);

/// As much as can be checked of a unit that is in no battle.
Status checkLoneUnit(const Unit &unit);

} // namespace sandtable
