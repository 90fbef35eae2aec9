#pragma once

#include "core/base/quantities.h"
#include "core/base/result.h"

namespace sandtable {

/// Such as 2d6+1. With no dice it is a plain number.
struct Dice
{
    int count = 0;
    int sides = 0;
    int bonus = 0;

    bool operator==(const Dice &) const = default;
    int least() const { return count + bonus; }
    int most() const { return (count * sides) + bonus; }
    HitPoints mean() const { return hitPoints((least() + most()) / 2.0); }
    Dice times(int repeats) const { return {count * repeats, sides, bonus * repeats}; }
    QString text() const;
};

constexpr Dice oneDie(int sides)
{
    return {1, sides};
}

Result<Dice> parseDice(const QString &text);

/// Such as 6+6, 1-1 or 1/2. They are eight-sided, unless they are written like 6+3 d6.
struct HitDice
{
    int dice = 1;
    int bonus = 0;
    int divisor = 1;
    int sides = 8;

    bool operator==(const HitDice &) const = default;
    HitPoints mean() const;
    /// What one creature rolls for its hit points.
    Dice roll() const;
    /// As good a roll on dice with other sides: the least, the mean and the most each stay so.
    HitPoints onOtherDice(HitPoints rolled, int otherSides) const;
    bool underOne() const { return divisor > 1 || (dice == 1 && bonus < 0); }
    QString text() const;
};

constexpr HitPoints hitDie = hitPoints(4.5);

Result<HitDice> parseHitDice(const QString &text);

} // namespace sandtable
