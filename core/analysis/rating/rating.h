#pragma once

#include "core/analysis/rating/combatant.h"
#include "core/base/form.h"
#include "core/base/ticker.h"

#include <array>

namespace sandtable::rating {

constexpr int levels = 12;
constexpr int ceiling = 65;

struct Settings
{
    Armour armour = Armour::Chain;
    int magicPercent = 15;
    int fights = 1000; ///< For each count that a result rests on.
    int seed = 1;

    bool operator==(const Settings &) const = default;
};

void editSettings(Form &form, Settings &settings);

/// Equivalent hit dice, by Daniel R. Collins's method.
struct Rating
{
    std::optional<double> ehd = {};
    double error = 0; ///< One standard deviation, from seed to seed.
    bool atLeast = false;
    QString reason = {}; ///< Why there is none.
    std::array<double, levels> fighters = {}; ///< For an even fight, from the first level up.
    std::int64_t fights = 0;

    bool operator==(const Rating &) const = default;

    std::optional<int> experience() const;
    /// Such as 9.1 ± 0.1
    QString text() const;
};

/// The same for the same statistics and settings, whatever else is being rated, and on whichever thread.
Rating rate(const Monster &monster, const Settings &settings, const std::function<bool()> &goesOn = {});
/// On every core, unless told how many. If it is cancelled there are none. `each` is called from any thread
/// as one is finished.
std::vector<Rating> rateAll(const std::vector<Creature> &creatures, const Settings &settings,
                            const Ticker &ticker = neverStops, int threads = 0,
                            const std::function<void(std::size_t, const Rating &)> &each = {});

/// The rating that came with it, if one did.
std::optional<double> listedRating(const Creature &creature);
/// It would be printed as another whole number.
bool isRevised(const Creature &creature, const Rating &rating);

} // namespace sandtable::rating
