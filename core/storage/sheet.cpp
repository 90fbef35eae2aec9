#include "core/storage/sheet.h"

#include "core/base/tr.h"

#include <QScopeGuard>
#include <QStringDecoder>

#include <csv.h>

namespace sandtable {

namespace {

struct Grid
{
    std::vector<Sheet::Row> rows;
    Sheet::Row open = {1};
    bool unclosedQuote = false;
};

void endCell(void *text, std::size_t size, void *grid)
{
    static_cast<Grid *>(grid)->open.cells
        << QString::fromUtf8(static_cast<const char *>(text), static_cast<qsizetype>(size)).trimmed();
}

void endRow(int /*terminator*/, void *data)
{
    Grid &grid = *static_cast<Grid *>(data);
    Sheet::Row row = std::exchange(grid.open, {grid.open.number + 1});
    while (!row.cells.isEmpty() && row.cells.back().isEmpty())
        row.cells.removeLast();
    if (!row.cells.isEmpty())
        grid.rows.push_back(std::move(row));
}

Grid split(const QByteArray &utf8, char separator)
{
    Grid grid;
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const auto cleanUp = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_parse(&parser, utf8.constData(), static_cast<std::size_t>(utf8.size()), endCell, endRow, &grid);
    // The text ends in a newline, so a row is still open only if a quotation is.
    const std::size_t closedRows = grid.rows.size();
    const int openRow = grid.open.number;
    csv_fini(&parser, endCell, endRow, &grid);
    grid.unclosedQuote = grid.rows.size() > closedRows;
    grid.open.number = openRow;
    return grid;
}

} // namespace

Result<Sheet> parseSheet(const QByteArray &bytes, const std::function<bool(const QStringList &)> &isHeader)
{
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar()))
        return Error{Tr::tr("It is not Unicode text. Save it from the spreadsheet as “CSV UTF-8”.")};
    const QByteArray utf8 = text.replace("\r\n", "\n").replace(u'\r', u'\n').toUtf8() + '\n';
    for (const char separator : {',', ';', '\t', '|'}) {
        Grid grid = split(utf8, separator);
        const auto header = std::ranges::find_if(grid.rows, isHeader, &Sheet::Row::cells);
        if (header == grid.rows.end())
            continue;
        if (grid.unclosedQuote)
            return Error{Tr::tr("Row %1 opens a quotation mark that is never closed.").arg(grid.open.number)};
        return Sheet{*header,
                     {std::make_move_iterator(header + 1), std::make_move_iterator(grid.rows.end())}};
    }
    return Sheet{};
}

} // namespace sandtable
