#pragma once

#include "core/analysis/commander/field_notes.h"
#include "core/analysis/commander/sandbox.h"
#include "core/base/ticker.h"

namespace sandtable {

/// What has come of playing a battle out many times. It is all counts, so the order of the runs cannot
/// matter.
struct Forecast
{
    struct Army
    {
        int wins = 0;
        std::map<int, int> lossPercents = {}; ///< Of the strength that it has now, and in how many runs.
        std::int64_t headsLost = 0; ///< In all the runs together.

        bool operator==(const Army &) const = default;
    };

    int runs = 0;
    int undecided = 0;
    std::map<SideId, Army> sides = {};
    std::map<int, int> lengths = {}; ///< In rounds, with the present one.
    std::map<UnitId, int> survivals = {}; ///< Neither destroyed nor captured.

    bool operator==(const Forecast &) const = default;

    double shareOf(int count) const { return runs > 0 ? static_cast<double>(count) / runs : 0; }
    /// Either way from that share, nineteen times in twenty.
    double marginOf(int count) const;
    double meanOf(const std::map<int, int> &counts) const;
    /// The least value that so many percent of the runs come to or stay under.
    int percentile(const std::map<int, int> &counts, int percent) const;
};

struct ForecastRequest
{
    int runs = 1000;
    int seed = 1;
    int threads = 0;
};

void editForecastRequest(Form &form, ForecastRequest &request);

/// `soFar` is called on this thread now and then. If it is cancelled, the result is of the runs that were
/// finished.
Result<Forecast> forecast(const Battle &battle, const Library &library, const ForecastRequest &request,
                          const Ticker &ticker = neverStops,
                          const std::function<void(const Forecast &)> &soFar = {});

} // namespace sandtable
