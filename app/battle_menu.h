#pragma once

#include "widgets/game.h"

#include <QMenu>

namespace sandtable {

class Workspace;

/// The course of the battle, and its settings.
class BattleMenu : public QMenu
{
    Q_OBJECT

public:
    BattleMenu(Game &game, Workspace &workspace, QAction &campaign, QWidget *parent);

signals:
    void nextRoundWanted();
    void reportWanted();

private:
    Game &m_game;
};

} // namespace sandtable
