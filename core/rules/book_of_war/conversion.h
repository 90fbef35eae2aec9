#pragma once

#include "core/base/form.h"
#include "core/rules/play_aids.h"

#include <array>

namespace sandtable::war {

/// The sum that turns rounds of single combat into one d6.
struct Conversion
{
    int rounds = 3;
    int die = 6; ///< For damage and hit dice alike.
    int frontage = 5;
    int men = 10;

    static constexpr std::array armourClasses = {10, 7, 4, 1};
    static constexpr int mostHitDice = 8;

    /// Before it is rounded.
    double exactTarget(int armourClass, int hitDice) const;
    int target(int armourClass, int hitDice) const { return qRound(exactTarget(armourClass, hitDice)); }
    Table table() const;
};

void editConversion(Form &form, Conversion &conversion);
/// On average, with damage beyond the last hit point lost.
double hitsToKill(int hitDice, int die);

} // namespace sandtable::war
