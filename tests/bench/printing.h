#pragma once

#include <QTextStream>

namespace sandtable::bench {

/// The whole command for counter sheets, and the longest that the Print dialog keeps the window waiting.
void timePrinting(const QString &folder, QTextStream &out);

} // namespace sandtable::bench
