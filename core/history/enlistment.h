#pragma once

#include "core/history/annals.h"

#include <set>

namespace sandtable {

using TroopIds = std::vector<TroopId>;

/// Finds the troop that each counter of the open battle stands for.
class RollCall
{
public:
    RollCall(const Ledger &ledger, BattleId origin);

    /// No troop if it has none.
    TroopId troopOf(const Unit &unit) const;
    /// Some troop was raised from a counter of this battle.
    bool knowsAnyById() const { return !m_raised.empty(); }

private:
    std::set<TroopId> m_troops;
    /// With its creature, as two copies of a battle go on to give out the same ids.
    std::map<std::pair<UnitId, QString>, TroopId> m_raised;
};

std::map<TroopId, Units> countersByTroop(const Battle &battle, const RollCall &call);

/// Makes a troop of each of the open battle's counters that is not one yet, in the army of its side's name.
Deed enlist(UnitIds ids);
/// Puts them on the table as they now stand, on the side of their army's name.
Action deployTroops(TroopIds ids, const Campaign &campaign);
/// The counters of a battle not yet begun whose troops have changed since they were deployed.
UnitIds outdatedCounters(const Campaign &campaign);
Action bringUpToDate(const Campaign &campaign);

/// Adds a troop for that counter of the open battle, as it was at full strength.
Troop &raiseTroop(Ledger &ledger, Campaign &campaign, const Unit &unit);

} // namespace sandtable
