#include "core/rules/book_of_war/ground.h"

#include "core/base/tr.h"
#include "core/model/survey.h"
#include "core/rules/book_of_war/strength.h"

#include <array>
#include <ranges>

namespace sandtable::war {

namespace {

/// Zero bars the way.
int divisorOn(const Stretch &stretch)
{
    const int slope = stretch.height > 0 ? 2 : 1;
    switch (stretch.ground.value_or(Terrain::Hill)) {
    case Terrain::Road:
        return 1;
    case Terrain::Hill:
        return slope;
    case Terrain::Marsh:
        return 3;
    case Terrain::River:
    case Terrain::Ford:
        return 4;
    case Terrain::Lake:
    case Terrain::Wall:
    case Terrain::Gate:
        return 0;
    default:
        return 2;
    }
}

} // namespace

Words weathers()
{
    static constexpr auto words = std::to_array<Word>({{"cloud", QT_TRANSLATE_NOOP("Sandtable", "Cloud")},
                                                       {"sun", QT_TRANSLATE_NOOP("Sandtable", "Sun")},
                                                       {"rain", QT_TRANSLATE_NOOP("Sandtable", "Rain")}});
    return words;
}

Weather weatherOf(const Battle &battle)
{
    return battle.progress().traits.option("weather", weathers(), Weather::Cloud);
}

Weather weatherFor(int d6)
{
    if (d6 <= 3)
        return Weather::Sun;
    return d6 <= 5 ? Weather::Cloud : Weather::Rain;
}

Toll tollAlong(const Battle &battle, const Unit &unit, const Path &way)
{
    Toll toll;
    if (way.empty() || unit.isFlying())
        return toll;
    const bool mounted = Strength(battle.scale(), unit).figure.mounted;
    const int rain = weatherOf(battle) == Weather::Rain ? 2 : 1;
    for (const auto [from, to] : way | std::views::pairwise) {
        for (const Stretch &stretch : survey(battle, from, to)) {
            const int ground = unit.level == Level::Wall ? 1 : divisorOn(stretch);
            if (ground == 0 && toll.barredBy.isEmpty())
                toll.barredBy = nameOf(stretch.ground.value_or(Terrain::Wall));
            const int divisor = std::max(ground, 1) * (mounted && ground > 1 ? 2 : 1) * rain;
            toll.extra += (inches(stretch.to) - inches(stretch.from)) * (divisor - 1);
        }
    }
    return toll;
}

bool meetInTheOpen(const Battle &battle, const Unit &first, const Unit &second)
{
    return divisorOn(groundAt(battle, first.pose.at)) == 1
        && divisorOn(groundAt(battle, second.pose.at)) == 1;
}

std::optional<Terrain> shelterFromShots(const Battle &battle, const Unit &unit)
{
    const std::optional<Terrain> ground = groundAt(battle, unit.pose.at).ground;
    return unit.level == Level::Ground && (ground == Terrain::Woods || ground == Terrain::Gully)
        ? ground
        : std::nullopt;
}

} // namespace sandtable::war
