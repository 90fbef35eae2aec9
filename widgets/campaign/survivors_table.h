#pragma once

#include "core/model/battle.h"

#include <QTreeWidget>

namespace sandtable {

/// What is left of each unit, for the DM to correct.
class SurvivorsTable : public QTreeWidget
{
public:
    enum Column { Name, Before, Left, Health, Stragglers, Prisoners, Remark };

    SurvivorsTable(Battle battle, Outcome outcome, QWidget *parent = nullptr);

    const Outcome &outcome() const { return m_outcome; }

private:
    void showUnit(QTreeWidgetItem &row);
    static void showTotals(QTreeWidgetItem &side);
    void take(QTreeWidgetItem *item, int column);
    Survivors &survivorsOf(const QTreeWidgetItem &row);

    Battle m_battle;
    Outcome m_outcome;
};

} // namespace sandtable
