#include "core/rules/book_of_war/figure.h"

#include "core/base/limits.h"
#include "core/base/names.h"
#include "core/base/tr.h"

#include <array>

namespace sandtable::war {

namespace {

constexpr int pikeInches = 180;

int pointsFor(HitPoints mean)
{
    return std::clamp(qRound(mean / hitPoints(3.5)), 1, mostHealth);
}

void convertArms(Figure &figure, const Creature &creature)
{
    HitPoints mean;
    for (const Weapon &weapon : creature.routine) {
        mean += weapon.damage.mean() / std::ssize(creature.routine);
        figure.pikes = figure.pikes || weapon.lengthInches >= pikeInches;
    }
    figure.dice = mean > HitPoints() ? std::min(creature.attacks(), mostDice) : 0;
    figure.damage = pointsFor(mean);
    if (const std::optional<Weapon> &missile = creature.missile) {
        const bool slings = inEnglish(missile->name) == u"Sling";
        figure.shots = slings ? 2 : static_cast<int>(std::ceil(missile->rate.units()));
        figure.range = inches(slings ? 18 : missile->longRange.units());
        figure.shotDamage = pointsFor(missile->damage.mean());
    }
}

/// False for one that these rules do not know.
bool takeAbility(Figure &figure, const Ability &ability)
{
    const int bonus = std::clamp(ability.figure.value_or(1), -limits::modifier, limits::modifier);
    if (ability.key == u"mounts")
        figure.mounted = true;
    else if (ability.key == u"pikes")
        figure.pikes = true;
    else if (ability.key == u"lightweakness")
        figure.hatesSun = true;
    else if (ability.key == u"moralebonus")
        figure.moraleBonus = bonus;
    else if (ability.key == u"shotbonus")
        figure.shotBonus = bonus;
    else
        return false;
    return true;
}

bool flagOr(const Traits &traits, const char *key, bool converted)
{
    return traits.has(key) ? traits.word(key) == u"yes" : converted;
}

} // namespace

Words alignments()
{
    static constexpr auto words = std::to_array<Word>({{"l", QT_TRANSLATE_NOOP("Sandtable", "Lawful")},
                                                       {"n", QT_TRANSLATE_NOOP("Sandtable", "Neutral")},
                                                       {"c", QT_TRANSLATE_NOOP("Sandtable", "Chaotic")}});
    return words;
}

int armourFor(int armourClass)
{
    constexpr std::array worstFor = {8, 5, 3, -1};
    return 3
        + static_cast<int>(std::ranges::count_if(worstFor, [&](int worst) { return armourClass <= worst; }));
}

Figure figureOf(const Creature &creature)
{
    const Traits &traits = creature.traits;
    const QString name = inEnglish(creature.name);
    const bool orc = name.startsWith(u"orc", Qt::CaseInsensitive);
    Figure figure{
        .armour = armourFor(creature.armourClass),
        .health = creature.lone ? std::max(1, (creature.hitDice.dice + 5) / 10) : creature.hitDice.dice,
        .move =
            inches(traits.has("pace") ? traits.number("pace", 0, 1000).value_or(0) : creature.move.units()),
        .alignment = traits.option("align", alignments(), Alignment::Neutral),
        .lone = creature.lone,
        .mounted = creature.large && !creature.lone && creature.calling != Calling::Monster,
        .hatesSun = orc || name.startsWith(u"goblin", Qt::CaseInsensitive)};
    convertArms(figure, creature);
    for (const Ability &ability : abilitiesOf(creature))
        takeAbility(figure, ability);
    figure.mounted = flagOr(traits, "mounted", figure.mounted);
    figure.pikes = flagOr(traits, "pikes", figure.pikes);
    figure.hatesSun = flagOr(traits, "hates_sun", figure.hatesSun);
    if (figure.mounted || figure.pikes)
        figure.dice = std::max(figure.dice, 2);
    if (creature.large || figure.mounted || orc)
        figure.baseQuarters = creature.large && (!figure.mounted || creature.size > men(4)) ? 6 : 4;

    figure.health = traits.number("health", 1, mostHealth).value_or(figure.health);
    figure.dice = traits.number("dice", 0, mostDice).value_or(figure.dice);
    figure.damage = traits.number("points", 0, mostHealth).value_or(figure.damage);
    figure.baseQuarters = traits.number("base", 1, 16).value_or(figure.baseQuarters);
    return figure;
}

Figure heroOf(Creature creature)
{
    if (!std::exchange(creature.lone, true))
        creature.traits.remove("health");
    return figureOf(creature);
}

Cost costOf(const Creature &creature)
{
    if (const std::optional<int> listed = creature.traits.number("cost", 0, limits::bonus))
        return {*listed};
    // The worth of a figure goes as the root of what it deals times what it can take. Light foot cost 4.
    const Figure figure = figureOf(creature);
    const double toughness = figure.health * 3 / std::max(0.5, 7.0 - figure.armour);
    const double accuracy = figure.lone ? 2 : std::min(2.0, 1 + (figure.health / 9.0));
    const double cost = 4 * std::sqrt(toughness * std::max(1, figure.dice * figure.damage) * accuracy);
    return {qRound(cost * (figure.mounted ? 1.25 : 1)
                   * (1 + (std::min(figure.shots, 2) * figure.range.units() / 36))),
            true};
}

QStringList unmodelledAbilities(const Creature &creature)
{
    QStringList names;
    Figure unused;
    for (const Ability &ability : abilitiesOf(creature)) {
        if (!takeAbility(unused, ability))
            names << ability.name;
    }
    return names;
}

} // namespace sandtable::war
