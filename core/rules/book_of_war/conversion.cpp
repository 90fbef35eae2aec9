#include "core/rules/book_of_war/conversion.h"

#include "core/base/tr.h"
#include "core/dice/distribution.h"

namespace sandtable::war {

double hitsToKill(int hitDice, int die)
{
    std::vector<double> toTake = {0}; // By hit points left.
    for (int points = 1; points <= hitDice * die; ++points) {
        double after = 0;
        for (int damage = 1; damage <= std::min(die, points); ++damage)
            after += toTake[static_cast<std::size_t>(points - damage)];
        toTake.push_back(1 + (after / die));
    }
    double mean = 0;
    for (const auto &[points, chance] : totalOf({hitDice, die}, certainly(1)))
        mean += chance * toTake.at(static_cast<std::size_t>(points));
    return mean;
}

double Conversion::exactTarget(int armourClass, int hitDice) const
{
    const double hits = frontage * rounds * (armourClass + 2) / 20.0;
    return 7 - (6 * hits * hitDice / (men * hitsToKill(hitDice, die)));
}

Table Conversion::table() const
{
    Table table{Tr::tr("d6 targets"), Tr::tr("Hit dice across, AC down"), {{QString()}}};
    for (int hitDice = 1; hitDice <= mostHitDice; ++hitDice)
        table.rows.front() << QString::number(hitDice);
    for (const int armourClass : armourClasses) {
        QStringList &row = table.rows.emplace_back(Tr::tr("AC %1").arg(armourClass));
        for (int hitDice = 1; hitDice <= mostHitDice; ++hitDice)
            row << QString::number(target(armourClass, hitDice));
    }
    return table;
}

void editConversion(Form &form, Conversion &conversion)
{
    form.integer("rounds", Tr::tr("Rounds to a turn"), conversion.rounds, 1, 6);
    form.integer("die", Tr::tr("Sides of the hit and damage die"), conversion.die, 2, 20);
    form.integer("frontage", Tr::tr("Men along a figure’s front"), conversion.frontage, 1, 100);
    form.integer("men", Tr::tr("Men to a figure"), conversion.men, 1, 1000);
}

} // namespace sandtable::war
