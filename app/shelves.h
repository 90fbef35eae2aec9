#pragma once

#include "core/base/ids.h"

#include <QWidget>

class QMenu;
class QTabWidget;

namespace sandtable {

class BestiaryPanel;
class Game;

class PlayersPanel;
class Projector;
class TerrainPanel;
class TerrainTool;

/// The tabs beside the map, with the players' preview under them.
class Shelves : public QWidget
{
    Q_OBJECT

public:
    Shelves(Game &game, Projector &projector, TerrainTool &terrain, QMenu &pictures, PlayersPanel &players);

    BestiaryPanel &bestiary() { return *m_bestiary; }
    /// That at which no tab's name is cut short.
    int fullWidth() const;
    void showTerrain();
    void showFog();

signals:
    void unitPicked(sandtable::UnitId id);
    void menuRequested(QPoint onScreen);
    void spellChosen(const QString &name);
    void terrainToolWanted();

private:
    QTabWidget *m_tabs;
    BestiaryPanel *m_bestiary;
    TerrainPanel *m_terrain;
    PlayersPanel &m_players;
};

} // namespace sandtable
