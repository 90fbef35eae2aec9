#pragma once

#include <cmath>
#include <compare>
#include <cstdint>

namespace sandtable {

/// A fixed-point amount. Integers keep sums exact and saves the same on every machine.
template <class Tag, std::int64_t PerUnit>
class Quantity
{
public:
    constexpr Quantity() = default;

    static constexpr Quantity fromRaw(std::int64_t raw) { return Quantity(raw); }
    static constexpr Quantity of(double units)
    {
        const double raw = units * PerUnit;
        return Quantity(static_cast<std::int64_t>(raw + (raw < 0 ? -0.5 : 0.5)));
    }

    constexpr std::int64_t raw() const { return m_raw; }
    constexpr double units() const { return static_cast<double>(m_raw) / PerUnit; }
    Quantity scaled(double factor) const
    {
        return Quantity(std::llround(static_cast<double>(m_raw) * factor));
    }

    constexpr auto operator<=>(const Quantity &) const = default;
    constexpr Quantity operator-() const { return Quantity(-m_raw); }
    constexpr Quantity operator+(Quantity other) const { return Quantity(m_raw + other.m_raw); }
    constexpr Quantity operator-(Quantity other) const { return Quantity(m_raw - other.m_raw); }
    constexpr Quantity operator*(std::int64_t times) const { return Quantity(m_raw * times); }
    constexpr Quantity operator/(std::int64_t parts) const { return Quantity(m_raw / parts); }
    constexpr double operator/(Quantity other) const
    {
        return static_cast<double>(m_raw) / static_cast<double>(other.m_raw);
    }
    constexpr Quantity &operator+=(Quantity other) { return *this = *this + other; }
    constexpr Quantity &operator-=(Quantity other) { return *this = *this - other; }

private:
    constexpr explicit Quantity(std::int64_t raw)
        : m_raw(raw)
    {}

    std::int64_t m_raw = 0;
};

using Length = Quantity<struct LengthTag, 1'000'000>; ///< Inches on the table.
using Listed = Quantity<struct ListedTag, 1000>; ///< Inches as a rulebook prints them, before any scale.
using Distance = Quantity<struct DistanceTag, 1'000'000>; ///< Metres on the ground.
using Duration = Quantity<struct DurationTag, 1000>; ///< Seconds of game time.
using Angle = Quantity<struct AngleTag, 100>; ///< Degrees clockwise from the top of the table.
using HitPoints = Quantity<struct HitPointsTag, 1000>;
using Bulk = Quantity<struct BulkTag, 100>; ///< The room that creatures take up, in men.
using Rate = Quantity<struct RateTag, 10>; ///< Shots a round.
using PaperLength = Quantity<struct PaperLengthTag, 1000>; ///< Millimetres on a printed page.

constexpr Length inches(double count)
{
    return Length::of(count);
}
constexpr Listed listed(double count)
{
    return Listed::of(count);
}
constexpr Distance metres(double count)
{
    return Distance::of(count);
}
constexpr Distance feet(double count)
{
    return metres(count * 0.3048);
}
constexpr Distance yards(double count)
{
    return feet(count * 3);
}
constexpr PaperLength millimetres(double count)
{
    return PaperLength::of(count);
}

constexpr Duration seconds(double count)
{
    return Duration::of(count);
}
constexpr Angle degrees(double count)
{
    return Angle::of(count);
}
constexpr HitPoints hitPoints(double count)
{
    return HitPoints::of(count);
}
constexpr Bulk men(double count)
{
    return Bulk::of(count);
}

/// The same direction, from 0 up to 360 degrees.
constexpr Angle normalised(Angle angle)
{
    const std::int64_t turn = degrees(360).raw();
    return Angle::fromRaw(((angle.raw() % turn) + turn) % turn);
}

/// The shortest turn from one direction to another, between -180 and 180 degrees.
constexpr Angle turnBetween(Angle from, Angle to)
{
    return normalised(to - from + degrees(180)) - degrees(180);
}

} // namespace sandtable
