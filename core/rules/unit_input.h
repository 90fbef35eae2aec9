#pragma once

#include "core/rules/procedure.h"

namespace sandtable {

/// Takes a reference, or a name that only one counter on the table has.
Result<const Unit *> findUnit(const Battle &battle, const QString &text);
/// Several of those, with commas between.
Result<Units> findUnits(const Battle &battle, const QString &text);

/// Offers `candidates`, each with its distance from `from`, but takes any unit. Null if there is none.
const Unit *chooseUnit(Form &form, const QString &key, const QString &label, const Battle &battle,
                       const Unit &from, const Units &candidates);

/// The selected units on the same side as the first.
Units actors(const Situation &situation);

/// Unless an enemy is selected, the first proposed is the nearest that `suits`.
Result<const Unit *> chooseTarget(Form &form, const Situation &situation,
                                  const std::function<bool(const Unit &)> &suits = {});

} // namespace sandtable
