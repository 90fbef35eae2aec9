#pragma once

#include "widgets/game.h"

#include <QFrame>

class QButtonGroup;
class QHBoxLayout;
class QLabel;
class QPushButton;
class QToolButton;

namespace sandtable {

/// The phases of the round, who has the initiative, and who has yet to act. It guides, and forbids nothing.
class TurnBar : public QFrame
{
    Q_OBJECT

public:
    explicit TurnBar(Game &game, QWidget *parent = nullptr);

    /// False after the last phase.
    bool nextPhase();
    /// Selects the next unit that has yet to act, those of the side with the initiative first.
    void nextWaiting();

signals:
    void initiativeWanted();
    void endWanted();
    void nextWanted();
    void unitPicked(sandtable::UnitId id);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void refresh();
    void nameWhatFits();
    void showPhases();
    void showOutcome();

    Game &m_game;
    std::vector<Phase> m_phases;
    QButtonGroup *m_buttons;
    QHBoxLayout *m_phaseRow;
    QLabel *m_deployment;
    QLabel *m_circumstances;
    QPushButton *m_waiting;
    QToolButton *m_next;
    QPushButton *m_outcome;
    QPushButton *m_initiative;
};

} // namespace sandtable
