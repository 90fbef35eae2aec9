#pragma once

#include "widgets/game.h"

#include <QTimer>
#include <QTreeWidget>

namespace sandtable {

/// Every unit under its side. Names and head counts are edited in place, and a unit dragged to a side joins
/// it.
class ArmiesPanel : public QTreeWidget
{
    Q_OBJECT

public:
    explicit ArmiesPanel(Game &game, QWidget *parent = nullptr);

signals:
    void unitPicked(sandtable::UnitId id);
    void menuRequested(QPoint onScreen);

protected:
    void contextMenuEvent(QContextMenuEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void commitData(QWidget *editor) override;

private:
    void rebuild();
    void follow(const Change &change);
    void showUnit(const Unit &unit);
    void showSelection();
    void takeSelection();
    void showWorth();

    Game &m_game;
    std::map<SideId, QTreeWidgetItem *> m_sides;
    std::map<UnitId, QTreeWidgetItem *> m_units;
    bool m_syncing = false;
    QTimer m_worthSoon;
};

} // namespace sandtable
