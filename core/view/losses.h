#pragma once

#include "core/history/history.h"
#include "core/view/counter_view.h"

namespace sandtable {

/// What one unit has come to, with its leaders counted in.
struct Loss
{
    UnitId unit;
    QString side;
    QString name;
    std::optional<int> before = {}; ///< The players know it only of a unit that is open to them.
    int left = 0;
    int prisoners = 0;
};

/// Side by side. Once the battle is over they are the figures of its aftermath.
std::vector<Loss> lossesIn(const Battle &battle, const Rulebook &rulebook, Audience audience);
/// With a row of headings.
std::vector<QStringList> lossRows(const std::vector<Loss> &losses);
/// Who has won, or else the round.
QString verdictText(const Battle &battle);

/// In proportion to its hit points, or for one that is not open to the audience, as its counter shows.
int figuresLeft(const Battle &battle, const Unit &unit, const Rulebook &rulebook, Audience audience);

} // namespace sandtable
