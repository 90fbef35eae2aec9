#pragma once

#include "core/model/battle.h"

namespace sandtable::tin {

/// Measures in hexes, whether they are drawn or are only a distance.
class Hexes
{
public:
    explicit Hexes(const Battle &battle);

    static bool areDrawn(const Setup &setup) { return setup.snapToGrid && setup.cells().isHex(); }
    bool areDrawn() const { return m_drawn; }
    Length size() const { return m_grid.pitch; }

    double between(Position from, Position to) const;
    bool isWithin(Position from, Position to, int hexes) const { return between(from, to) <= hexes + 0.02; }
    bool isSame(Position first, Position second) const { return between(first, second) < 0.45; }
    /// One hex on.
    Position step(Position from, Angle direction) const;
    /// Nobody can stand in a hex whose centre is on the very edge.
    bool isOnTheTable(Position at) const;
    /// The nearest way that a unit can face.
    Angle facing(Angle direction) const
    {
        return m_drawn ? m_grid.sideTowards(direction) : normalised(direction);
    }
    /// The places after `from`, no more than a hex apart.
    Path line(Position from, Position to) const;
    /// A little inside the hex, or a disc.
    Outline outline(Position at) const;

    Units unitsWithin(Position at, int hexes) const;
    /// Troops of other sides, and no leaders, that are next to that place.
    Units enemiesNextTo(Position at, SideId side) const;
    /// Of any side, without the one that is left out.
    int figuresAt(Position at, UnitId leftOut = {}) const;

private:
    Position centre(QPointF point) const;

    const Battle &m_battle;
    Grid m_grid;
    bool m_drawn;
};

/// In the 120 degrees ahead.
bool isAhead(Pose pose, Position place);
QString hexesText(double hexes);

} // namespace sandtable::tin
