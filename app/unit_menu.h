#pragma once

#include "app/workspace.h"

#include <QMenu>

namespace sandtable {

/// The commands that act on the selection, for the menu bar and for context menus.
class UnitMenu : public QMenu
{
public:
    UnitMenu(Game &game, Proposal &proposal, Workspace &workspace, QWidget *parent);

    /// Cut, copy, paste, delete and select all, which the Edit menu holds.
    QList<QAction *> clipboardActions() const { return m_clipboardActions; }
    /// With an enemy, it offers the attacks on that counter instead.
    void showAt(QPoint onScreen, UnitId enemy);

private:
    QAction *makeAction(const QString &text, const QKeySequence &key, std::size_t leastSelected,
                        const std::function<void()> &act);
    void addCommands();
    void addShowing();
    void addSides();
    void addProcedures(QMenu &menu, UnitId enemy);
    void enable();
    void copy();
    void paste();

    Game &m_game;
    Proposal &m_proposal;
    Workspace &m_workspace;
    QList<QAction *> m_clipboardActions;
    std::pair<BattleId, QByteArray> m_copied;
    std::vector<std::pair<QAction *, std::size_t>> m_needs;
};

} // namespace sandtable
