#pragma once

#include "core/history/campaign.h"

#include <QTextStream>

namespace sandtable::bench {

/// A frame of the whole window with the players' window open, against the same with it shut.
void timeProjecting(Campaign campaign, QTextStream &out);
/// Loading a large map picture, and panning it against a small one.
void timePictures(const Campaign &campaign, const QString &folder, QTextStream &out);

} // namespace sandtable::bench
