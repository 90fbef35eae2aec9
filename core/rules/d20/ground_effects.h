#pragma once

#include "core/rules/line_of_sight.h"
#include "core/rules/rulebook.h"

/// What terrain does to moves, sight and blows.
namespace sandtable::d20 {

/// Nothing for a flier, or a unit whose going the DM has set himself.
Toll tollAlong(const Battle &battle, const Unit &unit, const Path &way);
struct Advantage
{
    QString cover = "none"; ///< The target's: none, woods or walls.
    bool higher = false;
};

Advantage advantageOf(const Battle &battle, const Unit &attacker, const Unit &target);

} // namespace sandtable::d20
