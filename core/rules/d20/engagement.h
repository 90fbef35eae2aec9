#pragma once

#include "core/model/edit.h"

namespace sandtable::d20 {

/// The first can strike the second. A flier can swoop on those below, who cannot reach up to it.
bool inReach(const Unit &first, const Unit &second);
bool hasEnemyInReach(const Battle &battle, const Unit &unit);
bool isAgainstAnEnemy(const Battle &battle, const Unit &unit);
/// Those of `units` that can join an attack: the ones against the defender, and then others in reach of it
/// that are not against some other enemy. If none can, all of them, for the DM to overrule.
Units ableToReach(const Battle &battle, const Units &units, const Unit &defender);
/// They fought each other in this round or the last.
bool areJoined(const Battle &battle, const Unit &first, const Unit &second);

/// Where an attacker meets a defender, once squared up.
struct Contact
{
    Edge edge = Edge::Front;
    Length length;
    Pose pose; ///< The attacker's.
};

Contact contactWith(const Unit &attacker, const Unit &defender);
/// Moves the attacker's stack up to the defender, if it is in reach and the place is free.
void squareUp(Edit &edit, UnitId attacker, UnitId defender);

/// Shares out the length of a counter's four edges among those who strike at it.
class Frontage
{
public:
    /// The figures of `unit` that fit along what is left of its contact.
    int take(const Battle &battle, const Unit &unit, const Contact &contact);

private:
    std::map<Edge, Length> m_taken;
};

/// What is left for `attackers` after the others who have struck at the defender this round.
Frontage frontageLeft(const Battle &battle, const Unit &defender, const Units &attackers);

} // namespace sandtable::d20
