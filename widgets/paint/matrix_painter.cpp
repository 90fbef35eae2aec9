#include "widgets/paint/matrix_painter.h"

#include "widgets/theme.h"

#include <QPainter>

namespace sandtable {

namespace {

constexpr int headingHeight = 16;
constexpr int cellHeight = 26;

double headingWidth(const Matrix &matrix)
{
    return 6 + (7 * static_cast<double>(std::ranges::max(matrix.rows, {}, &QString::size).size()));
}

QColor shadeFor(double favour)
{
    const QColor full = favour > 0 ? QColor(0x2f, 0x74, 0xc0) : QColor(0xc0, 0x5a, 0x1c);
    const QColor neutral = theme::colour(theme::Ui::Panel);
    const double share = std::sqrt(std::abs(favour));
    const auto mix = [share](int from, int to) { return qRound(from + ((to - from) * share)); };
    return {mix(neutral.red(), full.red()), mix(neutral.green(), full.green()),
            mix(neutral.blue(), full.blue())};
}

} // namespace

int heightOf(const Matrix &matrix)
{
    return matrix.cells.empty() ? 0 : headingHeight + (cellHeight * static_cast<int>(matrix.rows.size()));
}

QRectF cellOf(const Matrix &matrix, const QRectF &box, std::size_t index)
{
    const auto [row, column] = std::div(static_cast<int>(index), static_cast<int>(matrix.columns.size()));
    const double width = (box.width() - headingWidth(matrix)) / static_cast<double>(matrix.columns.size());
    return {box.left() + headingWidth(matrix) + (column * width),
            box.top() + headingHeight + (row * cellHeight), width - 1, cellHeight - 1};
}

void paintMatrix(QPainter &painter, const QRectF &box, const Matrix &matrix)
{
    for (std::size_t i = 0; i < matrix.cells.size(); ++i) {
        const QString &text = matrix.cells[i].text;
        const QRectF cell = cellOf(matrix, box, i);
        const auto [row, column] = std::div(static_cast<int>(i), static_cast<int>(matrix.columns.size()));
        painter.fillRect(cell, shadeFor(matrix.cells[i].favour));
        painter.setPen(theme::colour(theme::Ui::Text));
        painter.setFont(theme::font(text.size() > 2 ? 10 : 14, QFont::Medium));
        const QStringList lines = text.split(u'\n');
        const double height = cell.height() / static_cast<double>(lines.size());
        for (int line = 0; line < lines.size(); ++line)
            painter.drawText(QRectF(cell.left(), cell.top() + (line * height), cell.width(), height),
                             Qt::AlignCenter | Qt::TextDontClip, lines[line]);

        painter.setPen(theme::colour(theme::Ui::DimText));
        painter.setFont(theme::font(11, QFont::Bold));
        if (row == 0)
            painter.drawText(cell.translated(0, -headingHeight).adjusted(0, 0, 0, headingHeight - cellHeight),
                             Qt::AlignCenter, matrix.columns[column]);
        if (column == 0)
            painter.drawText(QRectF(box.left(), cell.top(), cell.left() - box.left(), cell.height()),
                             Qt::AlignLeft | Qt::AlignVCenter, matrix.rows[row]);
    }
}

} // namespace sandtable
