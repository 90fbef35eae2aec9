#include "core/dice/distribution.h"

#include <algorithm>
#include <deque>

namespace sandtable {

namespace {

constexpr double negligible = 1e-15;

/// The chances of a run of consecutive outcomes.
struct Run
{
    std::int64_t first = 0;
    std::deque<double> chances = {1.0};
};

void addDie(Run &run, int sides)
{
    const auto width = static_cast<std::size_t>(sides);
    std::deque<double> next;
    double window = 0;
    for (std::size_t i = 0; i + 1 < run.chances.size() + width; ++i) {
        window += i < run.chances.size() ? run.chances[i] : 0;
        window -= i >= width ? run.chances[i - width] : 0;
        next.push_back(window / sides);
    }
    for (++run.first; next.front() < negligible; ++run.first)
        next.pop_front();
    while (next.back() < negligible)
        next.pop_back();
    run.chances = std::move(next);
}

void mixIn(Distribution &mixture, const Run &run, double weight)
{
    std::int64_t outcome = run.first;
    for (const double chance : run.chances)
        mixture[outcome++] += chance * weight;
}

} // namespace

Distribution certainly(std::int64_t outcome)
{
    return {{outcome, 1.0}};
}

Distribution binomial(int trials, double chance)
{
    if (chance <= 0 || chance >= 1)
        return certainly(chance <= 0 ? 0 : trials);
    // Working outwards from the likeliest outcome needs no factorials, and cannot underflow.
    const int mode = std::min(trials, static_cast<int>((trials + 1) * chance));
    const double odds = chance / (1 - chance);
    Run run{mode};
    for (int k = mode; k < trials && run.chances.back() > negligible; ++k)
        run.chances.push_back(run.chances.back() * odds * (trials - k) / (k + 1));
    for (int k = mode; k > 0 && run.chances.front() > negligible; --k, --run.first)
        run.chances.push_front(run.chances.front() / odds * k / (trials - k + 1));
    Distribution result;
    mixIn(result, run, 1 / std::ranges::fold_left(run.chances, 0.0, std::plus()));
    return result;
}

Distribution totalOf(Dice dice, const Distribution &repeats)
{
    Distribution result;
    Run run;
    std::int64_t thrown = 0;
    for (const auto &[times, chance] : repeats) {
        for (; thrown < times; ++thrown) {
            run.first += dice.bonus;
            for (int i = 0; i < dice.count; ++i)
                addDie(run, dice.sides);
        }
        mixIn(result, run, chance);
    }
    return result;
}

Distribution sumOf(const Distribution &first, const Distribution &second)
{
    Distribution result;
    for (const auto &[one, oneChance] : first) {
        auto hint = result.lower_bound(one + second.begin()->first);
        for (const auto &[other, otherChance] : second) {
            if (oneChance * otherChance < negligible)
                continue;
            hint = result.try_emplace(hint, one + other);
            (hint++)->second += oneChance * otherChance;
        }
    }
    return result;
}

void mixIn(Distribution &mixture, const Distribution &part, double chance)
{
    for (const auto &[outcome, partChance] : part)
        mixture[outcome] += partChance * chance;
}

double meanOf(const Distribution &distribution)
{
    double mean = 0;
    for (const auto &[outcome, chance] : distribution)
        mean += static_cast<double>(outcome) * chance;
    return mean;
}

double chanceOfAtLeast(const Distribution &distribution, std::int64_t least)
{
    double chance = 0;
    for (auto outcome = distribution.lower_bound(least); outcome != distribution.end(); ++outcome)
        chance += outcome->second;
    return std::min(chance, 1.0);
}

} // namespace sandtable
