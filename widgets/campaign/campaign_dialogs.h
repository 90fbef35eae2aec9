#pragma once

#include "widgets/game.h"

class QWidget;

namespace sandtable {

/// Each opens a dialog and returns at once. Those about a battle mean the open one.

void openNewBattleDialog(Game &game, QWidget *parent);
/// A copy of it as it was after that many steps.
void openBranchDialog(Game &game, std::size_t steps, QWidget *parent);
void openRenameBattleDialog(Game &game, QWidget *parent);
void openBookmarkDialog(Game &game, std::size_t step, QWidget *parent);
void openRecruitDialog(Game &game, const Troop &troop, QWidget *parent);
void openRenameTroopDialog(Game &game, const Troop &troop, QWidget *parent);
void openReserveDialog(Game &game, const UnitIds &ids, QWidget *parent);

} // namespace sandtable
