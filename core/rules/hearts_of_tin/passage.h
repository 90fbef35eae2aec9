#pragma once

#include "core/rules/hearts_of_tin/hexes.h"
#include "core/rules/hearts_of_tin/troops.h"
#include "core/rules/terms.h"

namespace sandtable::tin {

constexpr int penalty = 3;

/// What a way across the field costs.
struct Passage
{
    double hexes = 0;
    double woods = 0; ///< Of those hexes.
    int obstacles = 0;
    bool sideways = false;
    bool throughFriends = false;
    QString barredBy = {};

    double cost() const
    {
        return hexes + woods + (penalty * (obstacles + (sideways ? 1 : 0) + (throughFriends ? 1 : 0)));
    }
    /// Each penalty, in a word or two.
    QStringList items() const;
};

Passage operator+(const Passage &first, const Passage &second);

/// A place that a unit can get to.
struct Destination
{
    Position at;
    Path via;
    Passage passage;
};

struct Goal
{
    Position at;
    int within = 0; ///< In hexes.
};

/// One unit's view of the ground. A drag and the lit hexes are both judged by it.
class Mover
{
public:
    /// Ahead is as it `faced` when it set out.
    Mover(const Battle &battle, const Unit &unit, Angle faced, bool byRoad);

    Passage along(const Path &way) const;
    /// No more than a hex. One that is `setting out` may leave friends and enemies freely.
    Passage leg(Position from, Position to, bool settingOut) const;
    bool hasRoomAt(Position at) const;
    /// The cheapest way to each place within that cost, other than where it stands.
    /// With a goal, it may stop when it has found the way there.
    std::vector<Destination> destinations(double allowance, const Passage &paid = {},
                                          const std::optional<Goal> &goal = {}) const;

private:
    using Exits = std::vector<std::pair<Position, Passage>>;

    Units neighboursOf(Position at) const;
    Passage leg(Position from, Position to, bool settingOut, const Units &neighbours) const;
    Exits exitsFrom(Position at) const;
    void crossGround(Passage &passage, Position from, Position to) const;
    std::vector<Destination> searchHexes(double allowance, const Passage &paid,
                                         const std::optional<Goal> &goal) const;
    std::vector<Destination> searchRays(double allowance, const Passage &paid) const;

    const Battle &m_battle;
    const Unit &m_unit;
    Hexes m_hexes;
    Troops m_troops;
    Angle m_faced;
    bool m_byRoad;
};

bool isOnRoad(const Battle &battle, Position at);
/// Leaders who are with it go too.
void marchTo(Edit &edit, const Unit &unit, Pose to, const Path &via);

} // namespace sandtable::tin
