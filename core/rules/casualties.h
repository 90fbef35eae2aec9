#pragma once

#include "core/rules/play_aids.h"
#include "core/rules/procedure.h"

namespace sandtable {

/// What the rulebooks that remove whole figures have in common.

/// Hit points counted in a rulebook's own coarser points, so that a unit's damage stays its only record.
struct Pool
{
    HitPoints whole;
    int points = 0;

    int lostTo(HitPoints damage) const;
    /// The least that loses so many.
    HitPoints damageFor(int lost) const;
};

/// To the nearest, and at least one unless there is nobody.
int figuresFor(int heads, const Scale &scale);
/// The same share of the head count, and somebody for as long as a figure stands.
int headsLeft(int heads, int figuresLeft, int figures);

/// Logs the change, and tells the players as much of it as they may know.
void reportLosses(Edit &edit, const Unit &unit, int before, int after);
/// Tells them of dice that were thrown in the open.
void tellOfHits(Edit &edit, const Unit &striker, const Unit &target, int hits, std::vector<int> dice = {});

/// Asks for a change in figures, and has `change` make it to each selected unit.
Preparation decreeLosses(const Situation &situation, Form &form,
                         void (*change)(Edit &, const Unit &, int lost));

} // namespace sandtable
