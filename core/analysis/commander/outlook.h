#pragma once

#include "core/analysis/commander/field_notes.h"

namespace sandtable {

/// The enemy as one side knows them, and what a unit of it could do to them.
class Outlook
{
public:
    /// A melee may be begun from a short way off.
    enum class Within { Reach, Contact };

    Outlook(const Battle &battle, FieldNotes &notes, const Stances &stances);

    const Battle &battle() const { return m_battle; }
    const Rulebook &rulebook() const { return m_rulebook; }
    FieldNotes &notes() { return m_notes; }
    Situation situationOf(Units selection) const;
    Stance stanceOf(const Unit &unit) const;

    /// Looks again before it is next asked.
    void forget() { m_known.clear(); }
    /// So many of the enemies that its side can see, nearest first.
    Units nearestEnemies(const Unit &unit, std::size_t most);
    /// What it would gain by a melee, less what it would lose, as the two now stand.
    double edgeOver(const Unit &unit, const Unit &enemy);
    bool areInContact(const Unit &unit, const Unit &enemy) const;
    /// The best attack of that kind that it can make from where it is with no rule broken.
    std::optional<Preparation> bestAttack(const Unit &unit, const Procedure &procedure,
                                          Within within = Within::Reach);
    std::optional<Preparation> bestSpell(const Unit &unit, const Procedure &procedure);

private:
    const UnitIds &enemiesKnownTo(SideId side);
    bool isHiddenFrom(SideId side, const Unit &enemy) const;

    const Battle &m_battle;
    const Rulebook &m_rulebook;
    FieldNotes &m_notes;
    const Stances &m_stances;
    std::map<SideId, UnitIds> m_known; ///< In order of id.
};

} // namespace sandtable
