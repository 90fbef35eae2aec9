#pragma once

#include "core/base/ticker.h"
#include "core/history/deployment.h"
#include "core/model/edit.h"
#include "core/model/library.h"
#include "core/storage/columns.h"

namespace sandtable {

/// What the rows of a roster or a bestiary come to.
struct Reading
{
    struct Entry
    {
        std::size_t row = 0; ///< Its place among the sheet's rows.
        Recruit recruit = {};
        std::optional<QString> side = {}; ///< Without one, the battle's first.
        int copies = 1;
    };
    struct Fault
    {
        std::optional<std::size_t> row = {}; ///< None for one in the headings.
        qsizetype column = -1;
        QString message = {}; ///< It names the row and the column.
    };

    std::vector<Entry> entries;
    std::vector<Fault> faults;
    QStringList notices; ///< All that was assumed or left out.
};

/// `columns` has a value from columnChoices() for each heading.
Reading readRows(const Sheet &sheet, const QStringList &columns, SheetKind kind, const Battle &battle,
                 const Library &library, const Ticker &ticker = neverStops);

} // namespace sandtable
