#include "core/scale/scale.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <algorithm>

namespace sandtable {

namespace {

constexpr Distance standardInch = yards(10);
constexpr Distance indoorInch = feet(10);
constexpr int coarseRatio = 10;

/// Rounds down, but not past a whole number that only floating point has missed.
int wholePart(double value)
{
    return static_cast<int>(std::min(value + 1e-9, 2e9));
}

} // namespace

Duration Scale::round() const
{
    return unlinkedRound.value_or(seconds(60).scaled(ground.distance / standardInch));
}

int Scale::castingDelay(int segments) const
{
    if (segments == 0)
        return 0;
    // A casting that fills a round exactly still lands within it.
    if (fixedCastingTimes)
        return static_cast<int>(((seconds(6) * segments).raw() - 1) / round().raw());
    return (segments - 1) / 10;
}

Ground Scale::onGround(Length length) const
{
    return {ground.distance.scaled(length.units()), ground.unit};
}

Length Scale::onTable(Distance distance) const
{
    return inches(distance / ground.distance);
}

Length Scale::areaOnTable(Listed size) const
{
    const Length real = onTable(indoorInch.scaled(size.units()));
    return figureRatio >= coarseRatio ? std::max(inches(size.units()), real) : real;
}

QString Scale::areaReason() const
{
    if (figureRatio < coarseRatio)
        return Tr::tr("Figures are finer than 1:10, so areas have their real size: 10 ft to a listed inch.");
    if (ground.distance < indoorInch)
        return Tr::tr("An area is never smaller than its real size, 10 ft to a listed inch.");
    return Tr::tr("Figures are 1:10 or coarser, so areas cover their listed inches on the table.");
}

Length Scale::rangeOnTable(Listed range) const
{
    return onTable((indoors ? indoorInch : outdoorRangeInch.distance).scaled(range.units()));
}

StackLimits Scale::stackLimits() const
{
    const double side = ground.distance / standardInch;
    return {wholePart(stackAtTenYards.normal * side * side), wholePart(stackAtTenYards.most * side * side)};
}

int Scale::frontage(Length edge, Bulk size, bool tight) const
{
    const double menInLine = (onGround(edge).distance / yards(1)) * (tight ? 1.6 : 1.0);
    return std::max(1, wholePart(menInLine / std::sqrt(size.units())));
}

QString Scale::measureText(Length length) const
{
    return inchesText(length) + " · " + onGround(length).text();
}

QString Scale::text() const
{
    const QString time = unlinkedRound ? Tr::tr("round %1 (unlinked)") : Tr::tr("round %1");
    QStringList parts = {Tr::tr("1″ = %1").arg(ground.exactText()), time.arg(durationText(round())),
                         Tr::tr("figures 1:%1").arg(figureRatio)};
    if (indoors)
        parts << Tr::tr("indoors");
    return parts.join(" · ");
}

} // namespace sandtable
