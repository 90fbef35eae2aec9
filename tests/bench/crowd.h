#pragma once

#include "core/history/campaign.h"

#include <QImage>

namespace sandtable::bench {

/// Counters of every kind in the bestiary, of many head counts, a third of them wounded and half at odd
/// angles. They stand about 1.6" apart, so 1920 x 1080 at 60 px an inch shows some 225 of them.
Campaign crowdOf(int counters);
/// Two armies of another rulebook's example, repeated over a table of that many units, in the first round.
Campaign hostOf(int units, const QString &rulebook);

/// Noisy enough not to compress to nothing.
QImage grainyMap(QSize size);
/// As wide as the table.
Action layPicture(const QImage &picture);

} // namespace sandtable::bench
