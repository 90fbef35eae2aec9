#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/rules/d20/d20_rulebook.h"
#include "core/rules/d20/hit_table.h"
#include "core/rules/d20/phrases.h"
#include "core/rules/d20/strength.h"
#include "core/rules/d20/wording.h"
#include "core/scale/scale_form.h"

#include <QRegularExpression>

namespace sandtable::d20 {

namespace {

constexpr int mostTables = 200;
constexpr double mostBoxes = 150;

Result<std::vector<int>> parseCounts(const QString &text)
{
    static const QRegularExpression item(R"(^([0-9]{1,7})(?:[-–]([0-9]{1,7}))?$)");
    static const QRegularExpression dash(R"(\s*([-–])\s*)");
    static const QRegularExpression separators(R"([\s,;]+)");
    std::vector<int> counts;
    for (const QString &part : QString(text).replace(dash, "-").split(separators, Qt::SkipEmptyParts)) {
        const auto match = item.match(part);
        const int first = match.captured(1).toInt();
        const int last = match.hasCaptured(2) ? match.captured(2).toInt() : first;
        if (first < 1 || last < first || last > limits::figures)
            return Error{Tr::tr("“%1” is not a count from 1 to %2, or a range of them such as 3-9.")
                             .arg(part, QString::number(limits::figures))};
        for (int count = first; count <= last && std::ssize(counts) <= mostTables; ++count)
            counts.push_back(count);
    }
    if (std::ssize(counts) > mostTables)
        return Error{Tr::tr("That is over %1 tables.").arg(mostTables)};
    return counts;
}

/// The house rules' dialog has every figure under its heading already.
std::vector<Topic> rulingTopics(const Battle &battle)
{
    Form form;
    Setup setup = battle.setup();
    editRulings(form, setup);
    std::vector<Topic> topics;
    for (const Field &field : form.fields()) {
        if (field.section.isEmpty())
            continue;
        if (topics.empty() || topics.back().title != field.section)
            topics.push_back({field.section});
        topics.back().figures.emplace_back(field.label, QString(field.value).replace(u'-', u'−'));
    }
    return topics;
}

Topic scaleTopic(const Scale &scale)
{
    Topic topic{Tr::tr("Scale"), scale.text() + ". " + scale.areaReason()};
    for (const ScaleEffect &effect : effectsOf(scale, listed(4), listed(12)))
        topic.figures.emplace_back(effect.label, effect.value);
    return topic;
}

Topic missileTopic(const Scale &scale, const Library &library)
{
    Topic topic{Tr::tr("Ranges on the table"), Tr::tr("Short, medium and long, in inches.")};
    for (const Weapon &weapon : library.weapons) {
        QStringList ranges;
        for (const Listed range : {weapon.shortRange, weapon.mediumRange, weapon.longRange})
            ranges << numberText(scale.rangeOnTable(range).units(), 1);
        if (weapon.isMissile())
            topic.figures.emplace_back(weapon.name, ranges.join(" / "));
    }
    return topic;
}

QString statisticsText(const Creature &creature, const Rulings &rulings)
{
    QStringList parts = {Tr::tr("HD %1").arg(creature.hitDice.text()),
                         Tr::tr("THAC0 %1").arg(rulings.thac0(creature)),
                         Tr::tr("Save %1", "saving throw").arg(rulings.savingThrow(creature)),
                         Tr::tr("Morale %1").arg(creature.morale.value_or(rulings.number("morale")))};
    if (creature.edge.toHit != 0)
        parts << (creature.edge.name + u' ' + signedText(creature.edge.toHit)).trimmed();
    for (const Weapon &weapon : creature.routine)
        parts << weaponText(weapon);
    if (creature.routinesARound > 1)
        parts << Tr::tr("×%1 a round").arg(creature.routinesARound);
    if (creature.missile)
        parts << Tr::tr("%1, %2 a round")
                     .arg(weaponText(*creature.missile), numberText(creature.missile->rate.units()));
    if (creature.regeneration > HitPoints())
        parts << Tr::tr("regenerates %1").arg(numberText(creature.regeneration.units()));
    for (const Power &power : creature.powers)
        parts << powerText(power);
    return listText(parts);
}

QString damageRule(DamageLevel level)
{
    const QString turning = Tr::tr("At half its total lost, a counter turns over and has half its figures. "
                                   "At all of it, it is destroyed.");
    if (level == DamageLevel::HitDice)
        return Tr::tr("Hits × average damage ÷ 4.5, rounded once, is the hit dice lost. %1").arg(turning);
    return (level == DamageLevel::Average ? Tr::tr("Hits × average damage is the hit points lost. %1")
                                          : Tr::tr("Roll the damage of each hit. %1"))
        .arg(turning);
}

} // namespace

HitPoints D20Rulebook::damageOnBack(const Unit &unit) const
{
    return halfOf(unit);
}

UnitRecord D20Rulebook::record(const Battle &battle, const Unit &unit) const
{
    // Under a few dice, a box for each would be too coarse to show a wound.
    const DamageLevel level =
        unit.total() < hitDie * 4 ? DamageLevel::Average : Rulings(battle).damageLevel();
    HitPoints box = level == DamageLevel::HitDice ? hitDie : hitPoints(1);
    for (int step = 0; unit.total() / box > mostBoxes; ++step)
        box = box.scaled(step % 3 == 1 ? 2.5 : 2);
    const int boxes = std::max(1, qRound(unit.total() / box));
    QStringList lines = {summary(battle, unit).front()};
    if (unit.count > 0)
        lines << statisticsText(unit.creature, Rulings(battle));
    if (unit.ammunition)
        lines << Tr::tr("%n shot(s) each", nullptr, *unit.ammunition);
    for (const Creature &leader : unit.leaders)
        lines << Tr::tr("%1, %2 hp: %3")
                     .arg(leader.name, numberText(leader.ownHitPoints().units(), 0),
                          statisticsText(leader, Rulings(battle)));
    return {lines, boxes, std::min(qRound(unit.damage / box), boxes - 1), (boxes + 1) / 2,
            Tr::tr("A box is %1. Turn it over at the black bar.").arg(say(amountPhrase(box, level)))};
}

std::vector<Topic> D20Rulebook::reference(const Battle &battle, const Library &library) const
{
    QStringList round;
    for (const Phase &phase : phases(battle))
        round << say(phase.name);
    std::vector<Topic> topics = {
        scaleTopic(battle.scale()),
        {Tr::tr("A round"),
         round.join(", ")
             + Tr::tr(". Initiative is a d6 for each side. A tight stack moves at %1%. Counters within 1″ "
                      "are in melee, and a unit may charge once in ten rounds.")
                   .arg(battle.scale().tightMovePercent)},
        {Tr::tr("Hits"),
         Tr::tr("Count the figures that can strike: those along the edge in contact, or all who shoot. They "
                "need THAC0 − AC − bonuses. Roll one d20 for each attack of their routine, and read the "
                "table for that many attackers. A need of 1 always hits, 21 to 25 count as 20, and more "
                "never hits. A flank or rear has no shield. A fighter has an attack for each level against "
                "men-at-arms and creatures under 1 HD.")},
        {Tr::tr("Who strikes first"),
         Tr::tr("On closing, the longer weapon, or the defender on a tie. Once joined, the lower speed "
                "factor; dice decide if they are equal, or more than 5 apart.")},
        {Tr::tr("Damage"), damageRule(Rulings(battle).damageLevel())},
        {Tr::tr("Area effects"),
         Tr::tr("The figures struck are the share of the counter under the template. Each loses the lesser "
                "of the damage and its own hit points. A save halves the damage first.")},
        {Tr::tr("Morale"),
         Tr::tr("Roll 2d6 at or under the score, or flee until the same roll rallies the unit.")},
        {Tr::tr("After the battle"),
         Tr::tr("The share of hit dice left is the share of figures left, and of their hit points.")},
    };
    topics.append_range(rulingTopics(battle));
    topics.push_back(missileTopic(battle.scale(), library));
    topics.push_back({Tr::tr("Credit"),
                      Tr::tr("After the Mass Combat articles at Nagora’s Corner (2014), with Sandtable’s "
                             "rulings where they are silent.")});
    return topics;
}

std::function<std::vector<Table>()> D20Rulebook::chooseTables(Form &form) const
{
    const QString usual = "2-10, 12, 15, 20, 25, 30, 40, 50, 60, 100";
    std::vector<int> counts = *parseCounts(usual);
    form.parsed("attackers", Tr::tr("Hit tables for"), counts, usual, parseCounts).hint =
        Tr::tr("Counts of attackers, such as 3-9, 18, 250");
    return [counts] {
        std::vector<Table> tables;
        tables.reserve(counts.size());
        for (const int count : counts)
            tables.push_back(hitTable(count));
        return tables;
    };
}

} // namespace sandtable::d20
