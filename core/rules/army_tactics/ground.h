#pragma once

#include "core/model/battle.h"

#include <set>

namespace sandtable::tactics {

/// The conditions that make up an army's situation.
enum class Place {
    Open,
    MountainsHigh,
    MountainsLow,
    HillsHigh,
    HillsLow,
    Entrenched,
    Fortified,
    DenseJungle,
    LightJungle,
    DenseForest,
    LightForest,
    RuralVillage,
    UrbanVillage,
    Town,
    City,
    Metropolis
};

using Places = std::set<Place>;

Words placeWords();
double factorOf(Place place, bool attacking);
/// Their sum, or by a house rule their product. With none it is the open field.
double situationOf(const Places &places, bool attacking, bool multiplied);
/// Such as: 1/2 + 2 = 5/2
QString situationText(const Places &places, bool attacking, bool multiplied);
bool hasCivilians(const Places &places);

/// The defender's ground counts for both, and the lie of the land for each.
Places proposePlaces(const Battle &battle, const Units &army, const Units &enemy, bool attacking);

} // namespace sandtable::tactics
