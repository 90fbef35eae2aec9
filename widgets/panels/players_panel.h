#pragma once

#include "widgets/forms/live_form.h"
#include "widgets/players/projector.h"
#include "widgets/tools/fog_tool.h"

class QPushButton;
class QScrollArea;

namespace sandtable {

/// The players' screen, what they are shown of each side, and the fog.
class PlayersPanel : public QWidget
{
    Q_OBJECT

public:
    PlayersPanel(Game &game, Projector &projector, FogTool &fog, QWidget *parent = nullptr);

    /// From the side that the panel names.
    void revealWhatIsSeen();
    void scrollToFog();

signals:
    void fogToolWanted();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void editScreen(Form &form);
    void editOptics(Form &form);
    void editSides(Form &form);
    void editFog(Form &form);
    SideId viewer() const;
    void refresh();

    Game &m_game;
    Projector &m_projector;
    FogTool &m_fog;
    QPushButton *m_switch;
    QScrollArea *m_scroller;
    std::vector<LiveForm *> m_forms;
    SideId m_viewer;
    Length m_sight = inches(60);
};

} // namespace sandtable
