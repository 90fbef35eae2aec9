#include "core/scale/ground.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QRegularExpression>

#include <array>
#include <cmath>

namespace sandtable {

namespace {

struct UnitSpelling
{
    Distance size;
    const char *symbol;
    const char *spellings;
};

constexpr std::array<UnitSpelling, 5> unitSpellings = {{
    {feet(1), QT_TRANSLATE_NOOP("Sandtable", "ft"), "ft foot feet ' ′"},
    {yards(1), QT_TRANSLATE_NOOP("Sandtable", "yd"), "yd yds yard yards"},
    {yards(1760), QT_TRANSLATE_NOOP("Sandtable", "mi"), "mi mile miles"},
    {metres(1), QT_TRANSLATE_NOOP("Sandtable", "m"), "m metre metres meter meters"},
    {metres(1000), QT_TRANSLATE_NOOP("Sandtable", "km"), "km kilometre kilometres kilometer kilometers"},
}};

const UnitSpelling &spellingOf(GroundUnit unit)
{
    return unitSpellings.at(static_cast<std::size_t>(unit));
}

std::optional<GroundUnit> unitSpelt(const QString &word)
{
    for (std::size_t i = 0; i < unitSpellings.size(); ++i) {
        const UnitSpelling &unit = unitSpellings.at(i);
        if (word == Tr::tr(unit.symbol) || QString(unit.spellings).split(u' ').contains(word))
            return static_cast<GroundUnit>(i);
    }
    return std::nullopt;
}

Result<Ground> parseUpTo(const QString &text, Distance most, const QString &outOfRange)
{
    static const QRegularExpression pattern(R"(^\s*([0-9.,]+)\s*([^\s.0-9]+)\.?\s*$)");
    const auto match = pattern.match(text.toLower());
    const std::optional<GroundUnit> unit = unitSpelt(match.captured(2));
    if (!unit)
        return Error{
            Tr::tr("“%1” is not a distance. Write it with its unit, like 10 yd, 5 ft or 2 m.").arg(text)};
    const Result<double> count = parseNumber(match.captured(1));
    if (!count)
        return count.error();
    const Ground ground{sizeOf(*unit).scaled(*count), *unit};
    if (ground.distance < limits::leastGround || ground.distance > most)
        return Error{outOfRange.arg(ground.exactText())};
    return ground;
}

} // namespace

Distance sizeOf(GroundUnit unit)
{
    return spellingOf(unit).size;
}

double Ground::count() const
{
    return distance / sizeOf(unit);
}

QString Ground::exactText() const
{
    return numberText(count(), 4) + u' ' + Tr::tr(spellingOf(unit).symbol);
}

QString Ground::text() const
{
    const int decimals = count() < 1 ? 2 : 1;
    return numberText(count(), count() < 20 ? decimals : 0) + u' ' + Tr::tr(spellingOf(unit).symbol);
}

Result<Ground> parseDistance(const QString &text)
{
    return parseUpTo(text, sizeOf(GroundUnit::Miles) * 10'000,
                     Tr::tr("%1 is not between 1 ft and 10,000 miles."));
}

Result<Ground> parseGround(const QString &text)
{
    return parseUpTo(text, limits::mostGround, Tr::tr("%1 is not between 1 ft and 1 mile."));
}

double roundNumberUpTo(double most)
{
    const double decade = std::pow(10.0, std::floor(std::log10(most)));
    if (most >= 5 * decade)
        return 5 * decade;
    return most >= 2 * decade ? 2 * decade : decade;
}

} // namespace sandtable
