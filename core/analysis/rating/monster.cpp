#include "core/analysis/rating/monster.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QHash>
#include <QRegularExpression>

#include <array>

namespace sandtable::rating {

namespace {

struct Keyword
{
    const char *name;
    Special special;
    int figure = 0; ///< If none is written.
};

constexpr auto keywords = std::to_array<Keyword>({
    {"Poison", Special::Poison},
    {"Paralysis", Special::Paralysis},
    {"Petrification", Special::Paralysis},
    {"CharmTouch", Special::CharmTouch},
    {"PetrifyingGaze", Special::Gaze},
    {"Charm", Special::Charm},
    {"Confusion", Special::Confusion},
    {"Fear", Special::Fear},
    {"RockHurling", Special::Hurling},
    {"AcidSpitting", Special::Hurling},
    {"TailSpikes", Special::Spikes},
    {"ConeOfCold", Special::ConeOfCold},
    {"WallOfFire", Special::WallOfFire},
    {"Whirlwind", Special::Whirlwind, 1},
    {"MindBlast", Special::MindBlast},
    {"SappingStrands", Special::Strands},
    {"Regeneration", Special::Regeneration, 1},
    {"EnergyDrain", Special::EnergyDrain, 1},
    {"StrengthDrain", Special::StrengthDrain},
    {"BloodDrain", Special::BloodDrain, 4},
    {"Grabbing", Special::Grabbing},
    {"Constriction", Special::Constriction},
    {"BrainConsumption", Special::BrainConsumption},
    {"Absorption", Special::Absorption},
    {"Swallowing", Special::Swallowing},
    {"Immolation", Special::Immolation},
    {"Corrosion", Special::Corrosion},
    {"SilverToHit", Special::SilverToHit},
    {"MagicToHit", Special::MagicToHit, 1},
    {"WeaponImmunity", Special::WeaponImmunity},
    {"DamageReduction", Special::DamageReduction},
    {"Invisibility", Special::Invisibility},
    {"Displacement", Special::Displacement},
    {"Phasing", Special::Phasing},
    {"Blinking", Special::Blinking},
    {"HitBonus", Special::HitBonus, 1},
    {"Berserking", Special::HitBonus, 2},
    {"Multiheads", Special::Multiheads},
    {"SummonTrees", Special::SummonTrees},
    {"SummonVermin", Special::SummonVermin},
    {"SporeCloud", Special::SporeCloud},
    {"NPC", Special::Npc},
    {"Dragon", Special::Dragon},
    {"Spells", Special::Spells},
});

struct BreathKeyword
{
    const char *name;
    int mostFoes;
};

constexpr auto breaths = std::to_array<BreathKeyword>({{"FireBreath", 14},
                                                       {"ColdBreath", 11},
                                                       {"PoisonBreath", 10},
                                                       {"LightningBreath", 5},
                                                       {"AcidBreath", 3},
                                                       {"PetrifyingBreath", 7}});

/// In the spelling of the lists above.
QString usualKey(const Ability &ability)
{
    static const QHash<QString, QString> spellings = {
        {"manyheads", "multiheads"},        {"voltbreath", "lightningbreath"},
        {"steambreath", "firebreath"},      {"acidspit", "acidspitting"},
        {"grappling", "grabbing"},          {"metaleating", "corrosion"},
        {"chopimmunity", "weaponimmunity"}, {"chopresistance", "damagereduction"},
        {"manyeyefunctions", "spells"},     {"paralyzation", "paralysis"},
        {"regenerates", "regeneration"}};
    return spellings.value(ability.key, ability.key);
}

/// Fighters cast nothing, use no fire, and neither hide nor run, so these change nothing.
bool isIdle(const QString &key)
{
    static const QStringList idle =
        QString("alertness alluringsong antimagic blankmind bravery camouflage capsizing cowardice creation "
                "darkness detection dimensiondoor disease "
                "dodgegiants fearlessness flight gaseousform gasform hopping illusion inkcloud jet keenears "
                "leaping light lightsensitivity lightweakness "
                "lycanthropy mindreading moralebonus mounts pikes polymorphism protectionfromevil rotting "
                "savebonus shotbonus shrieking spawn "
                "spellreflection splitting stealth swim swimming telepathy tracking undying ventriloquism "
                "weathercontrol webmove woodeating")
            .split(u' ');
    static const QRegularExpression element(
        "^(fire|cold|lightning|volt|acid|magic|spell)(immunity|resistance|vulnerability)$");
    return idle.contains(key) || element.match(key).hasMatch();
}

template <class List>
const auto *entryFor(const List &list, const QString &key)
{
    const auto found = std::ranges::find_if(list, [&](const auto &entry) {
        return key.compare(QLatin1String(entry.name), Qt::CaseInsensitive) == 0;
    });
    return found == list.end() ? nullptr : &*found;
}

/// Two keywords that do the same thing both count.
int figureWith(const Monster &monster, const Keyword &keyword, const Ability &ability)
{
    const int had = monster.figureOf(keyword.special);
    if (keyword.special == Special::Paralysis || keyword.special == Special::Hurling)
        return had + 1;
    return ability.figure.value_or(keyword.figure) + (keyword.special == Special::HitBonus ? had : 0);
}

Breath breathOf(const QString &key, int mostFoes, std::optional<int> figure)
{
    if (key == u"petrifyingbreath")
        return {Breath::Effect::Stone, mostFoes};
    if (!figure)
        return {Breath::Effect::HitPoints, mostFoes};
    const int dice = std::clamp(*figure, 1, limits::diceCount);
    if (key == u"poisonbreath")
        return {Breath::Effect::Death, dice};
    return {Breath::Effect::Dice, key == u"acidbreath" ? 1 : (dice * dice / 6) + 1, dice};
}

} // namespace

void Monster::give(Special special, int figure)
{
    specials.set(static_cast<std::size_t>(special));
    figures.at(static_cast<std::size_t>(special)) = std::clamp(figure, -limits::hitDice, limits::hitDice);
}

Monster monsterOf(const Creature &creature)
{
    Monster monster{creature.hitDice, 0, creature.armourClass};
    for (int i = 0; i < std::min(creature.attacks(), limits::listEntries); ++i)
        monster.attacks.push_back(
            creature.routine[static_cast<std::size_t>(i) % creature.routine.size()].damage);
    for (const Ability &ability : abilitiesOf(creature)) {
        const QString key = usualKey(ability);
        if (const Keyword *keyword = entryFor(keywords, key))
            monster.give(keyword->special, figureWith(monster, *keyword, ability));
        if (const BreathKeyword *breath = entryFor(breaths, key); breath && !monster.breath)
            monster.breath = breathOf(key, breath->mostFoes, ability.figure);
    }
    // These two fields are what a battle uses, so they stand in for the keywords.
    if (creature.regeneration > HitPoints())
        monster.give(Special::Regeneration, qRound(creature.regeneration.units()));
    if (creature.edge.toHit != 0)
        monster.give(Special::HitBonus, creature.edge.toHit);
    // A breath that deals its hit points is what makes a dragon, whatever it is called.
    if (monster.breath && monster.breath->effect == Breath::Effect::HitPoints)
        monster.give(Special::Dragon);
    // A dragon has its breath among its powers too.
    if (std::ssize(creature.powers) > (monster.breath ? 1 : 0))
        monster.give(Special::Spells);
    // An NPC is built as the fighters are, on their dice.
    if (const std::optional<HitPoints> &given = creature.hitPoints)
        monster.hitPoints = std::max(
            1,
            qRound((monster.has(Special::Npc) ? *given : creature.hitDice.onOtherDice(*given, 6)).units()));
    return monster;
}

std::size_t fingerprintOf(const Creature &creature)
{
    const HitDice &dice = creature.hitDice;
    std::size_t hash = qHashMulti(0, dice.dice, dice.bonus, dice.divisor, dice.sides,
                                  creature.hitPoints.value_or(HitPoints()).raw(), creature.armourClass,
                                  creature.routinesARound, creature.regeneration.raw(), creature.edge.toHit,
                                  creature.powers.size(), creature.abilities);
    for (const Weapon &weapon : creature.routine)
        hash = qHashMulti(hash, weapon.damage.count, weapon.damage.sides, weapon.damage.bonus);
    return hash;
}

QStringList unknownKeywords(const Creature &creature)
{
    QStringList names;
    for (const Ability &ability : abilitiesOf(creature)) {
        if (const QString key = usualKey(ability);
            !entryFor(keywords, key) && !entryFor(breaths, key) && !isIdle(key))
            names << ability.name;
    }
    return names;
}

int breathsOf(const Creature &creature)
{
    return static_cast<int>(std::ranges::count_if(abilitiesOf(creature), [](const Ability &ability) {
        return entryFor(breaths, usualKey(ability)) != nullptr;
    }));
}

QStringList activeKeywords()
{
    QStringList names;
    for (const Keyword &keyword : keywords)
        names << keyword.name;
    for (const BreathKeyword &breath : breaths)
        names << breath.name;
    names.sort();
    return names;
}

QString whyUndefined(const Monster &monster, int magicPercent)
{
    using enum Special;
    if (monster.has(Spells))
        return Tr::tr("it casts spells");
    if (monster.has(WeaponImmunity) || monster.figureOf(MagicToHit) > (magicPercent > 0 ? 1 : 0))
        return Tr::tr("first-level fighters can never hurt it");
    constexpr std::array byTouch = {Poison,        Paralysis,  CharmTouch,   EnergyDrain,
                                    StrengthDrain, BloodDrain, Constriction, BrainConsumption,
                                    Absorption,    Swallowing, Immolation};
    constexpr std::array fromAfar = {Gaze,         Charm,      Fear,      Hurling,   Spikes,
                                     ConeOfCold,   WallOfFire, Whirlwind, MindBlast, SummonTrees,
                                     SummonVermin, SporeCloud, Npc};
    const auto has = [&](Special special) { return monster.has(special); };
    const bool harms = std::ranges::any_of(
        monster.attacks, [&](Dice damage) { return damage.most() > 0 || std::ranges::any_of(byTouch, has); });
    return harms || monster.breath || std::ranges::any_of(fromAfar, has)
        ? QString()
        : Tr::tr("it can never hurt a fighter");
}

} // namespace sandtable::rating
