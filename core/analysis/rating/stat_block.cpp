#include "core/analysis/rating/stat_block.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <array>

namespace sandtable::rating {

QString statBlockOf(const Creature &creature, const Rating &rating)
{
    QStringList parts = {Tr::tr("AC %1").arg(creature.armourClass),
                         Tr::tr("MV %1").arg(numberText(creature.move.units())),
                         Tr::tr("HD %1").arg(creature.hitDice.text().section(u' ', 0, 0))};
    if (creature.hitPoints)
        parts << Tr::tr("hp %1").arg(numberText(creature.hitPoints->units(), 0));
    QStringList damage = creature.damageText().split(u'/');
    if (damage.count(damage.front()) == damage.size())
        damage.resize(1);
    if (creature.attacks() > 0)
        parts << Tr::tr("Atk %1").arg(creature.attacks()) << Tr::tr("Dam %1").arg(damage.join(u'/'));
    if (creature.missile)
        parts << creature.missile->name + u' ' + creature.missile->damage.text();
    if (creature.regeneration > HitPoints() && !creature.abilities.contains("regenerat", Qt::CaseInsensitive))
        parts << Tr::tr("regenerates %1").arg(numberText(creature.regeneration.units()));
    if (!creature.abilities.isEmpty())
        parts << creature.abilities.simplified();
    QString text = parts.join(", ");
    if (rating.ehd)
        text += "; "
            + Tr::tr("EHD %1").arg(numberText(*rating.ehd, *rating.ehd < 1 ? 1 : 0)
                                   + (rating.atLeast ? "+" : ""));
    return QString("%1 (%2)").arg(creature.name, text);
}

QStringList problemsWith(const Creature &creature)
{
    using enum Special;
    const Monster monster = monsterOf(creature);
    const Dice points = creature.hitDice.roll();
    const double given = creature.hitPoints.value_or(creature.hitDice.mean()).units();
    const bool needsAHit =
        std::ranges::any_of(std::array{Poison, Paralysis, CharmTouch, EnergyDrain, StrengthDrain, BloodDrain,
                                       Grabbing, Constriction, Corrosion, Immolation, Multiheads},
                            [&](Special special) { return monster.has(special); });
    const std::optional<Weapon> &missile = creature.missile;
    const QStringList unknown = unknownKeywords(creature);
    const auto checks = std::to_array<std::pair<bool, QString>>({
        {!unknown.isEmpty(),
         Tr::tr("A rating does not know these abilities, and leaves them out: %1.").arg(unknown.join(", "))},
        {breathsOf(creature) > 1, Tr::tr("It has several breaths, and a rating uses only the first.")},
        {creature.armourClass > 10,
         Tr::tr("Its armour class is worse than no armour. Is it an ascending one?")},
        {creature.armourClass < -10, Tr::tr("Its armour class is better than −10.")},
        {given > points.most() && !monster.has(Npc),
         Tr::tr("It has more hit points than its hit dice could roll.")},
        {creature.move > listed(60), Tr::tr("It moves over 60″. Is that in feet?")},
        {needsAHit && creature.attacks() == 0,
         Tr::tr("An ability of its needs a hit, but it has no attack.")},
        {monster.has(Swallowing) && creature.attacks() < 2,
         Tr::tr("Swallowing needs two attacks, as the last never swallows.")},
        {monster.has(Multiheads) && creature.attacks() > 0 && creature.attacks() != creature.hitDice.dice,
         Tr::tr("With many heads, it should have an attack for each hit die.")},
        {monster.has(Regeneration) && monster.figureOf(Regeneration) >= given,
         Tr::tr("It regenerates all its hit points in a round.")},
        {missile && (missile->shortRange > missile->mediumRange || missile->mediumRange > missile->longRange),
         Tr::tr("The ranges of its missile are out of order.")},
    });
    QStringList problems;
    for (const auto &[holds, text] : checks) {
        if (holds)
            problems << text;
    }
    return problems;
}

} // namespace sandtable::rating
