#pragma once

#include "core/history/campaign.h"

#include <QTextStream>

namespace sandtable::bench {

/// Against stock items, on a large picture.
void compareDrawing(Campaign campaign, QTextStream &out);

} // namespace sandtable::bench
