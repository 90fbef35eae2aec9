#pragma once

#include "core/analysis/rating/rating.h"
#include "core/model/battle.h"

namespace sandtable::rating {

/// A creature's rating, or null while there is none yet.
using RatingOf = std::function<const Rating *(const Creature &)>;

struct Worth
{
    double ehd = 0;
    double monstermark = 0;
    bool guessed = false; ///< Hit dice stand in for some creature that has no rating.
};

/// Of what each side has left in the fight.
std::map<SideId, Worth> worthBySide(const Battle &battle, const RatingOf &ratingOf);
/// Of the enemies who were killed or captured. With several enemy sides, each has its share of that by its
/// own worth at the start.
std::map<SideId, Worth> spoilsBySide(const Battle &battle, const Outcome &outcome, const RatingOf &ratingOf);
/// One of each kind that takes part.
std::vector<Creature> kindsIn(const Battle &battle);

} // namespace sandtable::rating
