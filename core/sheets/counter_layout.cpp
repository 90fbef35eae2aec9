#include "core/sheets/counter_layout.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <QtMath>

#include <cstdlib>

namespace sandtable {

namespace {

constexpr double markGap = 2;
constexpr double markLength = 7;

void addMarksBeside(std::vector<QLineF> &marks, const QRectF &art, double y)
{
    marks.emplace_back(art.left() - markGap - markLength, y, art.left() - markGap, y);
    marks.emplace_back(art.right() + markGap, y, art.right() + markGap + markLength, y);
}

Result<PaperLength> parseCounterSize(const QString &text)
{
    const Result<PaperLength> size = parsePaperLength(text);
    return size && *size < millimetres(8) ? Error{Tr::tr("A counter is at least 8 mm across.")} : size;
}

} // namespace

void editCounterSize(Form &form, Cutting &cutting)
{
    Field &field = form.parsed("size", Tr::tr("Counter size"), cutting.size, "1 in", parseCounterSize);
    field.hint = Tr::tr("Any size, like 5/8 in or 20 mm");
    for (const char *size : {"1 in", "3/4 in", "5/8 in", "1/2 in", "25 mm", "20 mm"})
        field.choices.push_back({size, size});
}

void editCutting(Form &form, Cutting &cutting)
{
    form.amount("gutter", Tr::tr("Gutter (mm)"), cutting.gutter, {}, millimetres(30)).hint =
        Tr::tr("At 0, neighbours share a cut");
    form.amount("bleed", Tr::tr("Bleed (mm)"), cutting.bleed, {}, millimetres(10)).hint =
        Tr::tr("Colour past the cut, so that a slip leaves no white");
    form.flag("marks", Tr::tr("Cut marks"), cutting.marks);
}

CounterLayout::CounterLayout(const PageSetup &page, const Duplex &duplex, const Cutting &cutting)
    : m_page(page)
    , m_duplex(duplex)
    , m_cutting(cutting)
    , m_cell(points(cutting.size), points(cutting.size) * (folds() ? 2 : 1))
{
    const double rim = bleed() + (cutting.marks ? markGap + markLength : 0);
    const double gutter = points(cutting.gutter);
    m_room = bodyOf(printableOnBothSides(page, duplex)).adjusted(rim, rim, -rim, -rim);
    m_columns = qFloor(((m_room.width() + gutter) / (m_cell.width() + gutter)) + 1e-9);
    m_rows = qFloor(((m_room.height() + gutter) / (m_cell.height() + gutter)) + 1e-9);
}

Result<CounterLayout> CounterLayout::make(const PageSetup &page, const Duplex &duplex, const Cutting &cutting)
{
    const CounterLayout layout(page, duplex, cutting);
    if (layout.m_columns > 0 && layout.m_rows > 0)
        return layout;
    const double most = std::min(layout.m_room.width(), layout.m_room.height() / (layout.folds() ? 2 : 1));
    return Error{Tr::tr("A counter of %1 mm is too large for the page, which has room for %2 mm.")
                     .arg(numberText(cutting.size.units(), 1),
                          numberText(std::floor(std::max(most, 0.0) / points(millimetres(1))), 0)),
                 "size"};
}

double CounterLayout::bleed() const
{
    return points(m_cutting.gutter > PaperLength() ? std::min(m_cutting.bleed, m_cutting.gutter / 2)
                                                   : m_cutting.bleed);
}

QRectF CounterLayout::cell(int place) const
{
    const double gutter = points(m_cutting.gutter);
    const double left = m_room.center().x() - (((m_columns * (m_cell.width() + gutter)) - gutter) / 2);
    const auto [row, column] = std::div(place, m_columns);
    return {QPointF(left + (column * (m_cell.width() + gutter)),
                    m_room.top() + (row * (m_cell.height() + gutter))),
            m_cell};
}

QRectF CounterLayout::front(int place) const
{
    return {cell(place).topLeft(), QSizeF(m_cell.width(), m_cell.width())};
}

QRectF CounterLayout::back(int place) const
{
    return folds() ? front(place).translated(0, m_cell.width()) : behind(front(place), m_page, m_duplex.flip);
}

bool CounterLayout::backsAreUpsideDown() const
{
    return folds() || !flipsSideways(m_page, m_duplex.flip);
}

QRectF CounterLayout::artOf(int count) const
{
    return (cell(0) | cell(std::min(count, m_columns) - 1) | cell(count - 1))
        .adjusted(-bleed(), -bleed(), bleed(), bleed());
}

std::vector<QLineF> CounterLayout::cutMarks(int count) const
{
    std::vector<QLineF> marks;
    if (!m_cutting.marks)
        return marks;
    const QRectF art = artOf(count);
    const bool shared = m_cutting.gutter == PaperLength();
    const auto addMarksAtEnds = [&](double x) {
        marks.emplace_back(x, art.top() - markGap - markLength, x, art.top() - markGap);
        marks.emplace_back(x, art.bottom() + markGap, x, art.bottom() + markGap + markLength);
    };
    for (int place = 0; place < std::min(count, m_columns); ++place) {
        if (place == 0 || !shared)
            addMarksAtEnds(cell(place).left());
        addMarksAtEnds(cell(place).right());
    }
    for (int place = 0; place < count; place += m_columns) {
        if (place == 0 || !shared)
            addMarksBeside(marks, art, cell(place).top());
        addMarksBeside(marks, art, cell(place).bottom());
    }
    return marks;
}

std::vector<QLineF> CounterLayout::foldMarks(int count) const
{
    std::vector<QLineF> marks;
    for (int place = 0; folds() && m_cutting.marks && place < count; place += m_columns)
        addMarksBeside(marks, artOf(count), front(place).bottom());
    return marks;
}

} // namespace sandtable
