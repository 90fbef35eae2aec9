#pragma once

#include "core/dice/dice.h"

#include <map>

namespace sandtable {

/// The chance of each whole-number outcome. Outcomes rarer than one in 10^15 are left out.
using Distribution = std::map<std::int64_t, double>;

Distribution certainly(std::int64_t outcome);
Distribution binomial(int trials, double chance);
/// The total of the dice thrown as many times as `repeats` turns out to be.
Distribution totalOf(Dice dice, const Distribution &repeats);
/// The sum of two independent outcomes.
Distribution sumOf(const Distribution &first, const Distribution &second);
/// Adds `part`, weighted by its chance, to a mixture.
void mixIn(Distribution &mixture, const Distribution &part, double chance);
double meanOf(const Distribution &distribution);
double chanceOfAtLeast(const Distribution &distribution, std::int64_t least);

template <class Function>
Distribution mapped(const Distribution &distribution, Function function)
{
    Distribution result;
    for (const auto &[outcome, chance] : distribution)
        result[function(outcome)] += chance;
    return result;
}

} // namespace sandtable
