#pragma once

#include "app/documents.h"
#include "widgets/proposal.h"

#include <QMainWindow>

namespace sandtable {

class Workspace;

class MainWindow : public QMainWindow
{
public:
    MainWindow();
    ~MainWindow() override;

    Game &game() { return m_game; }
    void openFile(const QString &path) { m_documents.open(path); }

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void refreshTitle();

    Game m_game;
    Proposal m_proposal;
    Documents m_documents;
    Workspace *m_workspace;
};

} // namespace sandtable
