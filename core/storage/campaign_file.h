#pragma once

#include "core/history/campaign.h"

namespace sandtable {

/// Opens a .sandtable archive, or the JSON inside one on its own.
Result<Campaign> loadCampaign(const QString &path);
/// A save that fails leaves the old file as it was.
Status saveCampaign(const Campaign &campaign, const QString &path);

/// Refuses a picture with which the campaign could no longer be saved.
Status checkRoomFor(const Picture &picture, const Campaign &campaign);

} // namespace sandtable
