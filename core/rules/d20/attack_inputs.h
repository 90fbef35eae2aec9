#pragma once

#include "core/rules/d20/strike.h"

/// The inputs and warnings that melee and missiles share.
namespace sandtable::d20 {

Result<const Unit *> chooseTarget(Form &form, const Situation &situation);
void chooseFigures(Form &form, const Unit &unit, bool onlyAttacker, int &figures);
/// Returns the terms that the choices add.
Terms chooseModifiers(Form &form, const Rulings &rulings, StrikeOptions &options);
/// Warns of any of the units that is in no state to act.
void warnOfHelpless(const Units &units, QStringList &warnings);

} // namespace sandtable::d20
