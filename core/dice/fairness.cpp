#include "core/dice/fairness.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <boost/math/distributions/chi_squared.hpp>

#include <algorithm>

namespace sandtable {

RealDie makeRealDie(int sides)
{
    return {Tr::tr("My d%1").arg(sides), std::vector<int>(static_cast<std::size_t>(sides))};
}

void tallyRoll(std::vector<RealDie> &dice, int sides, int face)
{
    auto die = std::ranges::find_if(
        dice, [sides](const RealDie &each) { return each.inUse && std::ssize(each.counts) == sides; });
    if (die == dice.end()) {
        die = dice.insert(die, makeRealDie(sides));
        die->inUse = true;
    }
    int &count = die->counts.at(static_cast<std::size_t>(face - 1));
    count = std::min(count + 1, limits::tally);
}

Fairness testFairness(const RealDie &die)
{
    // The test holds from five rolls a face, but would then pass all except a grossly loaded die.
    constexpr int rollsAFace = 15;
    const auto faces = static_cast<double>(die.counts.size());
    Fairness result;
    result.rolls = std::ranges::fold_left(die.counts, std::int64_t{0}, std::plus());
    result.rollsNeeded = rollsAFace * std::ssize(die.counts);
    if (result.rolls < result.rollsNeeded)
        return result;
    const double expected = static_cast<double>(result.rolls) / faces;
    for (const int count : die.counts)
        result.chiSquare += (count - expected) * (count - expected) / expected;
    result.chanceIfFair = cdf(complement(boost::math::chi_squared(faces - 1), result.chiSquare));
    if (result.chanceIfFair < 0.01)
        result.verdict = Fairness::Verdict::Biased;
    else
        result.verdict = result.chanceIfFair < 0.05 ? Fairness::Verdict::Doubtful : Fairness::Verdict::Fair;
    return result;
}

QString Fairness::text() const
{
    const QString figures =
        Tr::tr("Over %1 rolls, χ² is %2. A fair die is this uneven %3 of the time.")
            .arg(QString::number(rolls), numberText(chiSquare, 1), percentText(chanceIfFair));
    switch (verdict) {
    case Verdict::TooFewRolls:
        return Tr::tr("Too few rolls to tell: %1 so far, and this die needs at least %2.")
            .arg(QString::number(rolls), QString::number(rollsNeeded));
    case Verdict::Fair:
        return Tr::tr("No sign of bias. %1").arg(figures);
    case Verdict::Doubtful:
        return Tr::tr("Doubtful: roll it some more. %1").arg(figures);
    case Verdict::Biased:
        return Tr::tr("This die looks biased. %1").arg(figures);
    }
    return {};
}

} // namespace sandtable
