#pragma once

#include "widgets/tools/terrain_tool.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QMenu;

namespace sandtable {

class FormView;

/// The terrain brushes, the settings of the one in hand, and the way to the generator and to pictures.
class TerrainPanel : public QWidget
{
    Q_OBJECT

public:
    TerrainPanel(Game &game, TerrainTool &tool, QMenu *pictureMenu, QWidget *parent = nullptr);

signals:
    void toolWanted();

private:
    void refresh();

    Game &m_game;
    TerrainTool &m_tool;
    QListWidget *m_brushes;
    QLabel *m_subject;
    FormView *m_form;
};

} // namespace sandtable
