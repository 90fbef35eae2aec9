#include "core/base/tr.h"
#include "core/rules/book_of_war/book_of_war.h"
#include "core/rules/book_of_war/conversion.h"
#include "core/rules/book_of_war/strength.h"

namespace sandtable::war {

UnitRecord BookOfWar::record(const Battle &battle, const Unit &unit) const
{
    constexpr int mostBoxes = 150;
    const Strength strength(battle.scale(), unit);
    const int full = std::max(strength.full, strength.figures());
    const int each = (full + mostBoxes - 1) / mostBoxes;
    return {summary(battle, unit) << Tr::tr("%1 pts").arg(costOf(battle.scale(), unit).points),
            (full + each - 1) / std::max(each, 1), (full - strength.figures()) / std::max(each, 1), 0,
            Tr::tr("A box is %n figure(s).", nullptr, each)};
}

std::vector<Topic> BookOfWar::reference(const Battle &battle, const Library &library) const
{
    Topic costs{Tr::tr("Cost of a figure")};
    for (const Creature &creature : library.creatures) {
        if (const Cost cost = costOf(creature); !cost.estimated && costs.figures.size() < 16)
            costs.figures.emplace_back(creature.name, QString::number(cost.points));
    }
    return {
        {Tr::tr("Scale"), battle.scale().text()},
        {Tr::tr("A round"),
         Tr::tr("Each side in turn moves, then shoots or fights, and then all who lost figures check morale. "
                "Defenders do not strike back.")},
        {Tr::tr("Hits"),
         Tr::tr("A d6 for each attack of each figure in contact. Add a third of its health, rounded down, "
                "and reach the target’s armour. A hit does its damage in points, up to one figure’s health. "
                "Each full health of points removes a figure."),
         {{Tr::tr("No armour: AC 9 or worse"), "3"},
          {Tr::tr("Leather: AC 8 to 6"), "4"},
          {Tr::tr("Chain: AC 5 and 4"), "5"},
          {Tr::tr("Plate: AC 3 to 0"), "6"},
          {Tr::tr("Better"), "7"}}},
        {Tr::tr("Missiles"),
         Tr::tr("Half dice after moving up to half; none after more, in contact, or into woods or a gully. "
                "−1 beyond half range. Range and dice:"),
         {{Tr::tr("Short bow"), "15″ / 2"},
          {Tr::tr("Longbow"), "21″ / 2"},
          {Tr::tr("Light crossbow"), "18″ / 1"},
          {Tr::tr("Heavy crossbow"), "24″ / 1"},
          {Tr::tr("Sling"), "18″ / 2"}}},
        {Tr::tr("Pikes and horse"),
         Tr::tr("Two dice a figure, halved off open ground or in rain. Pikes that are first attacked from "
                "the front, in the open and dry, strike first for double damage, and the attacker checks "
                "morale at once.")},
        {Tr::tr("Morale"),
         Tr::tr(
             "2d6 + health + figures left ÷ figures just lost must reach 9, or the unit leaves the field."),
         {{Tr::tr("Lawful"), "+1"}, {Tr::tr("Chaotic"), "−1"}, {Tr::tr("Leader"), "+1"}}},
        {Tr::tr("Heroes"),
         Tr::tr("A lone figure always hits and never checks morale. One that leads a unit adds its attack, "
                "and cannot be hit until the unit is gone.")},
        {Tr::tr("Terrain"),
         Tr::tr("Divide the move by these. Horse doubles them."),
         {{Tr::tr("Woods, hill, rough, gully"), "2"}, {Tr::tr("Marsh"), "3"}, {Tr::tr("Stream"), "4"}}},
        {Tr::tr("Weather"),
         {},
         {{Tr::tr("1–3 sun: orcs and goblins"), Tr::tr("−1 to hit and morale")},
          {Tr::tr("4–5 cloud"), "–"},
          {Tr::tr("6 rain"), Tr::tr("half move, −1 to shoot")}}},
        costs,
        {Tr::tr("Credit"),
         Tr::tr(
             "After Book of War by Daniel R. Collins (2011), with Sandtable’s rulings where it is silent.")},
    };
}

std::function<std::vector<Table>()> BookOfWar::chooseTables(Form &form) const
{
    Conversion conversion;
    form.section(Tr::tr("Conversion table"));
    editConversion(form, conversion);
    form.section({});
    return [conversion] { return std::vector{conversion.table()}; };
}

} // namespace sandtable::war
