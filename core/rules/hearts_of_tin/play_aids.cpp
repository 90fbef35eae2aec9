#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/rules/hearts_of_tin/blows.h"
#include "core/rules/hearts_of_tin/command.h"
#include "core/rules/hearts_of_tin/hearts_of_tin.h"

namespace sandtable::tin {

UnitRecord HeartsOfTin::record(const Battle &battle, const Unit &unit) const
{
    const Troops troops(battle.scale(), unit);
    const int boxes = std::min(troops.full, 150);
    return {summary(battle, unit).mid(0, 2), boxes, std::min(troops.full - troops.figures, boxes),
            troops.isLeader() ? 0 : troops.full / 2,
            troops.isLeader() ? QString()
                              : Tr::tr("A box is a figure. Past the black bar, the unit is broken.")};
}

std::vector<Topic> HeartsOfTin::reference(const Battle &battle, const Library & /*library*/) const
{
    Topic scale{Tr::tr("Scale"), Tr::tr("A hex is 4 figures wide, is full at 8, and holds at most 16.")};
    for (const ScaleEffect &effect : scaleEffects(battle.setup()))
        scale.figures.emplace_back(effect.label, effect.value);
    const Length hex = battle.setup().gridSquare;
    const QString ranks = battle.setup().rulings.has("rear_ranks_half")
        ? Tr::tr("Formed infantry fight in 4 ranks, of which the last two count half; cavalry in 2, and "
                 "skirmishers in 1.")
        : Tr::tr("Formed infantry fight in 4 ranks, cavalry in 2, and skirmishers in 1.");
    return {
        scale,
        {Tr::tr("A turn"),
         Tr::tr("Roll for initiative. The first side orders and moves, and then the second. The second side "
                "shoots, and then the first. Morale, melee, morale, pursuit. Leaders hit in an earlier turn "
                "are replaced.")},
        {Tr::tr("Movement"),
         Tr::tr("Take 3 off the roll for each of: starting next to the enemy; changing formation; moving to "
                "a flank or rear, or turning; passing through friends; crossing a ford or wall. Woods cost "
                "foot double, and bar horse and guns."),
         {{Tr::tr("Infantry and artillery"), "2d6"},
          {Tr::tr("Cavalry and leaders"), "3d6"},
          {Tr::tr("A column on a road"), "+1d6"}}},
        {Tr::tr("Command"),
         Tr::tr("A unit whose brigadier is over %1 away, wounded or with another unit rolls a d6. So does a "
                "brigadier, for all his units, when that is so of the general at %2.")
             .arg(inchesText(hex * brigadiersReach), inchesText(hex * generalsReach)),
         {{"1", Tr::tr("Stands")}, {"2", Tr::tr("A die fewer")}, {"3–6", Tr::tr("Obeys")}}},
        {Tr::tr("Hits"),
         Tr::tr("A modified 4 or 5 is one hit, and 6 or more is two. A hit removes a figure. Half a die’s "
                "figures earn a die.")},
        {Tr::tr("Shooting"),
         Tr::tr("A die for 4 infantry or 2 gunners, in 2 ranks, into the 120° ahead. Not in a continuing "
                "melee."),
         {{Tr::tr("Musket"), hexesText(2)},
          {Tr::tr("Rifle"), hexesText(4)},
          {Tr::tr("Cannon"), hexesText(8)},
          {Tr::tr("Over half range"), "−1"},
          {Tr::tr("At cover, skirmishers or cavalry"), "−1"}}},
        {Tr::tr("Melee"),
         Tr::tr("A die for 4 infantry, 4 gunners or 2 cavalry. Both sides strike at once. %1").arg(ranks),
         {{Tr::tr("Charging without having fired"), "+1"},
          {Tr::tr("Cover, uphill, or horse at a square"), "−2"},
          {Tr::tr("To its own flank or rear"), "−2"},
          {Tr::tr("Elite"), "+1"},
          {Tr::tr("Militia"), "−1"}}},
        {Tr::tr("Morale"),
         Tr::tr("A unit that has lost more than half is broken, and runs 1d6 hexes. Its foes may pursue with "
                "a movement roll, and fight again.")},
        {Tr::tr("Rally"),
         Tr::tr("In place of a move, and not next to the enemy. A d6 for each casualty brings it back on 5 "
                "or more, or loses it for good. A unit that is still broken leaves the field."),
         {{Tr::tr("Leader"), "+1"}, {Tr::tr("Elite"), "+1"}, {Tr::tr("Militia"), "−1"}}},
        {Tr::tr("Leaders"),
         Tr::tr("One within %1 of friends who took losses, or with a unit in melee, is wounded on a 6.")
             .arg(inchesText(hex * brigadiersReach))},
        {Tr::tr("Credit"),
         Tr::tr("After Hearts of Tin by Ross Mac (2011), with Sandtable’s rulings where it is silent.")},
    };
}

std::function<std::vector<Table>()> HeartsOfTin::chooseTables(Form & /*form*/) const
{
    return [] {
        Table table{Tr::tr("Hits by a die"),
                    Tr::tr("Roll across, modifier down"),
                    {{"", "1", "2", "3", "4", "5", "6"}}};
        for (int modifier = 2; modifier >= -3; --modifier) {
            QStringList &row = table.rows.emplace_back(signedText(modifier) + "   ");
            for (int face = 1; face <= 6; ++face)
                row << QString::number(hitsFor(face + modifier));
        }
        return std::vector{table};
    };
}

} // namespace sandtable::tin
