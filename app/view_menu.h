#pragma once

#include "app/workspace.h"

#include <QMenu>

namespace sandtable {

/// The tools, the zoom, the grid and the panels.
class ViewMenu : public QMenu
{
public:
    ViewMenu(Game &game, Workspace &workspace, QWidget *parent);

    /// Each is named for its icon.
    QList<QAction *> tools() const;
    QAction *fitAction() const { return m_fit; }
    QAction *gridAction() const { return m_grid; }

private:
    void addTool(const QString &name, const QString &icon, Qt::Key key, Workspace::Mode mode);
    void addZoom();
    void addGrid();
    void refresh();

    Game &m_game;
    Workspace &m_workspace;
    QActionGroup *m_tools;
    QActionGroup *m_gridShapes;
    QAction *m_fit = nullptr;
    QAction *m_grid = nullptr;
    QAction *m_snap = nullptr;
    QAction *m_coordinates = nullptr;
};

} // namespace sandtable
