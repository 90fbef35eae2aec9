#pragma once

#include "core/dice/distribution.h"
#include "core/model/phrase.h"
#include "core/rules/d20/rulings.h"

namespace sandtable::d20 {

/// Many figures who all need the same number on a d20, whether to hit or to save.
struct MassRoll
{
    struct Outcome
    {
        int successes = 0;
        Phrase dice; ///< What was rolled, for the log.
        std::vector<int> faces = {}; ///< Of the d20s that were read on the tables.
    };

    /// Past this many figures the tables are used, whatever the method.
    static constexpr int mostSingleDice = 10'000;

    int figures = 0;
    int need = 0;
    HitMethod method = HitMethod::Tables;
    bool split = false; ///< Read the tables twice, for half the figures each.

    Distribution odds() const;
    Outcome roll(Roller &roller, const QString &purpose) const;
};

} // namespace sandtable::d20
