#include "core/sheets/paper.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QLocale>
#include <QRegularExpression>

#include <array>

namespace sandtable {

namespace {

constexpr double footerHeight = 32;

struct NamedPaper
{
    const char *name;
    QSize size;
};

constexpr auto papers = std::to_array<NamedPaper>({{"A4", {595, 842}},
                                                   {"Letter", {612, 792}},
                                                   {"A3", {842, 1191}},
                                                   {"Legal", {612, 1008}},
                                                   {"Tabloid", {792, 1224}},
                                                   {"A5", {420, 595}}});

Result<QSize> parsePaper(const QString &text)
{
    for (const auto &[name, size] : papers) {
        if (text.trimmed().compare(QLatin1String(name), Qt::CaseInsensitive) == 0)
            return size;
    }
    static const QRegularExpression pattern(R"(^\s*([0-9.,]+)\s*[^0-9x×]*[x×]\s*([0-9.,]+)\s*(.+)$)");
    const auto match = pattern.match(text.toLower());
    const Result<PaperLength> width = parsePaperLength(match.captured(1) + match.captured(3));
    const Result<PaperLength> height = parsePaperLength(match.captured(2) + match.captured(3));
    if (!width || !height)
        return Error{
            Tr::tr("“%1” is not a paper. Write A4 or Letter, or a size like 200 x 250 mm or 8 x 10 in.")
                .arg(text)};
    const auto [shorter, longer] = std::minmax(*width, *height);
    if (shorter < millimetres(70) || longer > millimetres(2000))
        return Error{Tr::tr("Each side must be from 70 to 2000 mm.")};
    return QSize(qRound(points(shorter)), qRound(points(longer)));
}

/// One figure for all four sides, or left, top, right and bottom.
Result<QMarginsF> parseMargins(const QString &text)
{
    static const QRegularExpression separators(R"(,?\s+|;\s*)");
    const QString figures = QString(text).remove("mm").trimmed();
    const QStringList parts =
        figures.count(u',') == 3 && !figures.contains(u' ') ? figures.split(u',') : figures.split(separators);
    std::vector<double> sides;
    for (const QString &part : parts) {
        if (const Result<double> figure = parseNumber(part); figure && *figure >= 0 && *figure <= 500)
            sides.push_back(points(millimetres(*figure)));
    }
    if (std::ssize(sides) != parts.size() || (sides.size() != 1 && sides.size() != 4))
        return Error{Tr::tr("Give one figure from 0 to 500, or four: left, top, right and bottom.")};
    sides.resize(4, sides.front());
    return QMarginsF(sides[0], sides[1], sides[2], sides[3]);
}

QString millimetresText(double pointCount)
{
    return numberText(pointCount / points(millimetres(1)), 1);
}

} // namespace

QSize usualPaper()
{
    using enum QLocale::Country;
    constexpr std::array letterLands = {UnitedStates, Canada,     Mexico,    Chile,     Colombia,
                                        CostaRica,    ElSalvador, Guatemala, Nicaragua, Panama,
                                        Philippines,  PuertoRico, Venezuela, Belize};
    return papers.at(std::ranges::contains(letterLands, QLocale().territory()) ? 1 : 0).size;
}

QRectF footerOf(const QRectF &printable)
{
    return printable.adjusted(0, printable.height() - footerHeight, 0, 0);
}

QRectF bodyOf(const QRectF &printable)
{
    return printable.adjusted(0, 0, 0, -footerHeight - 4);
}

QString paperName(QSize paper)
{
    const auto *named = std::ranges::find(papers, paper, &NamedPaper::size);
    return named != papers.end()
        ? named->name
        : millimetresText(paper.width()) + " x " + millimetresText(paper.height()) + " mm";
}

Result<PaperLength> parsePaperLength(const QString &text)
{
    static const QRegularExpression pattern(
        R"re(^\s*([0-9.,]+)(?:\s*/\s*([1-9][0-9]?))?\s*(mm|cm|in|inch|inches|"|″|”)?\s*$)re");
    const auto match = pattern.match(text.toLower());
    const Result<double> count = parseNumber(match.captured(1));
    // A bare 20 could be either unit, but a bare 1 or 5/8 can only be inches.
    if (!count || *count > 10'000 || (!match.hasCaptured(3) && !match.hasCaptured(2) && *count > 3))
        return Error{Tr::tr("“%1” is not a length. Write it like 1 in, 5/8 in or 20 mm.").arg(text)};
    const double unit = match.captured(3) == u"cm" ? 10 : 25.4;
    return millimetres(*count / std::max(1, match.captured(2).toInt())
                       * (match.captured(3) == u"mm" ? 1 : unit));
}

void editPaper(Form &form, PageSetup &page)
{
    Field &field = form.parsed("paper", Tr::tr("Paper"), page.paper, paperName(page.paper), parsePaper);
    field.hint = Tr::tr("A4, Letter, or a size like 200 x 250 mm");
    for (const NamedPaper &paper : papers)
        field.choices.push_back({paper.name, paper.name});
    form.flag("landscape", Tr::tr("Landscape"), page.landscape);
}

void editMargins(Form &form, PageSetup &page)
{
    form.parsed("margins", Tr::tr("Margins (mm)"), page.margins, millimetresText(page.margins.left()),
                parseMargins)
        .hint = Tr::tr("One figure, or left, top, right and bottom");
}

Status checkRoom(const QRectF &printable)
{
    constexpr double least = 1.5 * pointsPerInch;
    if (printable.width() < least || bodyOf(printable).height() < least)
        return Error{Tr::tr("The margins leave too little of the page."), "margins"};
    return {};
}

Status checkPageCount(double pages)
{
    if (pages > limits::printedPages)
        return Error{Tr::tr("That would be %1 pages, and the most is %2.")
                         .arg(numberText(pages, 0), QString::number(limits::printedPages))};
    return {};
}

} // namespace sandtable
