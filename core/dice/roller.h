#pragma once

#include "core/dice/dice.h"

#include <vector>

namespace sandtable {

/// Part of the battle, so that undoing and repeating gives the same roll.
struct DiceState
{
    std::uint64_t seed = 0;
    std::uint64_t used = 0;

    bool operator==(const DiceState &) const = default;
};

/// Numbers read off real dice, in the order that the rules ask for them.
struct TypedRolls
{
    std::vector<int> values = {};
    bool rollTheRest = true;
};

Result<std::vector<int>> parseRolls(const QString &text);

struct Roll
{
    int count = 0;
    int sides = 0;
    int bonus = 0;
    int result = 0; ///< The total, or for a pool the number that succeeded.
    int pool = 0; ///< How many times the dice were thrown, if successes were counted.
    bool typed = false;

    bool operator==(const Roll &) const = default;
};

/// The only source of chance. It hands out typed rolls first, then seeded ones.
///
/// Rules never handle a missing or impossible roll: they get a stand-in, and status() fails the action.
class Roller
{
public:
    explicit Roller(DiceState state, TypedRolls typed = {});

    int total(Dice dice, const QString &purpose);
    /// Throws the dice `pool` times, and counts the totals of `need` or more.
    int successes(int pool, Dice dice, int need, const QString &purpose);
    void reseed(std::uint64_t seed) { m_state = {seed, 0}; }
    /// To where a copy of the battle has got.
    void resume(DiceState state) { m_state = state; }
    /// Moves on to dice that no earlier roll has shown.
    void shake();

    DiceState state() const { return m_state; }
    const std::vector<Roll> &rolls() const { return m_rolls; }
    Status status() const;

private:
    int thrown(Dice dice);
    std::optional<int> nextTyped(int least, int most, const QString &prompt);

    DiceState m_state;
    TypedRolls m_typed;
    std::size_t m_typedUsed = 0;
    std::vector<Roll> m_rolls;
    Status m_status;
};

} // namespace sandtable
