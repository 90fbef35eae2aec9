#include "core/analysis/rating/rating.h"

#include "core/analysis/parallel.h"
#include "core/analysis/rating/arena.h"
#include "core/base/tr.h"

#include <array>
#include <limits>
#include <numbers>
#include <numeric>

#include <QLocale>

namespace sandtable::rating {

namespace {

struct Estimate
{
    int count = 0;
    double variance = 0; ///< Of the count.
    double inverseVariance = 0; ///< Of one over it.
};

/// Finds the count of one side that gives an even fight.
class Search
{
public:
    /// `wins` fights once, and says whether the side that is being counted won.
    Search(int fights, std::function<bool(int count)> wins)
        : m_fights(fights)
        , m_wins(std::move(wins))
    {}

    Estimate from(int guess);
    std::int64_t fought() const { return m_fought; }

private:
    struct Tally
    {
        int fights = 0;
        int wins = 0;

        double rate() const { return fights > 0 ? static_cast<double>(wins) / fights : 0; }
    };

    /// Unless it is to be `exact`, it stops as soon as it is plain which side of a half the rate is on.
    double rateOf(int count, bool exact);
    Estimate between(int low);

    int m_fights;
    std::function<bool(int)> m_wins;
    std::array<Tally, ceiling + 1> m_tallies{};
    std::int64_t m_fought = 0;
};

double Search::rateOf(int count, bool exact)
{
    Tally &tally = m_tallies.at(static_cast<std::size_t>(count));
    const auto isPlain = [&] { return std::pow((2 * tally.wins) - tally.fights, 2) > 9 * tally.fights; };
    for (; count > 0 && tally.fights < m_fights && (exact || !isPlain()); ++tally.fights, ++m_fought)
        tally.wins += m_wins(count) ? 1 : 0;
    return tally.rate();
}

Estimate Search::from(int guess)
{
    // Strides double away from the guess until they straddle a half, and are then halved.
    int low = 0;
    int high = ceiling + 1;
    for (int count = std::clamp(guess, 1, ceiling), stride = 1; high - low > 1; stride *= 2) {
        (rateOf(count, false) < 0.5 ? low : high) = count;
        if (low > 0 && high <= ceiling)
            count = (low + high) / 2;
        else
            count = low > 0 ? std::min(low + stride, ceiling) : std::max(high - stride, 1);
    }
    while (low > 0 && rateOf(low, true) >= 0.5)
        --low;
    while (low < ceiling && rateOf(low + 1, true) < 0.5)
        ++low;
    return low == ceiling ? Estimate{ceiling} : between(low);
}

Estimate Search::between(int low)
{
    const double under = rateOf(low, true);
    const double over = rateOf(low + 1, true);
    Estimate estimate{0.5 - under < over - 0.5 ? low : low + 1};

    // Where the rate crosses a half is about normal. Among many, two neighbours are too alike to show the
    // slope.
    const double crossing = low + ((0.5 - under) / (over - under));
    const double slope = low < 6 ? over - under : std::clamp(over - under, 0.5 / low, 1.5 / low);
    const double deviation =
        std::max(1e-6, std::sqrt(((under * (1 - under)) + (over * (1 - over))) / m_fights) / (2 * slope));
    const auto below = [&](double count) {
        return std::erfc((crossing - count) / (deviation * std::numbers::sqrt2)) / 2;
    };
    std::array<double, 4> sums{};
    for (int count = 1; count <= ceiling; ++count) {
        const double chance =
            (count == ceiling ? 1 : below(count + 0.5)) - (count == 1 ? 0 : below(count - 0.5));
        sums = {sums[0] + (chance * count), sums[1] + (chance * count * count), sums[2] + (chance / count),
                sums[3] + (chance / count / count)};
    }
    estimate.variance = std::max(0.0, sums[1] - (sums[0] * sums[0]));
    estimate.inverseVariance = std::max(0.0, sums[3] - (sums[2] * sums[2]));
    return estimate;
}

} // namespace

void editSettings(Form &form, Settings &settings)
{
    form.option("armour", Tr::tr("The fighters’ armour"), settings.armour,
                {{"leather", Tr::tr("Leather")}, {"chain", Tr::tr("Chain")}, {"plate", Tr::tr("Plate")}});
    form.integer("magic", Tr::tr("Chance of a plus each level (%)"), settings.magicPercent, 0, 100);
    form.integer("fights", Tr::tr("Fights a point"), settings.fights, 10, 100'000);
    form.integer("seed", Tr::tr("Seed"), settings.seed, 0, std::numeric_limits<int>::max());
}

std::optional<int> Rating::experience() const
{
    return ehd ? std::optional(qRound(100 * *ehd)) : std::nullopt;
}

QString Rating::text() const
{
    if (!ehd)
        return Tr::tr("none");
    const int decimals = *ehd < 3 ? 2 : 1;
    const QString figure = QLocale().toString(*ehd, 'f', decimals) + " ± "
        + QLocale().toString(std::max(error, std::pow(0.1, decimals)), 'f', decimals);
    return atLeast ? "≥ " + figure : figure;
}

Rating rate(const Monster &monster, const Settings &settings, const std::function<bool()> &goesOn)
{
    Rating rating{.reason = whyUndefined(monster, settings.magicPercent)};
    if (!rating.reason.isEmpty())
        return rating;
    double sum = 0;
    double variance = 0;
    // A fighter's worth grows about as his level does, which makes each result a good guess at the next.
    double guess = monster.hitDice.dice * 1.5;
    for (int level = 1; level <= levels && (!goesOn || goesOn()); ++level) {
        Arena arena(monster,
                    QuickDice(static_cast<std::uint64_t>(settings.seed), static_cast<std::uint64_t>(level)));
        Search fighters(settings.fights, [&](int count) {
            return arena.fightersWin({level, count, 1, settings.armour, settings.magicPercent});
        });
        Search monsters(settings.fights, [&](int count) {
            return !arena.fightersWin({level, 1, count, settings.armour, settings.magicPercent});
        });
        Estimate estimate = fighters.from(qRound(guess));
        double even = estimate.count;
        if (estimate.count <= 1) {
            const Estimate many = monsters.from(qRound(1 / guess));
            even = 1.0 / std::max(1, many.count);
            estimate.variance += many.inverseVariance;
        }
        rating.fighters.at(static_cast<std::size_t>(level - 1)) = even;
        rating.atLeast = rating.atLeast || estimate.count == ceiling;
        rating.fights += fighters.fought() + monsters.fought();
        sum += level * even;
        variance += level * level * estimate.variance;
        guess = even * level / (level + 1);
    }
    rating.ehd = sum / levels;
    rating.error = std::sqrt(variance) / levels;
    return rating;
}

std::vector<Rating> rateAll(const std::vector<Creature> &creatures, const Settings &settings,
                            const Ticker &ticker, int threads,
                            const std::function<void(std::size_t, const Rating &)> &each)
{
    // The largest take longest, and should not be left to the end for one core.
    std::vector<std::size_t> order(creatures.size());
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return creatures[i].hitDice.dice; });
    std::vector<Rating> ratings(creatures.size());
    const bool whole =
        inParallel(static_cast<int>(order.size()), threads, ticker, [&](const std::function<bool()> &goesOn) {
            return [&](int task) {
                const std::size_t i = order[static_cast<std::size_t>(task)];
                ratings[i] = rate(monsterOf(creatures[i]), settings, goesOn);
                if (each && goesOn())
                    each(i, ratings[i]);
            };
        });
    return whole ? ratings : std::vector<Rating>();
}

std::optional<double> listedRating(const Creature &creature)
{
    return creature.traits.figure("ehd");
}

bool isRevised(const Creature &creature, const Rating &rating)
{
    const std::optional<double> listed = listedRating(creature);
    return listed && (!rating.ehd || std::abs(*rating.ehd - *listed) > 0.5);
}

} // namespace sandtable::rating
