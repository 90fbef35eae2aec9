#pragma once

#include "core/history/history.h"

namespace sandtable {

/// What one file holds. It has at least one battle.
struct Campaign
{
    std::vector<History> battles;
    std::size_t current = 0;

    History &history() { return battles.at(current); }
    const History &history() const { return battles.at(current); }
};

/// One battle with fresh dice, as `opening` leaves it and with nothing to undo. It has two sides or more.
Result<Campaign> newCampaign(const Setup &setup, const Action &opening = {});

} // namespace sandtable
