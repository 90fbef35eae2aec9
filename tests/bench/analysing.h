#pragma once

#include <QTextStream>

namespace sandtable::bench {

/// Odds for the largest units, ratings and forecasts.
void timeAnalysing(QTextStream &out);

} // namespace sandtable::bench
