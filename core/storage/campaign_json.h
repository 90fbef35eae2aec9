#pragma once

#include "core/history/campaign.h"

namespace sandtable {

/// Raise it when a file may hold something that an earlier release would drop or misread.
constexpr int formatVersion = 3;

QByteArray campaignToJson(const Campaign &campaign);
/// Checks every state that undo or redo can reach, as well as the present one.
Result<Campaign> campaignFromJson(const QByteArray &text, const Pictures &pictures = {});
/// All that the JSON names, in any state of any battle.
Pictures picturesOf(const Campaign &campaign);

/// For the clipboard. Text that is not a list of units gives none.
QByteArray unitsToJson(const Units &units);
std::vector<Unit> unitsFromJson(const QByteArray &text);

} // namespace sandtable
