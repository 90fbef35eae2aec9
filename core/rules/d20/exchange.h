#pragma once

#include "core/rules/d20/first_strike.h"
#include "core/rules/d20/strike.h"

namespace sandtable::d20 {

/// One side of an exchange, as it stood before any blow.
struct Party
{
    struct Member
    {
        Unit unit;
        int figures;
        Terms terms = {};
    };

    std::vector<Member> members;
    Unit target;
};

/// A melee with every choice made. Its odds and its result both follow from this alone.
struct Exchange
{
    Rulings rulings;
    Party attack;
    Party reply;
    StrikeOptions options = {};
    Opening opening = {};
    Phrase order = {};
    bool charge = false;
};

/// The strike that a party makes, once `struck` has taken the other side's blows.
Strike strikeOf(const Exchange &melee, const Party &party, const Unit *struck = nullptr);
std::vector<Section> sectionsOf(const Exchange &melee, const QString &attackers);
void resolve(Edit &edit, const Exchange &melee, const QString &attackers, const Library &library);

} // namespace sandtable::d20
