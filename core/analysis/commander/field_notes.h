#pragma once

#include "core/rules/rulebook.h"

#include <QHash>

namespace sandtable {

/// What a commander works out once about the ground and the troops, and then has at hand.
///
/// Each answer depends only on the battle as it was when the notes were begun. So play comes out the same
/// whatever was asked before, and one set of notes serves any number of play-outs.
class FieldNotes
{
public:
    /// The harm that one unit does to another in the open.
    struct Harm
    {
        double melee = 0;
        double shot = 0;
    };

    FieldNotes(Battle battle, const Library &library);

    const Library &library() const { return m_library; }
    Harm harm(UnitId unit, UnitId target);
    bool canSee(const Unit &viewer, const Unit &target);
    /// The corners of the cheapest way for men on foot, without its ends. If there is no way, it ends as near
    /// as it can.
    struct Route
    {
        Path via;
        bool arrives = true;
    };
    const Route &route(Position from, Position to);

private:
    int cellAt(Position at) const;
    Position centreOf(int cell) const;
    /// Infinite if it is barred.
    double stepCost(int cell, int direction);
    Route search(int from, int to);

    Battle m_battle;
    const Library &m_library;
    Unit m_walker;
    double m_pitch;
    int m_columns;
    int m_rows;
    QHash<std::pair<int, int>, Harm> m_harms;
    QHash<std::pair<int, int>, bool> m_sights;
    std::map<std::pair<int, int>, Route> m_routes;
    std::vector<double> m_stepCosts;
};

} // namespace sandtable
