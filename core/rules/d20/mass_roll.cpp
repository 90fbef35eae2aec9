#include "core/rules/d20/mass_roll.h"

#include "core/rules/d20/hit_table.h"

namespace sandtable::d20 {

namespace {

bool usesSingleDice(const MassRoll &mass)
{
    return mass.method == HitMethod::EachDie && mass.figures > 1 && mass.figures <= MassRoll::mostSingleDice;
}

std::vector<int> tableCounts(const MassRoll &mass)
{
    if (mass.split && mass.figures > 1)
        return {mass.figures / 2, mass.figures - (mass.figures / 2)};
    return {mass.figures};
}

} // namespace

Distribution MassRoll::odds() const
{
    if (usesSingleDice(*this))
        return binomial(figures, chanceToHit(need));
    Distribution total = certainly(0);
    for (const int count : tableCounts(*this)) {
        Distribution part;
        for (const int hits : hitColumn(count, need))
            part[hits] += 1.0 / 20;
        total = sumOf(total, part);
    }
    return total;
}

MassRoll::Outcome MassRoll::roll(Roller &roller, const QString &purpose) const
{
    if (figures == 0 || chanceToHit(need) == 0)
        return {0, {"no-roll"}};
    if (need <= 1)
        return {figures, {"no-roll"}};
    if (usesSingleDice(*this))
        return {roller.successes(figures, oneDie(20), std::min(need, 20), purpose), {"rolled-each"}};
    int successes = 0;
    QJsonArray rolls;
    std::vector<int> faces;
    for (const int count : tableCounts(*this)) {
        const int face = roller.total(oneDie(20), purpose);
        successes += hitsFor(count, need, face);
        rolls << faces.emplace_back(face);
    }
    return {successes, {"rolled", {{"rolls", rolls}}}, faces};
}

} // namespace sandtable::d20
