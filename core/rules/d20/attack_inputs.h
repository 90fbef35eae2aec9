#pragma once

#include "core/rules/d20/ground_effects.h"
#include "core/rules/d20/strike.h"
#include "core/rules/unit_input.h"

/// The inputs and warnings that melee and missiles share.
namespace sandtable::d20 {

/// For one of so many attacking counters. With a great many of them, the proposals stand.
void chooseFigures(Form &form, const Unit &unit, std::size_t attackers, int &figures);
/// Refuses more separate rolls than anyone could follow.
Status checkSize(const Strike &strike);
Terms termsOf(const Advantage &advantage, const Rulings &rulings);
/// Proposes what the ground gives, and returns the terms that the choices add.
Terms chooseModifiers(Form &form, const Rulings &rulings, Advantage advantage, StrikeOptions &options);
/// Warns of any of the units that is in no state to act.
void warnOfHelpless(const Units &units, QStringList &warnings);

} // namespace sandtable::d20
