#include "widgets/panels/log_panel.h"

#include "core/base/tr.h"
#include "widgets/controls.h"
#include "widgets/panels/line_delegate.h"
#include "widgets/theme.h"

#include <QClipboard>
#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>

namespace sandtable {

LogModel::LogModel(const Game &game, QObject *parent)
    : QAbstractTableModel(parent)
    , m_game(game)
{
    connect(&game, &Game::opened, this, &LogModel::reset);
    connect(&game, &Game::changed, this, &LogModel::follow);
    reset();
}

void LogModel::appendStep()
{
    m_firstRows.push_back(
        m_firstRows.back()
        + static_cast<int>(m_game.history().steps().at(m_firstRows.size() - 1).events.size()));
}

void LogModel::reset()
{
    beginResetModel();
    m_firstRows = {0};
    while (m_firstRows.size() <= m_game.history().done())
        appendStep();
    endResetModel();
}

/// A change is one step forwards or one back, but for a leap in a replay.
void LogModel::follow()
{
    const std::size_t done = m_game.history().done();
    const std::size_t shown = m_firstRows.size() - 1;
    if (done == shown)
        return;
    const std::size_t step = std::min(done, shown);
    const int first = m_firstRows[step];
    const int last = first + static_cast<int>(m_game.history().steps().at(step).events.size()) - 1;
    if (last < first || std::max(done, shown) > step + 1) {
        reset();
    } else if (done > shown) {
        beginInsertRows({}, first, last);
        appendStep();
        endInsertRows();
    } else {
        beginRemoveRows({}, first, last);
        m_firstRows.pop_back();
        endRemoveRows();
    }
}

int LogModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_firstRows.back();
}

int LogModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : Columns;
}

std::size_t LogModel::stepAt(int row) const
{
    return static_cast<std::size_t>(std::ranges::upper_bound(m_firstRows, row) - m_firstRows.begin() - 1);
}

const Event &LogModel::eventAt(int row) const
{
    const std::size_t step = stepAt(row);
    return m_game.history().steps().at(step).events.at(static_cast<std::size_t>(row - m_firstRows[step]));
}

QVariant LogModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const std::size_t step = stepAt(index.row());
    const Event &event = eventAt(index.row());
    const bool opensStep = m_firstRows[step] == index.row();
    if (role == Qt::ForegroundRole)
        return index.column() == Text && (event.headline || opensStep) ? theme::colour(theme::Ui::Text)
                                                                       : theme::colour(theme::Ui::DimText);
    if (index.column() == Round) {
        const int round = m_game.history().steps()[step].round;
        if (role != Qt::DisplayRole || !opensStep)
            return {};
        return roundText(round);
    }
    if (role == Qt::FontRole && event.headline) {
        QFont font;
        font.setWeight(QFont::DemiBold);
        return font;
    }
    if (role == Qt::DisplayRole || role == Qt::ToolTipRole)
        return role == Qt::DisplayRole ? m_game.say(event.phrase) : plainTip(m_game.say(event.phrase));
    return {};
}

LogPanel::LogPanel(Game &game, QWidget *parent)
    : QTableView(parent)
    , m_game(game)
    , m_log(new LogModel(game, this))
{
    setObjectName("log");
    setAccessibleName(Tr::tr("Log"));
    setModel(m_log);
    setItemDelegate(new LineDelegate(this));
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);

    horizontalHeader()->hide();
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->resizeSection(LogModel::Round, 80);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);

    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int, int most) { verticalScrollBar()->setValue(most); });
    connect(this, &QTableView::doubleClicked, &game,
            [this](const QModelIndex &index) { m_game.select(m_log->eventAt(index.row()).units); });
}

void LogPanel::paintEvent(QPaintEvent *event)
{
    QTableView::paintEvent(event);
    if (model()->rowCount() == 0)
        paintAdvice(*this, Tr::tr("Every move and roll is explained here."));
}

void LogPanel::copyLines() const
{
    QModelIndexList rows = selectionModel()->selectedRows(LogModel::Text);
    std::ranges::sort(rows, {}, &QModelIndex::row);
    QStringList lines;
    for (const QModelIndex &row : rows)
        lines << row.data().toString();
    QGuiApplication::clipboard()->setText(lines.join(u'\n'));
}

void LogPanel::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy))
        copyLines();
    else
        QTableView::keyPressEvent(event);
}

void LogPanel::contextMenuEvent(QContextMenuEvent *event)
{
    const int row = currentIndex().row();
    if (row < 0)
        return;
    QMenu menu(this);
    menu.addAction(Tr::tr("Copy"), this, &LogPanel::copyLines);
    menu.addAction(Tr::tr("Select Its Counters"), this,
                   [this, units = m_log->eventAt(row).units] { m_game.select(units); });
    menu.addAction(Tr::tr("Replay from Here"), this,
                   [this, step = m_log->stepAt(row)] { m_game.replayTo(step); });
    menu.exec(event->globalPos());
}

} // namespace sandtable
