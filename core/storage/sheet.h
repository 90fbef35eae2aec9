#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <functional>
#include <vector>

namespace sandtable {

/// The rows of a CSV file from its header on, with cells trimmed and empty rows left out.
struct Sheet
{
    struct Row
    {
        int number = 0; ///< As a spreadsheet would show it.
        QStringList cells = {};
    };

    Row header;
    std::vector<Row> rows;
    bool isWindows1252 = false;
};

/// Takes whichever separator gives a row that `isHeader` accepts, and skips anything above that row.
/// With no such row, the header has no cells.
Result<Sheet> parseSheet(const QByteArray &bytes, const std::function<bool(const QStringList &)> &isHeader);

/// parseSheet() gives the same cells back, and a spreadsheet runs none of them.
QByteArray csvOf(const std::vector<QStringList> &rows);

} // namespace sandtable
