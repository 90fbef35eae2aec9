#pragma once

#include <QTextStream>

namespace sandtable::bench {

/// From nothing to an example on the screen. It must come first.
void timeStarting(QTextStream &out);
/// What a DM does most, through the whole window, in scenes of several kinds.
void timePlaying(int counters, const QString &folder, const QString &only, QTextStream &out);
void timeCommandLine(int counters, const QString &folder, QTextStream &out);

} // namespace sandtable::bench
