#pragma once

#include "widgets/proposal.h"

#include <QFrame>
#include <QTimer>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace sandtable {

class FormView;
class WorkingView;

/// Shows the proposal: its inputs, its working and odds, and the two ways to roll.
class CombatPanel : public QFrame
{
public:
    CombatPanel(Game &game, Proposal &proposal, QWidget *parent = nullptr);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void refresh();
    void listProcedures();
    void submitTyped();

    Game &m_game;
    Proposal &m_proposal;
    QComboBox *m_procedures;
    FormView *m_form;
    QLabel *m_notes;
    WorkingView *m_working;
    QLabel *m_warnings;
    QLabel *m_status;
    QPushButton *m_roll;
    QLineEdit *m_typed;
    QTimer m_refreshSoon;
};

} // namespace sandtable
