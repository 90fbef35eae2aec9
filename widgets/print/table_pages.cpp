#include "core/base/tr.h"
#include "widgets/print/products.h"

namespace sandtable {

namespace {

constexpr double gutter = 14;
constexpr double titleHeight = 16;
constexpr double rowHeight = 10.3;
constexpr QColor headingShade(0xdd, 0xdd, 0xdd);
constexpr QColor stripeShade(0xf1, 0xf1, 0xf1);

/// At its natural size.
QSizeF sizeOf(const Table &table)
{
    qsizetype longest = 2;
    for (const QStringList &row : table.rows) {
        for (const QString &cell : row)
            longest = std::max(longest, cell.size());
    }
    const double cell = Press::widthOf(QString(longest, u'0'), {6.5}) + 2.6;
    return {cell * static_cast<double>(table.rows.front().size()),
            titleHeight + (rowHeight * static_cast<double>(table.rows.size()))};
}

void paintTable(Press &press, const Table &table, const QRectF &box)
{
    const QSizeF natural = sizeOf(table);
    const double scale = box.height() / natural.height();
    const QRectF title(box.topLeft(), QSizeF(box.width(), (titleHeight - 2) * scale));
    press.line(table.title, title.adjusted(0, 0, -box.width() / 2, 0), {11 * scale, QFont::Bold});
    press.line(table.note, title.adjusted(box.width() / 2, 0, 0, 0),
               {6.5 * scale, QFont::Normal, Press::grey}, Qt::AlignRight);

    const QRectF grid = box.adjusted(0, titleHeight * scale, 0, 0);
    const QSizeF cell(grid.width() / static_cast<double>(table.rows.front().size()), rowHeight * scale);
    const auto cellAt = [&](std::size_t row, qsizetype column) {
        return QRectF(grid.topLeft()
                          + QPointF(cell.width() * static_cast<double>(column),
                                    cell.height() * static_cast<double>(row)),
                      cell);
    };
    for (std::size_t row = 0; row < table.rows.size(); row += 2)
        press.painter().fillRect(QRectF(cellAt(row, 0).topLeft(), QSizeF(grid.width(), cell.height())),
                                 row == 0 ? headingShade : stripeShade);
    press.painter().fillRect(QRectF(grid.topLeft(), QSizeF(cell.width(), grid.height())), headingShade);

    // A line after every fifth column leads the eye down.
    std::vector<QLineF> lines;
    for (qsizetype column = 1; column <= table.rows.front().size(); column += 5)
        lines.emplace_back(cellAt(0, column).topLeft(), cellAt(table.rows.size(), column).topLeft());
    press.rules(lines, 0.3);
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        for (qsizetype column = 0; column < table.rows[row].size(); ++column) {
            const QString &text = table.rows[row][column];
            press.line(text, cellAt(row, column),
                       {6.5 * scale, row == 0 || column == 0 ? QFont::Bold : QFont::Normal,
                        text == u"0" ? Press::grey.lighter() : Qt::black},
                       Qt::AlignHCenter);
        }
    }
}

/// In their order, in rows of one or two that fill the page's width.
void addTableSheets(Document &document, const std::vector<Table> &tables)
{
    const QRectF body = document.body();
    std::vector<std::vector<std::pair<Table, QRectF>>> pages;
    QPointF next(0, body.height());
    double rowBottom = body.height();
    for (const Table &table : tables) {
        QSizeF size = sizeOf(table);
        const double across =
            std::max(1.0, std::floor((body.width() + gutter) / ((size.width() * 0.9) + gutter)));
        const double width = ((body.width() + gutter) / across) - gutter;
        size = {std::min(width, size.width() * 1.3),
                size.height() * std::min({1.0, width / size.width(), body.height() / size.height()})};
        if (next.x() + size.width() > body.width() + 0.01)
            next = {0, rowBottom + gutter};
        if (next.y() + size.height() > body.height() + 0.01) {
            pages.emplace_back();
            next = {};
            rowBottom = 0;
        }
        pages.back().emplace_back(table, QRectF(body.topLeft() + next, size));
        rowBottom = std::max(rowBottom, next.y() + size.height());
        next.rx() += width + gutter;
    }
    for (const auto &placed : pages) {
        document.sheets.push_back({[placed](Press &press) {
            for (const auto &[table, box] : placed)
                paintTable(press, table, box);
        }});
    }
}

double heightOf(const Topic &topic, double width, double size)
{
    return (size * (2.7 + (1.35 * static_cast<double>(topic.figures.size()))))
        + Press::heightOf(topic.text, width, {size});
}

void paintTopic(Press &press, const Topic &topic, const QRectF &box, double size)
{
    press.line(topic.title, {box.topLeft(), QSizeF(box.width(), size * 1.4)}, {size * 1.15, QFont::Bold});
    double y = box.top() + (size * 1.5);
    press.rules({{box.left(), y, box.right(), y}}, 0.4);
    y += size * 0.3;
    press.paragraph(topic.text, {box.left(), y, box.width(), 1}, {size});
    y += Press::heightOf(topic.text, box.width(), {size});
    bool striped = false;
    for (const auto &[label, value] : topic.figures) {
        const QRectF row(box.left(), y, box.width(), size * 1.35);
        if (std::exchange(striped, !striped))
            press.painter().fillRect(row, stripeShade);
        const double valueWidth =
            std::min(Press::widthOf(value, {size, QFont::DemiBold}) + 2, row.width() * 0.62);
        press.line(label, row.adjusted(0, 0, -valueWidth - 3, 0), {size});
        press.line(value, row.adjusted(row.width() - valueWidth, 0, 0, 0), {size, QFont::DemiBold},
                   Qt::AlignRight);
        y += row.height();
    }
}

/// Down one column and then the next. Nothing if they overflow in type of that size.
std::optional<std::vector<QRectF>> flow(const std::vector<Topic> &topics, const QRectF &body, double size)
{
    const double columns = std::max(1.0, std::round(body.width() / (size * 22)));
    const double width = ((body.width() + gutter) / columns) - gutter;
    std::vector<QRectF> boxes;
    QPointF next = body.topLeft();
    for (const Topic &topic : topics) {
        const double height = heightOf(topic, width, size);
        if (next.y() + height > body.bottom())
            next = {next.x() + width + gutter, body.top()};
        if (next.x() + width > body.right() + 0.01 || height > body.height())
            return std::nullopt;
        next = boxes.emplace_back(next, QSizeF(width, height)).bottomLeft();
    }
    return boxes;
}

Status addReference(Document &document, const std::vector<Topic> &topics)
{
    for (int quarters = 48; quarters >= 18; --quarters) {
        const double size = quarters / 4.0;
        if (const std::optional<std::vector<QRectF>> boxes = flow(topics, document.body(), size)) {
            const auto paint = [topics, size, places = *boxes](Press &press) {
                for (std::size_t i = 0; i < topics.size(); ++i)
                    paintTopic(press, topics[i], places[i], size);
            };
            document.sheets.push_back({paint, {}, Tr::tr("The rules")});
            return {};
        }
    }
    return Error{Tr::tr("The rules do not fit on one page of that size."), "paper"};
}

} // namespace

Status addTables(Document &document, const PrintSource &source, const PrintRequest &request)
{
    if (request.withReference) {
        if (const Status status =
                addReference(document, source.rulebook().reference(source.battle(), source.library));
            !status)
            return status;
    }
    addTableSheets(document, request.tables());
    return document.sheets.empty()
        ? Error{Tr::tr("With no tables and no rules there is nothing to print."), "attackers"}
        : Status();
}

} // namespace sandtable
