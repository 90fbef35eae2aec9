#pragma once

#include "core/analysis/rating/rating.h"
#include "core/history/campaign.h"
#include "core/view/counter_view.h"

#include <QHash>

namespace sandtable {

/// A copy of what is to be printed, which another thread can read while the game goes on.
struct PrintSource
{

    const Battle &battle() const { return campaign.history().battle(); }
    const Rulebook &rulebook() const { return campaign.history().rulebook(); }

    Campaign campaign;
    Library library;
    UnitIds selection = {};
    QHash<std::size_t, rating::Rating> ratings = {}; ///< By fingerprint.
};

/// Which counters.
struct Muster
{
    enum class From { Battle, Selection, Campaign, Side };

    From from = From::Battle;
    SideId side = {};
};

void editMuster(Form &form, Muster &muster, const PrintSource &source);

/// Those of one battle that are mustered and that the audience can see, side by side.
Units musteredIn(const Battle &battle, const Muster &muster, const PrintSource &source, Audience audience);
/// The battles that a muster takes in.
std::vector<const History *> battlesOf(const Muster &muster, const PrintSource &source);
/// Why a muster found nobody.
Error nobodyToPrint(const Muster &muster, const PrintSource &source, Audience audience);

} // namespace sandtable
