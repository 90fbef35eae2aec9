#pragma once

#include "widgets/game.h"

/// Each opens a dialog and returns at once. Accepting one is a single step.
namespace sandtable {

class FormDialog;

void openTableDialog(Game &game, QWidget *parent);
void openRulingsDialog(Game &game, QWidget *parent);
/// With no id, for a new side.
void openSideDialog(Game &game, SideId id, QWidget *parent);
/// With no name, for a new template. A shipped one is saved as the DM's own.
void openSpellDialog(Game &game, const QString &name, QWidget *parent);
void openGeneratorDialog(Game &game, QWidget *parent);
/// For the first selected counter.
void openSplitDialog(Game &game, QWidget *parent);
/// Does nothing if no stack is over the maximum.
void offerToSpread(Game &game, QWidget *parent);

/// For a function that asks its own questions, and returns what is to be done with the answers.
FormDialog *openActionDialog(Game &game, const QString &title, const std::function<Action(Form &)> &ask,
                             QWidget *parent);

} // namespace sandtable
