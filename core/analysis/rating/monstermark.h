#pragma once

#include "core/base/form.h"
#include "core/model/creature.h"

#include <QPointF>

namespace sandtable::rating {

/// The d20 that it needs to hit plate and shield.
int rollNeeded(const HitDice &dice);
/// Don Turnbull's measure. There is none for an armour class that a first-level fighter cannot hit.
std::optional<double> monstermarkOf(const Creature &creature);

/// The square of the correlation between the two figures of each point.
double rSquared(const std::vector<QPointF> &points);

} // namespace sandtable::rating
