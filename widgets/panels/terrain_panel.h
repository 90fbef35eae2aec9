#pragma once

#include "widgets/tools/terrain_tool.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace sandtable {

class FormView;

/// The terrain brushes, the settings of the one in hand, and the way to the generator.
class TerrainPanel : public QWidget
{
    Q_OBJECT

public:
    TerrainPanel(Game &game, TerrainTool &tool, QWidget *parent = nullptr);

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
