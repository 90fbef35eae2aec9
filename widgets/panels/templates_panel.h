#pragma once

#include "widgets/game.h"

#include <QWidget>

class QPushButton;

namespace sandtable {

class Catalogue;

/// The spells and breaths, shipped and the DM's own, each with its size at the battle's scale.
class TemplatesPanel : public QWidget
{
    Q_OBJECT

public:
    explicit TemplatesPanel(Game &game, QWidget *parent = nullptr);

signals:
    void spellChosen(const QString &name);

private:
    void fill();
    void enableButtons();
    QString currentName() const;

    Game &m_game;
    Catalogue *m_list;
    QPushButton *m_edit;
    QPushButton *m_delete;
};

} // namespace sandtable
