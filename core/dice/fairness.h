#pragma once

#include <QString>

#include <vector>

namespace sandtable {

/// A die on the DM's table, and how often each face has come up.
struct RealDie
{
    QString name;
    std::vector<int> counts; ///< One for each face.
    bool inUse = false; ///< Rolls typed for a die of this many sides are counted here.

    bool operator==(const RealDie &) const = default;
};

RealDie makeRealDie(int sides);
/// Counts a typed roll for the die in use, starting a tally if there is none.
void tallyRoll(std::vector<RealDie> &dice, int sides, int face);

struct Fairness
{
    enum class Verdict { TooFewRolls, Fair, Doubtful, Biased };

    Verdict verdict = Verdict::TooFewRolls;
    std::int64_t rolls = 0;
    std::int64_t rollsNeeded = 0;
    double chiSquare = 0;
    double chanceIfFair = 1; ///< Of counts at least this uneven.

    QString text() const;
};

/// Pearson's chi-square test.
Fairness testFairness(const RealDie &die);

} // namespace sandtable
