#pragma once

#include "widgets/tools/drop_tool.h"

#include <QWidget>

class QComboBox;
class QSpinBox;
class QTreeWidgetItem;

namespace sandtable {

class Catalogue;

/// The library's creatures and weapons, to drag on to the map.
class BestiaryPanel : public QWidget
{
    Q_OBJECT

public:
    explicit BestiaryPanel(Game &game, QWidget *parent = nullptr);

    Cargo cargoOf(const QTreeWidgetItem &item) const;

signals:
    void editingWanted(const QString &creature);
    /// By a double click or Enter, in place of a drag.
    void cargoChosen(const sandtable::Cargo &cargo);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void fill();
    void showMenu(QPoint at);
    void listSides();

    Game &m_game;
    Catalogue *m_list;
    QComboBox *m_side;
    QSpinBox *m_count;
    std::vector<Creature> m_listed; ///< The DM's own.
};

} // namespace sandtable
