#include "widgets/panels/working_view.h"

#include "widgets/controls.h"
#include "widgets/paint/chart_painter.h"
#include "widgets/paint/matrix_painter.h"
#include "widgets/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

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

bool hasChart(const Section &section)
{
    return !section.chart.empty() || !section.bars.empty();
}

QStringList chancesOf(const Section &section)
{
    constexpr qsizetype lettersToARow = 40;
    QStringList rows;
    for (const Chance &chance : section.chances) {
        const QString text = chance.label + u' ' + percentText(chance.value);
        if (rows.isEmpty() || rows.back().size() + text.size() > lettersToARow)
            rows << text;
        else
            rows.back() += " · " + text;
    }
    return rows;
}

/// The rows of text above the chart.
std::vector<Line> rowsOf(const Section &section)
{
    std::vector<Line> rows = {{section.title, {}, true}};
    for (const QString &chances : chancesOf(section))
        rows.push_back({chances, {}, true});
    rows.append_range(section.lines);
    if (hasChart(section))
        rows.push_back({section.chartTitle, section.summary});
    if (!section.matrix.cells.empty())
        rows.push_back({section.summary, {}});
    return rows;
}

/// Both sides' chances come before any working, so that on a short screen a deadly reply is not out of sight.
std::vector<Section> withChancesFirst(std::vector<Section> sections)
{
    const auto isStrike = [](const Section &section) {
        return hasChart(section) && !section.chances.empty();
    };
    if (std::ranges::count_if(sections, isStrike) < 2)
        return sections;
    std::vector<Section> ordered;
    for (Section &section : sections) {
        if (isStrike(section))
            ordered.push_back({.title = section.title, .chances = std::exchange(section.chances, {})});
    }
    std::ranges::move(sections, std::back_inserter(ordered));
    return ordered;
}

int heightOfSection(const Section &section, int lineHeight)
{
    const int rows = static_cast<int>(rowsOf(section).size());
    return (rows * lineHeight) + (hasChart(section) ? chartHeight : 0) + heightOf(section.matrix)
        + sectionGap;
}

void paintRow(QPainter &painter, const QRect &box, const Line &line, QColor strong)
{
    QFont font = painter.font();
    if (line.remark) {
        painter.setPen(theme::colour(theme::Ui::Text));
        painter.drawText(box, Qt::AlignLeft | Qt::AlignVCenter, line.label);
        const int room = box.width() - painter.fontMetrics().horizontalAdvance(line.label) - 8;
        painter.setFont(theme::font(11));
        painter.setPen(theme::colour(theme::Ui::DimText));
        painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(line.value, Qt::ElideRight, room));
        return;
    }
    font.setWeight(QFont::Bold);
    painter.setFont(font);
    painter.setPen(theme::colour(theme::Ui::Text));
    painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter, line.value);
    const int room =
        box.width() - painter.fontMetrics().horizontalAdvance(line.value) - (line.value.isEmpty() ? 0 : 10);
    font.setWeight(line.strong ? QFont::Bold : QFont::Normal);
    painter.setFont(font);
    painter.setPen(line.strong ? strong : theme::colour(theme::Ui::DimText));
    painter.drawText(box, Qt::AlignLeft | Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(line.label, Qt::ElideRight, room));
}

} // namespace

void WorkingView::setSections(std::vector<Section> sections)
{
    m_sections = withChancesFirst(std::move(sections));
    int height = 0;
    QStringList spoken;
    for (const Section &section : m_sections) {
        height += heightOfSection(section, fontMetrics().height() + 2);
        for (const Line &line : rowsOf(section))
            spoken << (line.label + u' ' + line.value).trimmed();
    }
    setFixedHeight(height);
    setAccessibleDescription(spoken.join(u'\n'));
    update();
}

void WorkingView::paintEvent(QPaintEvent * /*event*/)
{
    m_tips.clear();
    QPainter painter(this);
    QRect row(0, 0, width(), fontMetrics().height() + 2);
    for (const Section &section : m_sections) {
        painter.fillRect(0, row.top(), width(), 1, theme::colour(theme::Ui::Line));
        row.translate(0, sectionGap / 2);
        const QStringList chances = chancesOf(section);
        for (const Line &line : rowsOf(section)) {
            painter.setFont(font());
            paintRow(painter, row, line,
                     chances.contains(line.label) ? theme::colour(theme::Ui::Chart)
                                                  : theme::colour(theme::Ui::Text));
            row.translate(0, row.height());
        }
        if (hasChart(section)) {
            paintBars(painter, QRectF(0, row.top(), width(), chartHeight),
                      section.chart.empty() ? section.bars : barsOf(section.chart));
            row.translate(0, chartHeight);
        }
        const QRectF grid(0, row.top(), width(), heightOf(section.matrix));
        paintMatrix(painter, grid, section.matrix);
        for (std::size_t i = 0; i < section.matrix.cells.size(); ++i)
            m_tips.emplace_back(cellOf(section.matrix, grid, i), section.matrix.cells[i].tip);
        row.translate(0, heightOf(section.matrix));

        row.translate(0, sectionGap / 2);
    }
}

bool WorkingView::event(QEvent *event)
{
    const auto *help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent *>(event) : nullptr;
    if (!help)
        return QWidget::event(event);
    const auto tip =
        std::ranges::find_if(m_tips, [&](const auto &each) { return each.first.contains(help->pos()); });
    if (tip != m_tips.end())
        QToolTip::showText(help->globalPos(), plainTip(tip->second), this, tip->first.toRect());
    return true;
}

} // namespace sandtable
