#pragma once

#include <array>

#include "core/rules/play_aids.h"

namespace sandtable::d20 {

/// The hits for each roll of the d20, from 1 to 20.
using HitColumn = std::array<int, 20>;

/// The chance that one attacker hits.
double chanceToHit(int need);
/// From the published table for that many attackers, or computed where there is none.
HitColumn hitColumn(int attackers, int need);
HitColumn computedHitColumn(int attackers, int need);
int hitsFor(int attackers, int need, int roll);

/// A row for each roll, and a column for each number needed.
Table hitTable(int attackers);

} // namespace sandtable::d20
