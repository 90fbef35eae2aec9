#pragma once

#include "widgets/game.h"

namespace sandtable {

/// Lists what is left of each unit. It does nothing unless the battle has been ended.
void openSurvivorsDialog(Game &game, QWidget *parent);

} // namespace sandtable
