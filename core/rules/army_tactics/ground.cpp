#include "core/rules/army_tactics/ground.h"

#include "core/base/tr.h"
#include "core/model/survey.h"
#include "core/rules/army_tactics/tactics.h"

#include <array>

namespace sandtable::tactics {

namespace {

/// The share of an army's strength, or the mean over it, for whatever `measure` gives of each unit.
template <class Measure>
double meanOver(const Units &army, Measure measure)
{
    double sum = 0;
    double weight = 0;
    for (const Unit *unit : army) {
        sum += unit->left().units() * measure(*unit);
        weight += unit->left().units();
    }
    return weight > 0 ? sum / weight : 0;
}

void addSettlement(Places &places, const Battle &battle, const Units &defenders)
{
    constexpr Length among = inches(2);
    if (meanOver(defenders,
                 [&](const Unit &unit) { return isNear(battle, Terrain::Building, unit.pose.at, among); })
        < 0.5)
        return;
    const auto buildings = std::ranges::count(battle.landforms(), Terrain::Building, &Landform::kind);
    constexpr std::array leastFor = {8, 25, 100, 400};
    places.insert(
        static_cast<Place>(static_cast<int>(Place::RuralVillage)
                           + std::ranges::count_if(leastFor, [&](int least) { return buildings >= least; })));
}

} // namespace

Words placeWords()
{
    static constexpr auto words =
        std::to_array<Word>({{"open", QT_TRANSLATE_NOOP("Sandtable", "Open field")},
                             {"mountains_high", QT_TRANSLATE_NOOP("Sandtable", "Mountains, high")},
                             {"mountains_low", QT_TRANSLATE_NOOP("Sandtable", "Mountains, low")},
                             {"hills_high", QT_TRANSLATE_NOOP("Sandtable", "Hills, high ground")},
                             {"hills_low", QT_TRANSLATE_NOOP("Sandtable", "Hills, low ground")},
                             {"entrenched", QT_TRANSLATE_NOOP("Sandtable", "Entrenched")},
                             {"fortified", QT_TRANSLATE_NOOP("Sandtable", "Fortified")},
                             {"dense_jungle", QT_TRANSLATE_NOOP("Sandtable", "Dense jungle")},
                             {"light_jungle", QT_TRANSLATE_NOOP("Sandtable", "Light jungle")},
                             {"dense_forest", QT_TRANSLATE_NOOP("Sandtable", "Dense forest")},
                             {"light_forest", QT_TRANSLATE_NOOP("Sandtable", "Light forest")},
                             {"rural_village", QT_TRANSLATE_NOOP("Sandtable", "Rural village")},
                             {"urban_village", QT_TRANSLATE_NOOP("Sandtable", "Urban village")},
                             {"town", QT_TRANSLATE_NOOP("Sandtable", "Town")},
                             {"city", QT_TRANSLATE_NOOP("Sandtable", "City")},
                             {"metropolis", QT_TRANSLATE_NOOP("Sandtable", "Metropolis")}});
    return words;
}

double factorOf(Place place, bool attacking)
{
    // In twelfths, in the order of the places.
    static constexpr std::array attacker = {12, 36, 4, 24, 6, 8, 6, 4, 6, 6, 8, 12, 12, 6, 3, 3};
    static constexpr std::array defender = {12, 36, 6, 24, 8, 24, 12, 12, 12, 12, 12, 12, 24, 24, 12, 6};
    return (attacking ? attacker : defender).at(static_cast<std::size_t>(place)) / 12.0;
}

double situationOf(const Places &places, bool attacking, bool multiplied)
{
    double factor = multiplied || places.empty() ? 1 : 0;
    for (const Place place : places)
        factor = multiplied ? factor * factorOf(place, attacking) : factor + factorOf(place, attacking);
    return factor;
}

QString situationText(const Places &places, bool attacking, bool multiplied)
{
    QStringList parts;
    for (const Place place : places)
        parts << fractionText(factorOf(place, attacking));
    const QString whole = fractionText(situationOf(places, attacking, multiplied));
    return parts.size() > 1 ? parts.join(multiplied ? " × " : " + ") + " = " + whole : whole;
}

bool hasCivilians(const Places &places)
{
    return places.lower_bound(Place::UrbanVillage) != places.end();
}

Places proposePlaces(const Battle &battle, const Units &army, const Units &enemy, bool attacking)
{
    Places places;
    if (battle.terrain().empty())
        return {Place::Open};
    const auto height = [&](const Unit &unit) { return groundAt(battle, unit.pose.at).height; };
    const double rise = meanOver(army, height) - meanOver(enemy, height);
    if (std::abs(rise) >= 4)
        places.insert(rise > 0 ? Place::MountainsHigh : Place::MountainsLow);
    else if (std::abs(rise) >= 0.5)
        places.insert(rise > 0 ? Place::HillsHigh : Place::HillsLow);

    const Units &defenders = attacking ? enemy : army;
    const auto behind = [&](Terrain kind) {
        return meanOver(defenders,
                        [&](const Unit &unit) { return isNear(battle, kind, unit.pose.at, inches(1.5)); })
            >= 0.5;
    };
    if (behind(Terrain::Wall))
        places.insert(Place::Fortified);
    if (behind(Terrain::Entrenchment))
        places.insert(Place::Entrenched);
    if (const double wooded = meanOver(
            defenders,
            [&](const Unit &unit) { return groundAt(battle, unit.pose.at).ground == Terrain::Woods; });
        wooded >= 1.0 / 3)
        places.insert(wooded >= 2.0 / 3 ? Place::DenseForest : Place::LightForest);
    addSettlement(places, battle, defenders);
    return places.empty() ? Places{Place::Open} : places;
}

} // namespace sandtable::tactics
