#pragma once

#include "tests/support/skirmish.h"

namespace sandtable::test {

/// Two equal armies of that rulebook's own troops, each the other turned about the middle of the table,
/// before the first round. With any but the zero seed, the troops, their places and the ground are drawn by
/// lot.
std::unique_ptr<Skirmish> mirroredBattle(const QString &rules, int unitsASide, quint32 seed = 0);

} // namespace sandtable::test
