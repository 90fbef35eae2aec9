#pragma once

#include "core/base/result.h"

namespace sandtable {

/// Turns a cell as the old books and spreadsheets write it into what a unit's field takes. `column` is a
/// value from columnChoices(). An empty result means that the cell says nothing.
Result<QString> plainCell(const QString &column, const QString &cell);

} // namespace sandtable
