#include "app/view_menu.h"

#include "core/base/tr.h"
#include "core/history/battle_actions.h"
#include "core/model/forms.h"

#include <QActionGroup>

namespace sandtable {

ViewMenu::ViewMenu(Game &game, Workspace &workspace, QWidget *parent)
    : QMenu(Tr::tr("&View"), parent)
    , m_game(game)
    , m_workspace(workspace)
    , m_tools(new QActionGroup(this))
    , m_gridShapes(new QActionGroup(this))
{
    addTool(Tr::tr("Select"), "select", Qt::Key_V, Workspace::Mode::Select);
    addTool(Tr::tr("Measure"), "measure", Qt::Key_M, Workspace::Mode::Measure);
    addTool(Tr::tr("Template"), "template", Qt::Key_T, Workspace::Mode::Template);
    addTool(Tr::tr("Terrain"), "terrain", Qt::Key_R, Workspace::Mode::Terrain);
    addTool(Tr::tr("Fog"), "fog", Qt::Key_O, Workspace::Mode::FogOfWar);
    addSeparator();
    addZoom();
    addSeparator();
    addGrid();
    addAction(Tr::tr("&Trails"), Qt::Key_L, &workspace.map(), &MapView::setShowsTrails)->setCheckable(true);
    addSeparator();
    workspace.addPanelCommands(*this);
    connect(&game, &Game::opened, this, &ViewMenu::refresh);
    connect(&game, &Game::changed, this, &ViewMenu::refresh);
}

QList<QAction *> ViewMenu::tools() const
{
    return m_tools->actions();
}

void ViewMenu::addTool(const QString &name, const QString &icon, Qt::Key key, Workspace::Mode mode)
{
    QAction *action =
        m_tools->addAction(addAction(name, key, this, [this, mode] { m_workspace.setMode(mode); }));
    action->setObjectName(icon);
    action->setCheckable(true);
    action->setChecked(mode == Workspace::Mode::Select);
    if (mode == Workspace::Mode::Template)
        connect(&m_game, &Game::opened, action, [this, action] {
            action->setVisible(m_game.rulebook().procedure(Procedure::Role::Template));
        });
    connect(&m_workspace, &Workspace::modeChanged, action,
            [action, mode](Workspace::Mode now) { action->setChecked(now == mode); });
}

void ViewMenu::addZoom()
{
    MapView *map = &m_workspace.map();
    const auto zoomBy = [map](double factor) {
        return [map, factor] { map->zoom(factor, map->viewport()->rect().center()); };
    };
    addAction(Tr::tr("Zoom &In"), map, zoomBy(1.25))
        ->setShortcuts({Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn});
    addAction(Tr::tr("Zoom &Out"), map, zoomBy(0.8))->setShortcuts({Qt::Key_Minus, QKeySequence::ZoomOut});
    m_fit = addAction(Tr::tr("&Fit the Battle"), Qt::Key_0, &m_workspace, &Workspace::fitBattle);
    addAction(Tr::tr("Fit the &Whole Table"), Qt::CTRL | Qt::Key_0, &m_workspace, &Workspace::fitTable);
}

void ViewMenu::addGrid()
{
    const auto addSetting = [&](const QString &text, const QKeySequence &key, const QString &input) {
        QAction *action = addAction(text, key, this, [this, input](bool on) {
            m_game.run(changeTable({{input, on ? "yes" : "no"}}));
        });
        action->setCheckable(true);
        return action;
    };
    m_grid = addSetting(Tr::tr("&Grid"), Qt::Key_G, "grid");
    m_snap = addSetting(Tr::tr("&Snap to Grid"), Qt::SHIFT | Qt::Key_G, "snap");
    m_coordinates = addSetting(Tr::tr("&Coordinates"), {}, "coordinates");

    QMenu *shapes = addMenu(Tr::tr("Grid S&hape"));
    for (const Choice &shape : gridShapeChoices())
        m_gridShapes
            ->addAction(shapes->addAction(shape.label, this,
                                          [this, shape] { m_game.run(changeGridShape(shape.value)); }))
            ->setCheckable(true);
}

void ViewMenu::refresh()
{
    const Setup &setup = m_game.battle().setup();
    m_grid->setChecked(setup.grid);
    m_snap->setChecked(setup.snapToGrid);
    m_coordinates->setChecked(setup.coordinates);
    m_gridShapes->actions().at(static_cast<int>(setup.gridShape))->setChecked(true);
}

} // namespace sandtable
