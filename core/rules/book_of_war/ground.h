#pragma once

#include "core/rules/book_of_war/figure.h"
#include "core/rules/rulebook.h"

namespace sandtable::war {

/// What terrain and weather do.

enum class Weather { Cloud, Sun, Rain };

Words weathers();
Weather weatherOf(const Battle &battle);
Weather weatherFor(int d6);

Toll tollAlong(const Battle &battle, const Unit &unit, const Path &way);
/// Both stand on the flat, with nothing but a road under them.
bool meetInTheOpen(const Battle &battle, const Unit &first, const Unit &second);
/// The woods or gully that it stands in, if it does.
std::optional<Terrain> shelterFromShots(const Battle &battle, const Unit &unit);

} // namespace sandtable::war
