#include "core/storage/sheet.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <QStringDecoder>

#include <csv.h>

namespace sandtable {

namespace {

constexpr std::size_t mostRows = limits::counters + 1000; // With room for a title.

struct Parse
{
    std::vector<Sheet::Row> rows;
    Sheet::Row open = {1};
    bool unclosedQuote = false;
};

/// A spreadsheet would take it for a formula or a date. An apostrophe in front keeps it text.
bool needsGuard(const QString &cell)
{
    static const QRegularExpression pattern(R"(^'*(?!-[0-9.]+$)([=+@-]|[0-9]+[-/][0-9]))");
    return pattern.match(cell).hasMatch();
}

void endCell(void *text, std::size_t size, void *parse)
{
    const QString cell =
        QString::fromUtf8(static_cast<const char *>(text), static_cast<qsizetype>(size)).trimmed();
    QStringList &cells = static_cast<Parse *>(parse)->open.cells;
    // One cell or row past a limit is enough to refuse it by.
    if (cells.size() < limits::sheetColumns + (cell.isEmpty() ? 0 : 1))
        cells << (cell.startsWith(u'\'') && needsGuard(cell) ? cell.mid(1) : cell);
}

void endRow(int /*terminator*/, void *data)
{
    Parse &parse = *static_cast<Parse *>(data);
    Sheet::Row row = std::exchange(parse.open, {parse.open.number + 1});
    while (!row.cells.isEmpty() && row.cells.back().isEmpty())
        row.cells.removeLast();
    // Text copied from a chat or a wiki may have a fence round it.
    if (!row.cells.isEmpty() && !row.cells.front().startsWith("```") && parse.rows.size() < mostRows)
        parse.rows.push_back(std::move(row));
}

Parse split(const QByteArray &utf8, char separator)
{
    Parse parse;
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const auto cleanUp = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_parse(&parser, utf8.constData(), static_cast<std::size_t>(utf8.size()), endCell, endRow, &parse);
    // The text ends in a newline, so a row is still open only if a quotation is.
    const std::size_t closedRows = parse.rows.size();
    const int openRow = parse.open.number;
    csv_fini(&parser, endCell, endRow, &parse);
    parse.unclosedQuote = parse.rows.size() > closedRows;
    parse.open.number = openRow;
    return parse;
}

} // namespace

Result<Sheet> parseSheet(const QByteArray &bytes, const std::function<bool(const QStringList &)> &isHeader)
{
    if (bytes.size() > limits::rosterBytes)
        return Error{Tr::tr("It is over the limit of %1 MB.").arg(limits::rosterBytes >> 20)};
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(bytes);
    QStringDecoder unicode(marked.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    QString text = unicode(bytes);
    // That is what a spreadsheet's plain CSV is in.
    const bool western = unicode.hasError() && !marked;
    if (western)
        text = QStringDecoder("windows-1252")(bytes);
    if ((unicode.hasError() && marked) || text.contains(QChar()))
        return Error{Tr::tr("It is not text. Save it from the spreadsheet as “CSV UTF-8”.")};
    // A Mac may write an accent as a mark of its own, and the name would then match no other.
    const QByteArray utf8 =
        text.replace("\r\n", "\n").replace(u'\r', u'\n').normalized(QString::NormalizationForm_C).toUtf8()
        + '\n';
    for (const char separator : {'\t', ';', ',', '|'}) {
        Parse parse = split(utf8, separator);
        const auto header = std::ranges::find_if(parse.rows, isHeader, &Sheet::Row::cells);
        if (header == parse.rows.end())
            continue;
        if (parse.rows.size() >= mostRows)
            return Error{Tr::tr("It has more than %1 rows.").arg(limits::counters)};
        if (parse.unclosedQuote)
            return Error{
                Tr::tr("Row %1 opens a quotation mark that is never closed.").arg(parse.open.number)};
        if (std::any_of(header, parse.rows.end(),
                        [](const Sheet::Row &row) { return row.cells.size() > limits::sheetColumns; }))
            return Error{Tr::tr("It has more than %1 columns.").arg(limits::sheetColumns)};
        return Sheet{*header,
                     {std::make_move_iterator(header + 1), std::make_move_iterator(parse.rows.end())},
                     western};
    }
    return Sheet{};
}

QByteArray csvOf(const std::vector<QStringList> &rows)
{
    // Without the byte-order mark, Excel would not take it for UTF-8.
    QByteArray text = "\xEF\xBB\xBF";
    for (const QStringList &row : rows) {
        QByteArrayList cells;
        for (const QString &cell : row) {
            const QByteArray plain = ((needsGuard(cell.trimmed()) ? "'" : "") + cell.trimmed()).toUtf8();
            const auto size = static_cast<std::size_t>(plain.size());
            QByteArray quoted(static_cast<qsizetype>(csv_write(nullptr, 0, plain.constData(), size)), '\0');
            csv_write(quoted.data(), static_cast<std::size_t>(quoted.size()), plain.constData(), size);
            cells << quoted;
        }
        text += cells.join(',') + "\r\n";
    }
    return text;
}

} // namespace sandtable
