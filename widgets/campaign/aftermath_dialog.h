#pragma once

#include "widgets/game.h"

class QWidget;

namespace sandtable {

/// The DM corrects what is left of each unit, and accepts it into the standing armies. It does nothing
/// unless the battle has been ended.
void openAftermathDialog(Game &game, QWidget *parent);

} // namespace sandtable
