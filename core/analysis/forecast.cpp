#include "core/analysis/forecast.h"

#include "core/analysis/commander/commander.h"
#include "core/analysis/parallel.h"
#include "core/base/tr.h"

#include <limits>
#include <mutex>
#include <set>

namespace sandtable {

namespace {

constexpr int mostRounds = 100;
constexpr int mostIdleRounds = 20;

HitPoints strengthLeft(const Unit &unit)
{
    return unit.departure == Departure::Captured ? HitPoints() : unit.left();
}

HitPoints strengthInPlay(const Battle &battle)
{
    HitPoints sum;
    for (const auto &[id, unit] : battle.units())
        sum += unit->isGone() ? HitPoints() : unit->left();
    return sum;
}

void count(Forecast &forecast, const Battle &before, const Battle &after, SideId victor)
{
    struct Strength
    {
        HitPoints then;
        HitPoints lost;
    };
    std::map<SideId, Strength> strengths;
    for (const auto &[id, unit] : before.units()) {
        if (unit->isGone())
            continue;
        const HitPoints left = strengthLeft(*after.unit(id));
        const HitPoints lost = std::max(unit->left() - left, HitPoints());
        strengths[unit->side].then += unit->left();
        strengths[unit->side].lost += lost;
        forecast.sides[unit->side].headsLost += std::llround(unit->heads() * (lost / unit->total()));
        forecast.survivals[id] += left > HitPoints() ? 1 : 0;
    }
    for (const auto &[side, strength] : strengths)
        ++forecast.sides[side].lossPercents[qRound(100 * (strength.lost / strength.then))];
    ++(victor ? forecast.sides[victor].wins : forecast.undecided);
    ++forecast.lengths[after.round() - std::max(before.round(), 1) + 1];
    ++forecast.runs;
}

/// With the computer on every side, and dice of its own. Nothing if it is still open after 100 rounds, or 20
/// with no loss.
std::optional<SideId> playOut(Sandbox &sandbox, FieldNotes &notes, std::uint64_t seed, const Ticker &ticker)
{
    const Battle &battle = sandbox.battle();
    std::ignore = sandbox.play([seed](Edit &edit) {
        edit.dice().reseed(seed);
        // Nobody is there to call on a reserve that waits for the word.
        for (const auto &[id, unit] : Records<Unit>(edit.battle().units())) {
            if (unit->inReserve && !unit->arrivesInRound)
                edit.update(id, [&](Unit &called) { called.arrivesInRound = edit.battle().round() + 1; });
        }
        return Status();
    });
    Commander commander(sandbox, notes, stancesForAll(battle));
    HitPoints strength = strengthInPlay(battle);
    for (int rounds = 0, idle = 0; rounds < mostRounds && idle < mostIdleRounds && ticker(0)
         && commander.playRound(ticker) == Commander::Step::Acted;
         ++rounds) {
        const bool awaited = std::ranges::any_of(battle.units(), [](const auto &entry) {
            return entry.second->inReserve && entry.second->arrivesInRound;
        });
        const HitPoints before = std::exchange(strength, strengthInPlay(battle));
        idle = before == strength && !awaited ? idle + 1 : 0;
    }
    return verdictOf(battle);
}

} // namespace

double Forecast::marginOf(int count) const
{
    // Agresti and Coull's, which unlike the plain one is not zero when a side has won every run so far.
    constexpr double z = 1.96;
    const double all = runs + (z * z);
    const double share = (count + (z * z / 2)) / all;
    return z * std::sqrt(share * (1 - share) / all);
}

double Forecast::meanOf(const std::map<int, int> &counts) const
{
    double mean = 0;
    for (const auto &[value, times] : counts)
        mean += value * shareOf(times);
    return mean;
}

int Forecast::percentile(const std::map<int, int> &counts, int percent) const
{
    std::int64_t sum = 0;
    for (const auto &[value, times] : counts) {
        sum += times;
        if (100 * sum >= std::int64_t{percent} * runs)
            return value;
    }
    return 0;
}

void editForecastRequest(Form &form, ForecastRequest &request)
{
    form.integer("runs", Tr::tr("Play-outs"), request.runs, 1, 100'000);
    form.integer("seed", Tr::tr("Seed"), request.seed, 0, std::numeric_limits<int>::max());
}

Result<Forecast> forecast(const Battle &battle, const Library &library, const ForecastRequest &request,
                          const Ticker &ticker, const std::function<void(const Forecast &)> &soFar)
{
    std::set<SideId> present;
    for (const auto &[id, unit] : battle.units()) {
        if (!unit->isGone())
            present.insert(unit->side);
    }
    if (verdictOf(battle) || present.size() < 2)
        return Error{battle.round() > 0 ? Tr::tr("The battle is decided.")
                                        : Tr::tr("A forecast needs two sides on the table.")};

    std::mutex guard;
    Forecast all;
    const auto tick = [&](int percent) {
        if (const std::scoped_lock lock(guard); soFar && all.runs > 0)
            soFar(all);
        return ticker(percent);
    };
    inParallel(request.runs, request.threads, tick, [&](const std::function<bool()> &goesOn) {
        return [&, notes = std::make_shared<FieldNotes>(battle, library)](int run) {
            Sandbox sandbox(battle, Sandbox::Record::None);
            const std::optional<SideId> victor =
                playOut(sandbox, *notes,
                        (static_cast<std::uint64_t>(request.seed) << 32U) + static_cast<std::uint64_t>(run),
                        [&](int) { return goesOn(); });
            const std::scoped_lock lock(guard);
            if (goesOn())
                count(all, battle, sandbox.battle(), victor.value_or(SideId()));
        };
    });
    return all;
}

} // namespace sandtable
