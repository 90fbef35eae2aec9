#include "app/command_bars.h"

#include "app/computer_menu.h"
#include "app/file_menu.h"
#include "app/players_menu.h"
#include "app/unit_menu.h"
#include "core/base/tr.h"
#include "core/history/battle_actions.h"
#include "core/history/crowding.h"
#include "core/model/forms.h"
#include "widgets/campaign/campaign_dialogs.h"
#include "widgets/controls.h"
#include "widgets/dialogs/battle_dialogs.h"
#include "widgets/dialogs/conversion_dialog.h"
#include "widgets/dialogs/dice_dialog.h"
#include "widgets/dialogs/scale_dialog.h"
#include "widgets/panels/turn_bar.h"
#include "widgets/theme.h"

#include <QActionGroup>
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

void CommandBars::addTools(QMenu &menu)
{
    auto *tools = new QActionGroup(this);
    const auto addTool = [&](const QString &name, const QString &icon, Qt::Key key, Workspace::Mode mode) {
        QAction *action =
            tools->addAction(menu.addAction(name, key, this, [this, mode] { m_workspace.setMode(mode); }));
        action->setCheckable(true);
        action->setChecked(mode == Workspace::Mode::Select);
        addButton(*m_toolBar, action, icon);
        m_tools << action;
        m_needMap << action;
        if (mode == Workspace::Mode::Template)
            connect(&m_game, &Game::opened, action, [this, action] {
                action->setVisible(m_game.rulebook().procedure(Procedure::Role::Template));
            });
        connect(&m_workspace, &Workspace::modeChanged, action,
                [action, mode](Workspace::Mode now) { action->setChecked(now == mode); });
    };
    addTool(Tr::tr("Select"), "select", Qt::Key_V, Workspace::Mode::Select);
    addTool(Tr::tr("Measure"), "measure", Qt::Key_M, Workspace::Mode::Measure);
    addTool(Tr::tr("Template"), "template", Qt::Key_T, Workspace::Mode::Template);
    addTool(Tr::tr("Terrain"), "terrain", Qt::Key_R, Workspace::Mode::Terrain);
    addTool(Tr::tr("Fog"), "fog", Qt::Key_O, Workspace::Mode::FogOfWar);
}

void CommandBars::addViewMenu()
{
    QMenu *menu = m_window.menuBar()->addMenu(Tr::tr("&View"));
    m_needMap << menu->menuAction();
    addTools(*menu);
    menu->addSeparator();
    MapView *map = &m_workspace.map();
    const auto zoomBy = [map](double factor) {
        return [map, factor] { map->zoom(factor, map->viewport()->rect().center()); };
    };
    menu->addAction(Tr::tr("Zoom &In"), map, zoomBy(1.25))
        ->setShortcuts({Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn});
    menu->addAction(Tr::tr("Zoom &Out"), map, zoomBy(0.8))
        ->setShortcuts({Qt::Key_Minus, QKeySequence::ZoomOut});
    QAction *fit = menu->addAction(Tr::tr("&Fit the Battle"), Qt::Key_0, &m_workspace, &Workspace::fitBattle);
    menu->addAction(Tr::tr("Fit the &Whole Table"), Qt::CTRL | Qt::Key_0, &m_workspace, &Workspace::fitTable);
    menu->addSeparator();
    const auto addSetting = [&](const QString &text, const QKeySequence &key, const QString &input) {
        QAction *action = menu->addAction(text, key, this, [this, input](bool on) {
            m_game.run(changeTable({{input, on ? "yes" : "no"}}));
        });
        action->setCheckable(true);
        return action;
    };
    m_grid = addSetting(Tr::tr("&Grid"), Qt::Key_G, "grid");
    m_snap = addSetting(Tr::tr("&Snap to Grid"), Qt::SHIFT | Qt::Key_G, "snap");
    m_coordinates = addSetting(Tr::tr("&Coordinates"), {}, "coordinates");
    m_gridShapes = new QActionGroup(this);
    QMenu *shapes = menu->addMenu(Tr::tr("Grid S&hape"));
    for (const Choice &shape : gridShapeChoices())
        m_gridShapes
            ->addAction(shapes->addAction(shape.label, this,
                                          [this, shape] { m_game.run(changeGridShape(shape.value)); }))
            ->setCheckable(true);
    menu->addAction(Tr::tr("&Trails"), Qt::Key_L, map, &MapView::setShowsTrails)->setCheckable(true);
    menu->addSeparator();
    m_workspace.addPanelCommands(*menu);

    m_toolBar->addSeparator();
    addButton(*m_toolBar, m_undo, "undo");
    addButton(*m_toolBar, m_redo, "redo");
    addButton(*m_toolBar, fit, "fit");
    addButton(*m_toolBar, m_grid, "grid");
    m_needMap << fit << m_grid;
}

void CommandBars::addBattleMenu()
{
    QMenu *menu = m_window.menuBar()->addMenu(Tr::tr("&Battle"));
    m_needMap << menu->menuAction();
    menu->addAction(Tr::tr("Next &Round"), Qt::CTRL | Qt::Key_Return, m_nextRound, &QPushButton::click);
    menu->addAction(Tr::tr("Next &Phase"), Qt::Key_P, &m_workspace, &Workspace::nextPhase);
    menu->addAction(Tr::tr("&Next Counter to Act"), Qt::Key_N, &m_workspace.turnBar(), &TurnBar::nextWaiting);
    menu->addAction(Tr::tr("&End the Battle…"), &m_workspace, &Workspace::endBattle);
    menu->addSeparator();
    menu->addAction(m_campaign);
    menu->addAction(Tr::tr("Repla&y"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, this, [this] {
        if (m_game.replay())
            m_game.endReplay();
        else
            m_game.replayTo(m_game.history().done());
    });
    menu->addAction(Tr::tr("&Bookmark This Moment…"), Qt::CTRL | Qt::Key_B, this,
                    [this] { openBookmarkDialog(m_game, m_game.history().done(), &m_window); });
    menu->addAction(Tr::tr("A&fter-Action Report…"), this, [this] { m_file->print(Product::Report); });
    menu->addSeparator();
    menu->addAction(Tr::tr("&Scale…"), Qt::CTRL | Qt::Key_L, m_scale, &QPushButton::click);
    menu->addAction(Tr::tr("Name, &Table and Clock…"), this, [this] { openTableDialog(m_game, &m_window); });
    menu->addMenu(&m_workspace.pictures());
    menu->addAction(Tr::tr("&House Rules…"), Qt::CTRL | Qt::Key_H, this,
                    [this] { openRulingsDialog(m_game, &m_window); });
    menu->addAction(Tr::tr("&Add Side…"), this, [this] { openSideDialog(m_game, {}, &m_window); });
    menu->addSeparator();
    QAction *spread = menu->addAction(Tr::tr("Spread &Out Crowded Stacks"), this,
                                      [this] { m_game.run(spreadCrowded(m_game.rulebook())); });
    connect(menu, &QMenu::aboutToShow, spread, [this, spread] {
        spread->setEnabled(!crowdedUnits(m_game.battle(), m_game.rulebook()).empty());
    });
    menu->addAction(Tr::tr("Book of &War Conversion Table…"), this,
                    [this] { openConversionDialog(&m_window); });
    menu->addAction(Tr::tr("Test a &Die…"), this, [this] { (new DiceDialog(m_game, &m_window))->open(); });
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
    m_grid->setChecked(battle.setup().grid);
    m_snap->setChecked(battle.setup().snapToGrid);
    m_coordinates->setChecked(battle.setup().coordinates);
    m_gridShapes->actions().at(static_cast<int>(battle.setup().gridShape))->setChecked(true);

    m_scale->setText(battle.scale().text() + "  ▾");
    m_clock->setText(clockText(battle));
    m_nextRound->setText(battle.round() > 0 ? Tr::tr("Next round") : Tr::tr("Start the battle"));
}

} // namespace sandtable
