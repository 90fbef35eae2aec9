#include "widgets/panels/working_view.h"

#include "widgets/paint/chart_painter.h"
#include "widgets/theme.h"

#include <QPainter>

namespace sandtable {

namespace {

constexpr int chartHeight = 74;
constexpr int sectionGap = 12;

/// The tails that would round to nothing are folded into the end bars, and a wide spread into bands.
std::vector<Bar> barsOf(const Distribution &odds)
{
    constexpr double faint = 0.002;
    constexpr std::int64_t mostBars = 22;
    auto first = odds.begin();
    auto last = std::prev(odds.end());
    for (double tail = first->second; first != last && tail < faint;)
        tail += (++first)->second;
    for (double tail = last->second; first != last && tail < faint;)
        tail += (--last)->second;
    const std::int64_t band = ((last->first - first->first) / mostBars) + 1;
    std::vector<Bar> bars;
    for (std::int64_t from = first->first; from <= last->first; from += band)
        bars.push_back({band == 1 ? QString::number(from) : QString("%1–%2").arg(from).arg(from + band - 1)});
    for (const auto &[outcome, chance] : odds)
        bars.at(static_cast<std::size_t>((std::clamp(outcome, first->first, last->first) - first->first)
                                         / band))
            .height += chance;
    for (Bar &bar : bars)
        bar.caption = bar.height > 0 ? percentText(bar.height) : QString();
    if (first != odds.begin())
        bars.front().name.prepend(u'≤');
    if (std::next(last) != odds.end())
        bars.back().name += u'+';
    return bars;
}

QString chancesText(const Section &section)
{
    QStringList parts;
    for (const Chance &chance : section.chances)
        parts << chance.label + u' ' + percentText(chance.value);
    return parts.join(" · ");
}

/// The rows of text above the chart.
std::vector<Line> rowsOf(const Section &section)
{
    std::vector<Line> rows = {{section.title, {}, true}};
    if (!section.chances.empty())
        rows.push_back({chancesText(section), {}, true});
    rows.insert(rows.end(), section.lines.begin(), section.lines.end());
    if (!section.chart.empty())
        rows.push_back({section.chartTitle, section.summary});
    return rows;
}

int heightOf(const Section &section, int lineHeight)
{
    const int rows = static_cast<int>(rowsOf(section).size());
    return (rows * lineHeight) + (section.chart.empty() ? 0 : chartHeight) + sectionGap;
}

void paintRow(QPainter &painter, const QRect &box, const Line &line, QColor strong)
{
    QFont font = painter.font();
    font.setWeight(QFont::Bold);
    painter.setFont(font);
    painter.setPen(theme::text);
    painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter, line.value);
    const int room =
        box.width() - painter.fontMetrics().horizontalAdvance(line.value) - (line.value.isEmpty() ? 0 : 10);
    font.setWeight(line.strong ? QFont::Bold : QFont::Normal);
    painter.setFont(font);
    painter.setPen(line.strong ? strong : theme::dimText);
    painter.drawText(box, Qt::AlignLeft | Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(line.label, Qt::ElideRight, room));
}

} // namespace

void WorkingView::setSections(std::vector<Section> sections)
{
    m_sections = std::move(sections);
    int height = 0;
    QStringList spoken;
    for (const Section &section : m_sections) {
        height += heightOf(section, fontMetrics().height() + 2);
        for (const Line &line : rowsOf(section))
            spoken << (line.label + u' ' + line.value).trimmed();
    }
    setFixedHeight(height);
    setAccessibleDescription(spoken.join(u'\n'));
    update();
}

void WorkingView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    QRect row(0, 0, width(), fontMetrics().height() + 2);
    for (const Section &section : m_sections) {
        painter.fillRect(0, row.top(), width(), 1, theme::card.lighter(135));
        row.translate(0, sectionGap / 2);
        const QString chances = chancesText(section);
        for (const Line &line : rowsOf(section)) {
            paintRow(painter, row, line, line.label == chances ? theme::chart : theme::text);
            row.translate(0, row.height());
        }
        if (!section.chart.empty()) {
            paintBars(painter, QRectF(0, row.top(), width(), chartHeight), barsOf(section.chart));
            row.translate(0, chartHeight);
        }

        row.translate(0, sectionGap / 2);
    }
}

} // namespace sandtable
