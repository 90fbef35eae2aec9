#pragma once

#include "core/base/quantities.h"
#include "core/base/result.h"

namespace sandtable {

enum class GroundUnit { Feet, Yards, Miles, Metres, Kilometres };

/// A distance on the ground, with the unit that the DM thinks of it in.
struct Ground
{
    Distance distance;
    GroundUnit unit = GroundUnit::Yards;

    bool operator==(const Ground &) const = default;
    double count() const;
    /// As it would be typed: 12.5 yd.
    QString exactText() const;
    /// Rounded for a read-out.
    QString text() const;
};

Distance sizeOf(GroundUnit unit);
Result<Ground> parseDistance(const QString &text);
/// One that will do as a ground scale.
Result<Ground> parseGround(const QString &text);

/// The largest of 1, 2, 5, 10, 20 and so on that is no more than `most`.
double roundNumberUpTo(double most);

} // namespace sandtable
