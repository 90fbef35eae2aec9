#pragma once

#include "core/history/enlistment.h"
#include "widgets/game.h"

#include <QTreeWidget>

namespace sandtable {

/// The standing armies as they now are.
class TroopTree : public QTreeWidget
{
public:
    explicit TroopTree(const Game &game, QWidget *parent = nullptr);

    void refresh();
    /// An army that is selected stands for all who serve in it.
    TroopIds selectedTroops() const;
    /// Null unless just one is selected.
    const Troop *selectedTroop() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const Game &m_game;
};

} // namespace sandtable
