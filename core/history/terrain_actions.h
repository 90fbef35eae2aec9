#pragma once

#include "core/model/edit.h"

namespace sandtable {

/// Adds it if it has no id.
Action putFeature(Feature feature);
Action removeFeature(FeatureId id);
/// Opens it, or shuts it.
Action swingGate(FeatureId id);

enum class Country { Farmland, Forest, Hills, Fen, RiverValley, Bare };

Choices countryChoices();
/// Replaces all of the terrain. A seed gives the same field on any machine, and spends none of the battle's
/// dice.
Action generateBattlefield(Country country, int seed);

} // namespace sandtable
