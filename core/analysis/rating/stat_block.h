#pragma once

#include "core/analysis/rating/rating.h"

namespace sandtable::rating {

/// Such as: Troll (AC 4, MV 12, HD 6+3, Atk 2, Dam 1d6, Regeneration (3); EHD 9)
QString statBlockOf(const Creature &creature, const Rating &rating = {});
/// All in the record that makes no sense, or that a rating cannot use.
QStringList problemsWith(const Creature &creature);

} // namespace sandtable::rating
