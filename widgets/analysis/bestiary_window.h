#pragma once

#include "widgets/game.h"

#include <QDialog>

class QComboBox;
class QTabWidget;
class QTableView;

namespace sandtable {

class CreatureEditor;
class CreatureModel;
class RatingCharts;

/// The whole bestiary as a table, to edit, check, rate, chart and copy.
class BestiaryWindow : public QDialog
{
    Q_OBJECT

public:
    BestiaryWindow(Game &game, QWidget *parent);

    /// Opens it on that creature, if there is one.
    void showCreature(const QString &name);

signals:
    void printWanted();

private:
    class Filter;

    QLayout *makeChoices();
    QLayout *makeButtons();
    void listGroups();
    void selectRow(const QString &name);

    void copyStatBlocks();
    void addCreature();
    void chooseSettings();
    void refreshCharts();

    Game &m_game;
    CreatureModel *m_model;
    Filter *m_filter;
    QTableView *m_table;
    QComboBox *m_shown;
    QTabWidget *m_tabs;
    CreatureEditor *m_editor;
    RatingCharts *m_charts;
    QStringList m_groups;
};

} // namespace sandtable
