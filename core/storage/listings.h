#pragma once

#include "core/base/form.h"
#include "core/history/history.h"

namespace sandtable {

/// What can be exported as CSV. All are the DM's, with secrets.
enum class Listing { Roster, Losses, Log };

Choices listingChoices();
/// The first row is the headings. A roster imports as the same counters, but for any portraits.
std::vector<QStringList> rowsOf(Listing listing, const History &history);

} // namespace sandtable
