#pragma once

#include "core/dice/dice.h"

#include <array>
#include <cstdint>

namespace sandtable::rating {

/// Dice by the million: the battle's generator, cut into sixteen rolls a call. No face is off by one part in
/// 600.
class QuickDice
{
public:
    QuickDice(std::uint64_t seed, std::uint64_t stream)
        : m_seed(seed)
        , m_stream(stream)
    {}

    /// From zero up to, but not with, `count`.
    int below(int count)
    {
        if (m_next == m_bits.size())
            refill();
        return static_cast<int>((std::uint32_t{m_bits.at(m_next++)} * static_cast<std::uint32_t>(count))
                                >> 16U);
    }

    int die(int sides) { return 1 + below(sides); }
    bool percent(int chance) { return below(100) < chance; }

    int total(Dice dice)
    {
        int sum = dice.bonus;
        for (int i = 0; i < dice.count; ++i)
            sum += die(dice.sides);
        return sum;
    }

private:
    void refill();

    std::array<std::uint16_t, 256> m_bits{};
    std::size_t m_next = m_bits.size();
    std::uint64_t m_seed;
    std::uint64_t m_stream;
    std::uint64_t m_calls = 0;
};

} // namespace sandtable::rating
