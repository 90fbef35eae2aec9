#pragma once

#include <QTextStream>

namespace sandtable::bench {

/// Saving a large campaign, and opening a long one, through the window.
void timeSaving(const QString &folder, QTextStream &out);

} // namespace sandtable::bench
