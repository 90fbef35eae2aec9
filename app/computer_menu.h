#pragma once

#include "widgets/game.h"

#include <QMenu>
#include <QPointer>

namespace sandtable {

class BestiaryWindow;
class ForecastWindow;
class Workspace;

/// The computer as opponent and adviser.
class ComputerMenu : public QMenu
{
    Q_OBJECT

public:
    ComputerMenu(Game &game, Workspace &workspace, QWidget *parent);

    QAction *barAction() const { return m_barAction; }

signals:
    void printingWanted();

private:
    void forecast(const UnitIds &duel);
    void showBestiary(const QString &creature);

    Game &m_game;
    Workspace &m_workspace;
    QAction *m_barAction;
    QPointer<ForecastWindow> m_forecast;
    QPointer<BestiaryWindow> m_bestiary;
};

} // namespace sandtable
