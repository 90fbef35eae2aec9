#pragma once

#include "app/picture_menu.h"
#include "widgets/tools/drop_tool.h"
#include "widgets/tools/fog_tool.h"
#include "widgets/tools/players_overlay.h"
#include "widgets/tools/ruler_tool.h"
#include "widgets/tools/select_tool.h"
#include "widgets/tools/template_tool.h"
#include "widgets/tools/terrain_tool.h"

#include <QMainWindow>

namespace sandtable {

class ComputerBar;
class Docks;
class Guide;
class PlayersPanel;
class Shelves;
class TurnBar;
class UnitsPanel;

/// The map with its tools, and the panels around it.
class Workspace : public QMainWindow
{
    Q_OBJECT

public:
    enum class Mode { Select, Measure, Template, Terrain, FogOfWar, Scaling };

    Workspace(Game &game, Proposal &proposal, MapPicture &picture, Projector &projector,
              QWidget *parent = nullptr);
    ~Workspace() override;

    MapView &map() { return *m_map; }
    TurnBar &turnBar() { return *m_turnBar; }
    ComputerBar &computerBar() { return *m_computerBar; }

    UnitsPanel &unitsPanel() { return *m_unitsPanel; }
    SelectTool &selectTool() { return m_select; }
    PlayersPanel &playersPanel() { return *m_playersPanel; }
    PictureMenu &pictures() { return *m_pictures; }
    /// The terrain or template that is picked, or else the selected counters.
    void removeWhatIsInHand();

    void setMode(Mode mode);
    /// Puts the rulebook's procedure for that role in the combat panel.
    void propose(Procedure::Role role, Inputs inputs = {});
    /// Resolves it at once, with the program's dice.
    void perform(Procedure::Role role);
    void nextPhase();
    /// Proposes the end, or shows the aftermath if it has come.
    void endBattle();
    void fitBattle();
    void fitTable();
    void ping();
    /// The example must have just been opened.
    void beginGuide();
    void addPanelCommands(QMenu &menu);

signals:
    void modeChanged(sandtable::Workspace::Mode mode);
    void creatureWanted(const QString &name);
    void campaignWanted();
    /// `enemy` is the counter that was clicked, if the selection could attack it.
    void menuRequested(QPoint onScreen, sandtable::UnitId enemy);

private:
    Shelves *makeShelves();
    QWidget *makeRightColumn();
    void connectMap();
    void connectPictures(MapPicture &picture);
    void followProposal();
    void leadOn();
    void useTool(Mode mode);
    void showMenuFor(QPointF at, QPoint onScreen);
    void reveal(UnitId id);
    void followStep(const Step &step);

    Game &m_game;
    Proposal &m_proposal;
    Projector &m_projector;
    MapView *m_map;
    TurnBar *m_turnBar;
    ComputerBar *m_computerBar;
    Guide *m_guide;
    Docks *m_docks;
    UnitsPanel *m_unitsPanel;
    PictureMenu *m_pictures;
    SelectTool m_select;
    RulerTool m_ruler;
    TemplateTool m_template;
    TerrainTool m_terrain;
    FogTool m_fog;
    ScalingTool m_scaling;
    DropTool m_drop;
    PlayersOverlay m_overlay;
    PlayersPanel *m_playersPanel;
    Mode m_mode = Mode::Select;
    QString m_spellInHand;
};

} // namespace sandtable
