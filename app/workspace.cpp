#include "app/workspace.h"

#include "app/docks.h"
#include "app/help/guide.h"
#include "app/shelves.h"
#include "app/step_news.h"
#include "core/base/tr.h"
#include "core/history/formations.h"
#include "core/history/unit_actions.h"
#include "core/model/disclosure.h"
#include "widgets/analysis/computer_bar.h"
#include "widgets/campaign/aftermath_dialog.h"
#include "widgets/campaign/army_notice.h"
#include "widgets/campaign/replay_bar.h"
#include "widgets/panels/bestiary_panel.h"
#include "widgets/panels/combat_panel.h"
#include "widgets/panels/job_bar.h"
#include "widgets/panels/log_panel.h"
#include "widgets/panels/players_panel.h"
#include "widgets/panels/turn_bar.h"
#include "widgets/panels/units_panel.h"
#include "widgets/table/toast.h"

#include <QBoxLayout>
#include <QMenu>

namespace sandtable {

Workspace::Workspace(Game &game, Proposal &proposal, MapPicture &picture, Projector &projector,
                     QWidget *parent)
    : QMainWindow(parent)
    , m_game(game)
    , m_proposal(proposal)
    , m_projector(projector)
    , m_map(new MapView(game.view()))
    , m_turnBar(new TurnBar(game))
    , m_computerBar(new ComputerBar(game))
    , m_guide(new Guide(game, proposal))
    , m_docks(new Docks(*this))
    , m_unitsPanel(new UnitsPanel(game, proposal))
    , m_pictures(new PictureMenu(game, picture, this))
    , m_select(game, proposal, *m_map)
    , m_ruler(game.view())
    , m_template(game, proposal)
    , m_terrain(game)
    , m_fog(game)
    , m_drop(game, *m_map)
    , m_overlay(projector, *m_map)
    , m_playersPanel(new PlayersPanel(game, projector, m_fog))
{
    auto *table = new QWidget;
    auto *tableLayout = new QVBoxLayout(table);
    tableLayout->setContentsMargins({});
    tableLayout->setSpacing(0);
    tableLayout->addWidget(m_guide);
    tableLayout->addWidget(m_turnBar);
    tableLayout->addWidget(m_computerBar);
    tableLayout->addWidget(new ReplayBar(game));
    tableLayout->addWidget(new ArmyNotice(game, [this] { emit campaignWanted(); }));
    tableLayout->addWidget(m_map, 1);
    setWindowFlags(Qt::Widget);
    setCentralWidget(table);
    Shelves *shelves = makeShelves();
    m_docks->add("shelves", Tr::tr("&Armies and Tools"), shelves, Qt::LeftDockWidgetArea,
                 std::max(345, shelves->fullWidth()));
    m_docks->add("combat", Tr::tr("&Combat"), makeRightColumn(), Qt::RightDockWidgetArea, 372);
    m_docks->add("logDock", Tr::tr("&Log"), new LogPanel(game), Qt::BottomDockWidgetArea, 130);

    setFocusProxy(m_map);

    connectMap();
    connectPictures(picture);
    connect(&proposal, &Proposal::changed, this, &Workspace::followProposal);
    connect(&game, &Game::stepTaken, this, &Workspace::followStep);
    connect(&game, &Game::selectionChanged, this, [this] {
        if (m_mode >= Mode::Terrain && !m_game.selection().empty())
            useTool(Mode::Select);
    });
    connect(m_turnBar, &TurnBar::unitPicked, this, &Workspace::reveal);
    connect(m_turnBar, &TurnBar::initiativeWanted, this, [this] { propose(Procedure::Role::Initiative); });
    connect(&proposal, &Proposal::resolved, this, &Workspace::leadOn);
    connect(m_turnBar, &TurnBar::nextWanted, this, &Workspace::nextPhase);
    connect(m_turnBar, &TurnBar::endWanted, this, &Workspace::endBattle);
    connect(&game, &Game::replayMoved, this, [this] { m_turnBar->setVisible(!m_game.replay()); });
    useTool(Mode::Select);
}

Workspace::~Workspace()
{
    // The map outlives the tools, which are members.
    m_map->setTool(nullptr);
    m_map->setOverlay(nullptr);
}

Shelves *Workspace::makeShelves()
{
    auto *shelves = new Shelves(m_game, m_projector, m_terrain, *m_pictures, *m_playersPanel);
    connect(m_playersPanel, &PlayersPanel::fogToolWanted, this, [this] { setMode(Mode::FogOfWar); });
    connect(shelves, &Shelves::terrainToolWanted, this, [this] { setMode(Mode::Terrain); });
    connect(this, &Workspace::modeChanged, shelves, [shelves](Mode mode) {
        if (mode == Mode::Terrain)
            shelves->showTerrain();
        if (mode == Mode::FogOfWar)
            shelves->showFog();
    });
    connect(shelves, &Shelves::unitPicked, this, &Workspace::reveal);
    connect(shelves, &Shelves::menuRequested, this,
            [this](QPoint onScreen) { emit menuRequested(onScreen, {}); });
    connect(shelves, &Shelves::spellChosen, this,
            [this](const QString &name) { propose(Procedure::Role::Template, {{"spell", name}}); });
    connect(&shelves->bestiary(), &BestiaryPanel::editingWanted, this, &Workspace::creatureWanted);
    connect(&shelves->bestiary(), &BestiaryPanel::cargoChosen, &m_drop, &DropTool::deliver);
    return shelves;
}

QWidget *Workspace::makeRightColumn()
{
    auto *column = new QWidget;
    column->setMinimumWidth(350);
    column->setAutoFillBackground(true);
    column->installEventFilter(m_unitsPanel);
    auto *layout = new QVBoxLayout(column);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addWidget(m_unitsPanel);
    auto *combat = new CombatPanel(m_game, m_proposal);
    layout->addWidget(combat, 1);
    column->setFocusProxy(combat->findChild<QWidget *>("procedure"));
    connect(&m_game, &Game::replayMoved, combat, [this, combat] { combat->setEnabled(!m_game.replay()); });
    connect(m_unitsPanel, &UnitsPanel::menuRequested, this,
            [this](QPoint onScreen) { emit menuRequested(onScreen, {}); });
    return column;
}

void Workspace::connectMap()
{
    connect(&m_game, &Game::viewChanged, m_map, &MapView::refresh);
    connect(&m_game, &Game::refused, &m_map->toast(), &Toast::showRefusal);
    connect(&m_game, &Game::changed, &m_map->toast(), &QWidget::hide);
    connect(&m_game, &Game::opened, this, [this] {
        setMode(Mode::Select);
        m_map->toast().hide();
        m_map->refresh(std::nullopt);
        fitBattle();
    });
    connect(&m_game, &Game::changed, this, [this](const Change &change) {
        // After the table has been resized under it, the old view may show nothing at all.
        if (change.setup && change.setup.before->backdrop.picture != change.setup.after->backdrop.picture)
            fitTable();
        else if (change.setup && change.setup.before->table() != change.setup.after->table())
            fitBattle();
    });
    connect(&m_game, &Game::changed, this, [this](const Change &change) {
        // An undo has moved the template that was picked up from the map.
        if (m_template.isOutdatedBy(change))
            m_proposal.dismiss();
    });
    m_map->setOverlay(&m_overlay);
    connect(&m_terrain, &TerrainTool::subjectChanged, m_map, &MapView::toolUsed);
    connect(m_computerBar, &ComputerBar::declined, this,
            [this](const QString &reason) { m_map->toast().showResult({reason}); });
    connect(&m_projector, &Projector::followingWanted, this, &Workspace::fitBattle);
    connect(&m_ruler, &RulerTool::measured, this, [this](const Path &path) {
        if (!m_projector.showRuler(path, m_ruler.reading()))
            m_map->toast().showResult({Tr::tr("Only you see this: it touches fog or a hidden counter.")});
    });
    connect(m_map, &MapView::menuRequested, this, &Workspace::showMenuFor);
    connect(&m_select, &SelectTool::areaPicked, this,
            [this](AreaId id) { propose(Procedure::Role::Template, {{"area", referenceTo(id)}}); });
}

void Workspace::connectPictures(MapPicture &picture)
{
    auto *overMap = new QVBoxLayout(m_map);
    overMap->addStretch();
    for (Job *job : {&picture.job(), &m_computerBar->job()})
        overMap->addWidget(new JobBar(*job, m_map), 0, Qt::AlignHCenter);
    for (Job *job : m_pictures->jobs())
        overMap->addWidget(new JobBar(*job, m_map), 0, Qt::AlignHCenter);

    connect(&picture, &MapPicture::changed, this, [this, &picture] { m_map->setPicture(picture.pyramid()); });
    m_drop.setOtherCargo(PictureMenu::canTake, [this](const QMimeData &contents, UnitId counter) {
        m_pictures->take(contents, counter);
    });
    connect(m_pictures, &PictureMenu::scalingWanted, this, [this](ScalingTool::By method) {
        m_scaling.setMethod(method);
        setMode(Mode::Scaling);
    });
    connect(&m_scaling, &ScalingTool::givenUp, this, [this] { setMode(Mode::Select); });
    connect(&m_scaling, &ScalingTool::marked, this, [this](ScalingTool::By method, QLineF line) {
        setMode(Mode::Select);
        m_pictures->scaleBy(method, line);
    });
}

void Workspace::useTool(Mode mode)
{
    const std::array<Tool *, 6> tools = {&m_select, &m_ruler, &m_template, &m_terrain, &m_fog, &m_scaling};
    m_mode = mode;
    m_map->setTool(tools.at(static_cast<std::size_t>(mode)));
    m_map->setCursor(mode == Mode::Select ? Qt::ArrowCursor : Qt::CrossCursor);
    emit modeChanged(mode);
}

void Workspace::setMode(Mode mode)
{
    if (mode == Mode::Template) {
        propose(Procedure::Role::Template);
        return;
    }
    if (m_mode == Mode::Template)
        m_proposal.dismiss();
    if (mode >= Mode::Terrain)
        m_game.select({});
    useTool(mode);
    m_map->setFocus();
}

/// The template tool is in use exactly while the proposal has a template.
void Workspace::followProposal()
{
    const std::optional<Area> &area = m_proposal.sketch().area;
    const QString inHand = area ? area->spell.name + QString::number(area->id.value) : QString();
    if (m_template.laidArea() && !m_game.battle().area(m_template.laidArea()) && area) {
        m_proposal.dismiss();
        return;
    }
    if (std::exchange(m_spellInHand, inHand) != inHand) {
        m_template.begin();
        useTool(area ? Mode::Template : Mode::Select);
    }
    emit m_map->toolUsed();
}

void Workspace::propose(Procedure::Role role, Inputs inputs)
{
    const Procedure *procedure = m_game.rulebook().procedure(role);
    if (!procedure)
        return;
    if (procedure->fit(m_game.situation()) == 0)
        m_game.select({});
    m_proposal.choose(*procedure, std::move(inputs));
    m_docks->open("combat");
    m_map->setFocus();
}

void Workspace::perform(Procedure::Role role)
{
    propose(role);
    if (m_proposal.procedure().role == role)
        m_proposal.roll();
}

void Workspace::nextPhase()
{
    const bool led = m_game.rulebook().procedure(Procedure::Role::NextPhase) != nullptr;
    const Phase phase = m_game.rulebook().phaseOf(m_game.battle());
    // A move or a shot may be passed up, but not a check that is owed.
    if (led && !phase.oneByOne && !phase.duties.isEmpty() && !m_game.view().waiting().empty()) {
        m_game.select({});
        m_proposal.dismiss();
        m_game.refuse(Tr::tr("First: %1. To skip it, click a later phase.").arg(m_proposal.procedure().name));
    } else if (led) {
        perform(Procedure::Role::NextPhase);
    } else if (!m_turnBar->nextPhase()) {
        propose(Procedure::Role::NextRound);
    }
}

/// Where the rules have a set order, the panel goes straight on to whatever comes next.
void Workspace::leadOn()
{
    if (!m_game.rulebook().procedure(Procedure::Role::NextPhase) || m_game.battle().round() == 0)
        return;
    const std::set<UnitId> &waiting = m_game.view().waiting();
    if (waiting.empty() || !m_game.rulebook().phaseOf(m_game.battle()).oneByOne) {
        m_game.select({});
    } else if (std::ranges::none_of(m_game.selection(), [&](UnitId id) { return waiting.contains(id); })) {
        m_game.select({});
        m_turnBar->nextWaiting();
    }
    m_map->setFocus();
}

void Workspace::removeWhatIsInHand()
{
    if (m_mode == Mode::Terrain)
        m_terrain.removePicked();
    else if (m_mode == Mode::Template)
        m_game.run(removeArea(m_template.laidArea()));
    else
        m_game.run(removeUnits(m_game.selection()));
}

void Workspace::endBattle()
{
    if (m_game.battle().progress().outcome)
        openAftermathDialog(m_game, this);
    else
        propose(Procedure::Role::End);
}

void Workspace::showMenuFor(QPointF at, QPoint onScreen)
{
    const CounterView *under = m_game.view().topAt(at);
    const Unit *unit = under ? m_game.battle().unit(under->id) : nullptr;
    const Units selected = m_game.selectedUnits();
    const bool isEnemy = unit && !selected.empty() && unit->side != selected.front()->side;
    if (unit && !isEnemy && !std::ranges::contains(selected, unit))
        m_game.select(companionsOf(m_game.battle(), *unit));
    emit menuRequested(onScreen, isEnemy ? unit->id : UnitId());
}

void Workspace::fitBattle()
{
    m_map->fit(m_projector.actionToFit());
    m_projector.resumeFollowing(m_map->visibleArea());
}

void Workspace::fitTable()
{
    m_map->fit(m_game.view().table());
    m_projector.resumeFollowing(m_map->visibleArea());
}

void Workspace::addPanelCommands(QMenu &menu)
{
    m_docks->addCommands(*menu.addMenu(Tr::tr("&Panels")));
}

void Workspace::beginGuide()
{
    // Its lessons say where the panels are.
    m_docks->sendHome();
    m_guide->begin();
}

void Workspace::ping()
{
    m_overlay.ping(m_map->pointOfInterest());
}

void Workspace::reveal(UnitId id)
{
    const Unit &unit = *m_game.battle().unit(id);
    if (!m_map->reveal(unit.pose.at.point()))
        return;
    if (isSeen(m_game.battle(), unit))
        m_projector.resumeFollowing(m_map->visibleArea());
    else
        m_projector.suspendFollowing();
}

void Workspace::followStep(const Step &step)
{
    // A screen that follows this one would jump, and so tell of a hidden arrival.
    if (!m_game.replay() && m_projector.mode() != Framing::Mode::Follow && arrivesOutOfView(step, *m_map))
        fitBattle();
    announce(step, m_game, *m_map);
    if (!m_game.replay() && step.change.progress
        && step.change.progress.after->outcome != step.change.progress.before->outcome)
        openAftermathDialog(m_game, this);
}

} // namespace sandtable
