#pragma once

#include "app/documents.h"
#include "app/workspace.h"
#include "core/sheets/print_request.h"

class QLabel;
class QMainWindow;
class QPushButton;
class QToolBar;

namespace sandtable {

class FileMenu;

/// Fills the main window's menu bar and toolbar, and keeps them true to the battle.
class CommandBars : public QObject
{
public:
    CommandBars(QMainWindow &window, Game &game, Proposal &proposal, Projector &projector,
                Documents &documents, Workspace &workspace);

    /// It is checked while the campaign is shown in place of the map.
    QAction *campaignAction() const { return m_campaign; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void addEditMenu();
    void addCampaignButton();
    void addViewMenu();
    void addBattleMenu();
    void addClock();

    void refresh();
    void setBattleOpen(bool open);

    QMainWindow &m_window;
    Game &m_game;
    Workspace &m_workspace;
    QToolBar *m_toolBar;
    FileMenu *m_file = nullptr;
    QList<QAction *> m_needBattle;
    QList<QAction *> m_needMap;
    QList<QAction *> m_clipboardActions;
    QList<QAction *> m_tools;
    QAction *m_campaign = nullptr;
    QAction *m_undo = nullptr;
    QAction *m_redo = nullptr;
    QAction *m_reroll = nullptr;
    QPushButton *m_scale;
    QLabel *m_clock;
    QPushButton *m_nextRound;
};

} // namespace sandtable
