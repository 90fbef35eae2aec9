#pragma once

#include "app/documents.h"
#include "widgets/players/projector.h"
#include "widgets/proposal.h"

#include <QMainWindow>

class QStackedWidget;

namespace sandtable {

class CampaignPage;
class Workspace;

class MainWindow : public QMainWindow
{
public:
    MainWindow();
    ~MainWindow() override;

    Game &game() { return m_game; }
    Proposal &proposal() { return m_proposal; }
    Projector &projector() { return m_projector; }
    Documents &documents() { return m_documents; }
    void openFile(const QString &path) { m_documents.open(path); }

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void beginGuide();
    QString manualPage() const;
    void showCampaign(bool shown);
    void refreshTitle();

    Game m_game;
    Proposal m_proposal;
    MapPicture m_picture;
    Projector m_projector;
    Documents m_documents;
    Workspace *m_workspace;
    CampaignPage *m_campaignPage;
    QStackedWidget *m_pages;
    std::pair<BattleId, int> m_lastOnMap;
};

} // namespace sandtable
