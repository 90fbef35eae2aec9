#include "app/main_window.h"

#include "app/command_bars.h"
#include "app/help/help_menu.h"
#include "app/welcome_page.h"
#include "app/workspace.h"
#include "core/storage/library_files.h"
#include "widgets/campaign/campaign_page.h"
#include "widgets/controls.h"

#include <QAction>
#include <QApplication>
#include <QCloseEvent>
#include <QLabel>
#include <QMenuBar>
#include <QScreen>
#include <QSessionManager>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QVBoxLayout>

namespace sandtable {

namespace {

constexpr auto geometryKey = "window/geometry";

} // namespace

MainWindow::MainWindow()
    : m_game(loadLibrary())
    , m_proposal(m_game)
    , m_picture(m_game)
    , m_projector(m_game, m_proposal, m_picture, *this)
    , m_documents(m_game, this)
    , m_workspace(new Workspace(m_game, m_proposal, m_picture, m_projector))
    , m_campaignPage(new CampaignPage(m_game))
    , m_pages(new QStackedWidget)
{
    auto *welcome = new WelcomePage(m_documents);
    m_pages->addWidget(welcome);
    m_pages->addWidget(m_workspace);
    m_pages->addWidget(m_campaignPage);
    auto *centre = new QWidget;
    auto *layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_documents.notices());
    layout->addWidget(m_pages, 1);
    setCentralWidget(centre);
    setWindowIcon(QIcon(":/icons/sandtable.svg"));
    auto *bars = new CommandBars(*this, m_game, m_proposal, m_projector, m_documents, *m_workspace);
    auto *help = new HelpMenu(*this, [this] { return manualPage(); });
    menuBar()->addMenu(help);
    connect(help, &HelpMenu::guideWanted, this, &MainWindow::beginGuide);
    connect(welcome, &WelcomePage::guideWanted, this, &MainWindow::beginGuide);
    connect(welcome, &WelcomePage::manualWanted, help, &HelpMenu::showManual);
    QAction *campaign = bars->campaignAction();
    connect(campaign, &QAction::toggled, this, &MainWindow::showCampaign);
    connect(m_workspace, &Workspace::campaignWanted, campaign, &QAction::toggle);
    connect(m_campaignPage, &CampaignPage::mapWanted, campaign, [campaign] { campaign->setChecked(false); });
    QLabel *hint = makeLabel({}, "dim");
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint->setIndent(10);
    statusBar()->addWidget(hint, 1);
    statusBar()->setSizeGripEnabled(false);
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        resize(QSize(1680, 1000).boundedTo(screen()->availableSize() - QSize(16, 40)));

    MapView *map = &m_workspace->map();
    connect(map, &MapView::toolUsed, hint, [hint, map] { hint->setText(map->tool()->hint()); });
    connect(m_pages, &QStackedWidget::currentChanged, hint,
            [this, hint] { hint->setVisible(m_pages->currentWidget() != m_campaignPage); });
    connect(&m_game, &Game::loaded, this, [this, campaign] {
        campaign->setChecked(false);
        showCampaign(false);
    });
    connect(&m_documents.saving(), &Job::started, statusBar(),
            [this](const QString &text) { statusBar()->showMessage(text); });
    connect(&m_documents.saving(), &Job::ended, statusBar(), &QStatusBar::clearMessage);
    connect(&m_game, &Game::opened, this, &MainWindow::refreshTitle);
    connect(&m_game, &Game::recorded, this, &MainWindow::refreshTitle);
    connect(&m_game, &Game::saved, this, &MainWindow::refreshTitle);
    // Logging out is a way of quitting too.
    connect(qApp, &QGuiApplication::commitDataRequest, this, [this](QSessionManager &desktop) {
        if (m_game.isModified() && (!desktop.allowsInteraction() || !m_documents.mayDiscard()))
            desktop.cancel();
    });
}

MainWindow::~MainWindow()
{
    // The widgets refer to the game, which is a member and would otherwise go first.
    m_projector.disconnect();
    delete centralWidget();
}

void MainWindow::beginGuide()
{
    if (m_documents.openExample(*allRulebooks().front()))
        m_workspace->beginGuide();
}

QString MainWindow::manualPage() const
{
    if (m_pages->currentWidget() != m_workspace)
        return m_pages->currentWidget() == m_campaignPage ? "docs/campaigns.md" : "README.md";
    return &m_game.rulebook() == allRulebooks().front() ? "docs/playing.md"
                                                        : "docs/" + m_game.rulebook().id() + ".md";
}

void MainWindow::showCampaign(bool shown)
{
    m_pages->setCurrentWidget(shown ? static_cast<QWidget *>(m_campaignPage) : m_workspace);
    m_pages->currentWidget()->setFocus();
    // A hidden map cannot be fitted to what has been opened or deployed.
    const std::pair now(m_game.campaign().current, m_game.history().state());
    if (std::exchange(m_lastOnMap, now) != now && !shown)
        m_workspace->fitBattle();
}

void MainWindow::refreshTitle()
{
    setWindowTitle(m_documents.title().replace("[*]", "[*][*]") + "[*] – "
                   + QCoreApplication::applicationName());
    setWindowModified(m_game.isModified());
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_documents.mayDiscard());
    if (!event->isAccepted())
        return;
    QSettings().setValue(geometryKey, saveGeometry());
    m_projector.screens().setOn(false);
}

} // namespace sandtable
