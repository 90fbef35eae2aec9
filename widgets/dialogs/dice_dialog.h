#pragma once

#include "widgets/game.h"

#include <QDialog>

class QComboBox;
class QLabel;

namespace sandtable {

class FormView;

/// Tallies real dice, draws the counts, and says whether each die looks fair.
class DiceDialog : public QDialog
{
public:
    DiceDialog(Game &game, QWidget *parent);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void listDice(int chosen);
    void apply(const Inputs &inputs);

    std::vector<RealDie> m_dice;
    QComboBox *m_chooser;
    FormView *m_form;
    QLabel *m_chart;
    QLabel *m_verdict;
    QLabel *m_error;
};

} // namespace sandtable
