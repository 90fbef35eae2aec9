#pragma once

#include "app/workspace.h"

#include <QMenu>

namespace sandtable {

/// The commands for the players' window and the fog.
class PlayersMenu : public QMenu
{
public:
    PlayersMenu(Game &game, Projector &projector, Workspace &workspace, QWidget *parent);

    QAction *showAction() const { return m_show; }

private:
    QAction *addSwitch(const QString &text, const QList<QKeySequence> &keys,
                       const std::function<void(bool)> &set);
    void addPanning();
    void refresh();

    Projector &m_projector;
    QAction *m_show;
    QAction *m_freeze;
    QAction *m_blackOut;
};

} // namespace sandtable
