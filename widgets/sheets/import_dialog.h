#pragma once

#include "core/storage/roster.h"
#include "widgets/game.h"
#include "widgets/job.h"

#include <QDialog>

class QComboBox;
class QListWidget;
class QPushButton;
class QTableView;

namespace sandtable {

class SheetModel;

/// Shows how each column and row of a sheet is understood, and lets the DM correct that before importing.
class ImportDialog : public QDialog
{
public:
    ImportDialog(Game &game, Sheet sheet, SheetKind kind, QWidget *parent);

    void accept() override;

private:
    SheetKind kind() const;
    void guess();
    void listSides();
    void addChooser(int column);
    void reread();
    void showReading();

    Game &m_game;
    SheetModel *m_model;
    QStringList m_columns;
    QStringList m_guesses;
    QComboBox *m_kind;
    QComboBox *m_side;
    QTableView *m_table;
    QListWidget *m_remarks;
    QPushButton *m_import;
    Job m_reading;
};

} // namespace sandtable
