#pragma once

#include "core/history/history.h"
#include "core/model/ledger.h"

namespace sandtable {

/// What one file holds. It has at least one battle.
struct Campaign
{
    /// What has to be the same for two moments of a campaign to be the same.
    struct State
    {
        Shared<Ledger> ledger;
        std::map<BattleId, int> battles;

        bool operator==(const State &) const = default;
    };

    Campaign() = default;
    /// Of that one battle.
    explicit Campaign(History only);

    History &history() { return histories.at(current); }
    const History &history() const { return histories.at(current); }
    const Chapter &chapter() const { return *withId(ledger->chapters, current); }
    /// In the ledger's order.
    std::vector<const History *> battles() const;
    State state() const;
    int newSerial() { return ++lastSerial; }

    Shared<Ledger> ledger = std::make_shared<const Ledger>();
    /// With any that have been deleted, for undo. Only those in the ledger are saved.
    std::map<BattleId, History> histories;
    BattleId current;
    int lastSerial = 0; ///< Undo does not turn it back, so that an id is never given out twice.
};

/// With fresh dice, as `opening` leaves it and with nothing to undo. It has two sides or more.
Result<History> newBattle(const Setup &setup, const Action &opening = {});
Result<Campaign> newCampaign(const Setup &setup, const Action &opening = {});
/// The real date, which a new battle has until the DM gives it another.
QString today();

} // namespace sandtable
