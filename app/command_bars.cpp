#include "app/command_bars.h"

#include "app/battle_menu.h"
#include "app/computer_menu.h"
#include "app/file_menu.h"
#include "app/players_menu.h"
#include "app/unit_menu.h"
#include "app/view_menu.h"
#include "core/base/tr.h"
#include "widgets/controls.h"
#include "widgets/dialogs/scale_dialog.h"
#include "widgets/theme.h"

#include <QLabel>
#include <QMainWindow>
#include <QMenuBar>
#include <QPushButton>
#include <QToolBar>
#include <QToolButton>

namespace sandtable {

namespace {

QWidget *spring()
{
    auto *space = new QWidget;
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return space;
}

void addButton(QToolBar &bar, QAction *action, const QString &icon)
{
    action->setIcon(theme::icon(icon));
    action->setIconVisibleInMenu(false);
    action->setToolTip(
        Tr::tr("%1 (%2)").arg(action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
    bar.addAction(action);
}

} // namespace

CommandBars::CommandBars(QMainWindow &window, Game &game, Proposal &proposal, Projector &projector,
                         Documents &documents, Workspace &workspace)
    : QObject(&window)
    , m_window(window)
    , m_game(game)
    , m_workspace(workspace)
    , m_toolBar(window.addToolBar(Tr::tr("Tools")))
    , m_scale(makeButton({}, "pill"))
    , m_clock(makeLabel({}, "strong"))
    , m_nextRound(makeButton({}))
{
    m_toolBar->setMovable(false);
    m_toolBar->installEventFilter(this);
    m_toolBar->setIconSize({18, 18});
    m_toolBar->toggleViewAction()->setVisible(false);
    auto *unitMenu = new UnitMenu(game, proposal, workspace, &window);
    m_file = new FileMenu(game, documents, workspace.pictures(), &window);
    window.menuBar()->addMenu(m_file);
    m_needBattle << m_file->needBattle();
    m_needMap << m_file->needMap();
    m_clipboardActions = unitMenu->clipboardActions();
    addEditMenu();
    addCampaignButton();
    addViewMenu();
    m_needMap << window.menuBar()->addMenu(unitMenu);
    addBattleMenu();
    auto *computerMenu = new ComputerMenu(game, workspace, &window);
    m_needMap << window.menuBar()->addMenu(computerMenu) << computerMenu->barAction();
    addButton(*m_toolBar, computerMenu->barAction(), "computer");
    connect(computerMenu, &ComputerMenu::printingWanted, this, [this] { m_file->print(Product::Bestiary); });
    auto *playersMenu = new PlayersMenu(game, projector, workspace, &window);
    m_needBattle << window.menuBar()->addMenu(playersMenu) << playersMenu->showAction();
    addButton(*m_toolBar, playersMenu->showAction(), "projector");

    addClock();

    connect(&workspace, &Workspace::menuRequested, unitMenu, &UnitMenu::showAt);
    connect(&game, &Game::changed, this, &CommandBars::refresh);
    connect(&game, &Game::ledgerChanged, this, &CommandBars::refresh);
    connect(&game, &Game::opened, this, [this] { setBattleOpen(true); });

    setBattleOpen(false);
}

/// In a narrow window the tools give up their names, so that the scale and the round stay in sight.
bool CommandBars::eventFilter(QObject * /*watched*/, QEvent *event)
{
    constexpr int roomForNames = 1480;
    if (event->type() == QEvent::Resize) {
        for (QAction *tool : std::as_const(m_tools))
            qobject_cast<QToolButton *>(m_toolBar->widgetForAction(tool))
                ->setToolButtonStyle(m_toolBar->width() >= roomForNames ? Qt::ToolButtonTextBesideIcon
                                                                        : Qt::ToolButtonIconOnly);
    }
    return false;
}

void CommandBars::setBattleOpen(bool open)
{
    m_toolBar->setVisible(open);
    const bool onMap = open && !m_campaign->isChecked();
    for (QAction *action : std::as_const(m_needBattle))
        action->setEnabled(open);
    for (QAction *action : std::as_const(m_needMap))
        action->setEnabled(onMap);
    for (QAction *action : std::as_const(m_clipboardActions))
        action->setVisible(!m_campaign->isChecked());
    refresh();
}

void CommandBars::addCampaignButton()
{
    m_campaign = new QAction(Tr::tr("&Campaign"), this);
    m_campaign->setCheckable(true);
    m_campaign->setShortcut(Qt::Key_C);
    addButton(*m_toolBar, m_campaign, "campaign");
    m_toolBar->addSeparator();
    m_tools << m_campaign;
    m_needBattle << m_campaign;
    connect(m_campaign, &QAction::toggled, this, [this] { setBattleOpen(true); });
}

void CommandBars::addEditMenu()
{
    QMenu *menu = m_window.menuBar()->addMenu(Tr::tr("&Edit"));
    m_needBattle << menu->menuAction();
    m_undo = menu->addAction(Tr::tr("&Undo"), QKeySequence::Undo, &m_game, &Game::undo);
    m_redo = menu->addAction(Tr::tr("&Redo"), &m_game, &Game::redo);
    m_redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    m_reroll = menu->addAction(Tr::tr("Re-r&oll"), Qt::CTRL | Qt::Key_R, &m_game, &Game::reroll);
    menu->addSeparator();
    menu->addActions(m_clipboardActions);
}

void CommandBars::addViewMenu()
{
    auto *menu = new ViewMenu(m_game, m_workspace, &m_window);
    m_needMap << m_window.menuBar()->addMenu(menu) << menu->tools() << menu->fitAction()
              << menu->gridAction();
    m_tools << menu->tools();
    for (QAction *tool : menu->tools())
        addButton(*m_toolBar, tool, tool->objectName());
    m_toolBar->addSeparator();
    addButton(*m_toolBar, m_undo, "undo");
    addButton(*m_toolBar, m_redo, "redo");
    addButton(*m_toolBar, menu->fitAction(), "fit");
    addButton(*m_toolBar, menu->gridAction(), "grid");
}

void CommandBars::addBattleMenu()
{
    auto *menu = new BattleMenu(m_game, m_workspace, *m_campaign, &m_window);
    m_needMap << m_window.menuBar()->addMenu(menu);
    connect(menu, &BattleMenu::nextRoundWanted, m_nextRound, &QPushButton::click);
    connect(menu, &BattleMenu::reportWanted, this, [this] { m_file->print(Product::Report); });
}

void CommandBars::addClock()
{
    m_scale->setObjectName("scale");
    m_scale->setToolTip(Tr::tr("Change the scale"));
    m_clock->setObjectName("clock");
    m_clock->setContentsMargins(0, 0, 10, 0);
    m_nextRound->setObjectName("nextRound");
    for (QWidget *widget :
         std::initializer_list<QWidget *>{spring(), m_scale, spring(), m_clock, m_nextRound}) {
        widget->setFocusPolicy(widget->focusPolicy() == Qt::NoFocus ? Qt::NoFocus : Qt::TabFocus);
        m_toolBar->addWidget(widget);
    }
    connect(m_scale, &QPushButton::clicked, this, [this] { openScaleDialog(m_game, &m_window); });
    connect(m_nextRound, &QPushButton::clicked, this,
            [this] { m_workspace.perform(Procedure::Role::NextRound); });
}

void CommandBars::refresh()
{
    const History &history = m_game.history();
    const Battle &battle = m_game.battle();
    const auto label = [&](const std::optional<QString> &deed, std::size_t index) {
        const bool known = index < history.steps().size() && !history.steps()[index].events.empty();
        const QString text =
            deed.value_or(known ? m_game.say(history.steps()[index].events.front().phrase) : QString());
        return plainCaption(m_window.fontMetrics().elidedText(text, Qt::ElideRight, 260));
    };
    m_undo->setEnabled(m_game.canUndo());
    m_undo->setText(m_game.canUndo()
                        ? Tr::tr("&Undo: %1").arg(label(m_game.annals().deedToUndo(), history.done() - 1))
                        : Tr::tr("&Undo"));
    m_redo->setEnabled(m_game.canRedo());
    m_redo->setText(m_game.canRedo()
                        ? Tr::tr("&Redo: %1").arg(label(m_game.annals().deedToRedo(), history.done()))
                        : Tr::tr("&Redo"));
    m_nextRound->setEnabled(!m_game.replay() && !m_campaign->isChecked());
    m_reroll->setEnabled(m_game.canReroll());
    m_scale->setText(battle.scale().text() + "  ▾");
    m_clock->setText(clockText(battle));
    m_nextRound->setText(battle.round() > 0 ? Tr::tr("Next round") : Tr::tr("Start the battle"));
}

} // namespace sandtable
