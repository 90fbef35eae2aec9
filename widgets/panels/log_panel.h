#pragma once

#include "widgets/game.h"

#include <QAbstractTableModel>
#include <QTableView>

namespace sandtable {

/// A row for each event of the steps that are done. A row is put into words only when it is shown.
class LogModel : public QAbstractTableModel
{
public:
    enum Column { Round, Text, Columns };

    LogModel(const Game &game, QObject *parent);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    const Event &eventAt(int row) const;
    std::size_t stepAt(int row) const;

private:
    void reset();
    void follow();
    void appendStep();

    const Game &m_game;
    std::vector<int> m_firstRows = {0}; ///< One for each step, and then the row count.
};

class LogPanel : public QTableView
{
public:
    explicit LogPanel(Game &game, QWidget *parent = nullptr);

    QSize sizeHint() const override { return {400, 130}; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    void copyLines() const;

    Game &m_game;
    LogModel *m_log;
};

} // namespace sandtable
