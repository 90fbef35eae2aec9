#pragma once

#include "widgets/players/projector.h"

namespace sandtable {

/// Each puts a test pattern in the players' window, where every change shows at once.

/// Accepting it turns true size on.
void openTrueSizeDialog(Projector &projector, QWidget *parent);
void openKeystoneDialog(Projector &projector, QWidget *parent);

} // namespace sandtable
