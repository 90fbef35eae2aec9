#include "app/shelves.h"

#include "core/base/tr.h"
#include "widgets/panels/armies_panel.h"
#include "widgets/panels/bestiary_panel.h"
#include "widgets/panels/players_panel.h"
#include "widgets/panels/templates_panel.h"
#include "widgets/panels/terrain_panel.h"
#include "widgets/players/preview.h"

#include <QBoxLayout>
#include <QTabBar>
#include <QTabWidget>

namespace sandtable {

Shelves::Shelves(Game &game, Projector &projector, TerrainTool &terrain, QMenu &pictures,
                 PlayersPanel &players)
    : m_tabs(new QTabWidget)
    , m_bestiary(new BestiaryPanel(game))
    , m_terrain(new TerrainPanel(game, terrain, &pictures))
    , m_players(players)
{
    auto *armies = new ArmiesPanel(game);
    auto *templates = new TemplatesPanel(game);
    m_tabs->setDocumentMode(true);
    m_tabs->setElideMode(Qt::ElideRight);
    m_tabs->addTab(armies, Tr::tr("Armies"));
    m_tabs->addTab(m_bestiary, Tr::tr("Bestiary"));
    m_tabs->addTab(templates, Tr::tr("Templates"));
    m_tabs->addTab(m_terrain, Tr::tr("Terrain"));
    m_tabs->addTab(&players, Tr::tr("Players"));
    m_tabs->tabBar()->setAccessibleName(Tr::tr("Armies and tools"));

    setMinimumWidth(300);
    setAutoFillBackground(true);
    setFocusProxy(m_tabs);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_tabs, 1);
    layout->addWidget(new Preview(projector, this));

    connect(armies, &ArmiesPanel::unitPicked, this, &Shelves::unitPicked);
    connect(armies, &ArmiesPanel::menuRequested, this, &Shelves::menuRequested);
    connect(templates, &TemplatesPanel::spellChosen, this, &Shelves::spellChosen);
    connect(m_terrain, &TerrainPanel::toolWanted, this, &Shelves::terrainToolWanted);
    connect(&game, &Game::opened, this, [this, &game, armies, templates] {
        m_tabs->setTabVisible(m_tabs->indexOf(templates),
                              game.rulebook().procedure(Procedure::Role::Template));
        m_tabs->setCurrentWidget(game.battle().units().empty() ? static_cast<QWidget *>(m_bestiary) : armies);
    });
}

int Shelves::fullWidth() const
{
    return m_tabs->tabBar()->sizeHint().width();
}

void Shelves::showTerrain()
{
    m_tabs->setCurrentWidget(m_terrain);
}

void Shelves::showFog()
{
    m_tabs->setCurrentWidget(&m_players);
    m_players.scrollToFog();
}

} // namespace sandtable
