#include "app/main_window.h"

#include "app/command_bars.h"
#include "app/welcome_page.h"
#include "app/workspace.h"
#include "core/storage/library_files.h"
#include "widgets/controls.h"

#include <QApplication>
#include <QCloseEvent>
#include <QLabel>
#include <QScreen>
#include <QSessionManager>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>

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
{
    auto *pages = new QStackedWidget;
    pages->addWidget(new WelcomePage(m_documents));
    pages->addWidget(m_workspace);
    setCentralWidget(pages);
    setWindowIcon(QIcon(":/icons/sandtable.svg"));
    new CommandBars(*this, m_game, m_proposal, m_projector, m_documents, *m_workspace);
    QLabel *hint = makeLabel({}, "dim");
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint->setIndent(10);
    statusBar()->addWidget(hint, 1);
    statusBar()->setSizeGripEnabled(false);
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        resize(QSize(1680, 1000).boundedTo(screen()->availableSize() - QSize(16, 40)));

    MapView *map = &m_workspace->map();
    connect(map, &MapView::toolUsed, hint, [hint, map] { hint->setText(map->tool()->hint()); });
    connect(&m_game, &Game::opened, this, [this, pages] {
        pages->setCurrentWidget(m_workspace);
        m_workspace->setFocus();
    });
    connect(&m_game, &Game::opened, this, &MainWindow::refreshTitle);
    connect(&m_game, &Game::changed, this, &MainWindow::refreshTitle);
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
