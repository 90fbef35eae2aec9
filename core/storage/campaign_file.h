#pragma once

#include "core/history/campaign.h"

namespace sandtable {

/// Opens a .sandtable archive, or the JSON inside one on its own.
Result<Campaign> loadCampaign(const QString &path);
/// A save that fails leaves the old file as it was.
Status saveCampaign(const Campaign &campaign, const QString &path);

} // namespace sandtable
