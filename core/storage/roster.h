#pragma once

#include "core/rules/rulebook.h"

namespace sandtable {

/// Adds the counters of a CSV roster, and any sides that it names. What was assumed goes into `notices`.
Status importRoster(Edit &edit, const QString &path, const Library &library, QStringList &notices);

} // namespace sandtable
