#pragma once

#include "core/analysis/rating/combatant.h"

#include <span>

namespace sandtable::rating {

/// Who is to fight.
struct Bout
{
    int level = 1;
    int fighters = 1;
    int monsters = 1;
    Armour armour = Armour::Chain;
    int magicPercent = 15;
};

/// Fights one bout again and again, with everyone rolled afresh. It allocates only when a side is larger than
/// before.
class Arena
{
public:
    Arena(const Monster &monster, QuickDice dice)
        : m_monster(monster)
        , m_dice(dice)
    {}

    bool fightersWin(const Bout &bout);

private:
    /// One side. Those still standing that may yet be attacked this turn come first.
    struct Party
    {
        std::vector<Combatant> members;
        std::vector<Combatant *> standing;
        int open = 0;

        int size() const { return static_cast<int>(standing.size()); }
        Combatant &at(int index) const { return *standing[static_cast<std::size_t>(index)]; }
        void swap(int first, int second)
        {
            std::swap(standing[static_cast<std::size_t>(first)], standing[static_cast<std::size_t>(second)]);
        }
        void muster();
        /// Drops the fallen, and lets all the rest be attacked.
        void reopen();
    };

    // arena.cpp
    void muster(const Bout &bout);
    /// Null if every one has been attacked six times.
    Combatant *pickTarget(Party &party);
    bool hits(const Combatant &attacker, const Combatant &target, int bonus, int *total = nullptr);
    void swordStroke(Combatant &attacker, Combatant &target);
    void fightersTurn();
    void monstersTurn();
    void strike(Combatant &monster, Combatant &target, Dice damage, bool last);
    void attackRoutine(Combatant &monster);

    // specials.cpp
    /// So many of the fighters, each once.
    std::span<Combatant *const> someFighters(int most);
    void openingSpells(const Monster &kind);
    void openingBlasts(const Monster &kind);
    void openingMissiles(const Combatant &monster);
    bool breathes(Combatant &monster);
    /// True if it does so in place of its attacks.
    bool worries(Combatant &monster);
    void afterHit(Combatant &monster, Combatant &target, bool last, int total);

    const Monster &m_monster;
    QuickDice m_dice;
    Party m_fighters;
    Party m_monsters;
    int m_turn = 0;
};

} // namespace sandtable::rating
