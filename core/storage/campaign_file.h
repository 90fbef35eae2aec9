#pragma once

#include "core/history/campaign.h"

namespace sandtable {

Result<Campaign> campaignFromBytes(const QByteArray &bytes);
Result<QByteArray> campaignToBytes(const Campaign &campaign);

/// Opens a .sandtable archive, or the JSON inside one on its own.
Result<Campaign> loadCampaign(const QString &path);
/// The same, for one who has read the file already.
Result<Campaign> campaignIn(const QString &path, const Result<QByteArray> &bytes);
/// A save that fails leaves the old file as it was.
Status saveCampaign(const Campaign &campaign, const QString &path);

/// Refuses a picture with which the campaign could no longer be saved.
Status checkRoomFor(const Picture &picture, const Campaign &campaign);

} // namespace sandtable
