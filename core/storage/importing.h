#pragma once

#include "core/storage/roster.h"

namespace sandtable {

/// Adds the counters, and any sides that they name.
Action addRoster(std::vector<Reading::Entry> entries);
std::vector<Creature> creaturesOf(const std::vector<Reading::Entry> &entries);

/// Reads its rows, with the columns as they are guessed. The first fault refuses it.
Result<Reading> readSheetFile(const QString &path, SheetKind kind, const Battle &battle,
                              const Library &library);
Status importRoster(Edit &edit, const QString &path, const Library &library, QStringList &notices);

} // namespace sandtable
