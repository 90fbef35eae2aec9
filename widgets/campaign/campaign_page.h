#pragma once

#include "widgets/game.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QListWidget;

namespace sandtable {

class BattleList;
class ButtonRow;
class TroopTree;

/// The battles and the standing armies, and what is done between fights.
class CampaignPage : public QWidget
{
    Q_OBJECT

public:
    explicit CampaignPage(Game &game, QWidget *parent = nullptr);

signals:
    void mapWanted();

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *makeBattles();
    QLayout *makeArmies();
    void addCare(ButtonRow &row);
    void shiftBattle(int places);
    void deploy();
    void refresh();
    void followSelection();

    Game &m_game;
    BattleList *m_battles;
    TroopTree *m_troops;
    QListWidget *m_record;
    QLabel *m_recordTitle;
    QLabel *m_refusal;
    QTimer m_refreshing;
};

} // namespace sandtable
