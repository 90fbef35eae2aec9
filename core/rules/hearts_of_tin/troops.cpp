#include "core/rules/hearts_of_tin/troops.h"

#include "core/base/tr.h"

#include <array>

namespace sandtable::tin {

namespace {

Pool poolOf(const Unit &unit, int full)
{
    return {unit.total(), full};
}

Firearm firearmOf(const Creature &creature)
{
    if (armOf(creature) == Arm::Artillery)
        return Firearm::Cannon;
    return creature.traits.option("firearm", firearms(), creature.missile ? Firearm::Musket : Firearm::None);
}

Formation usualFormation(const Creature &creature)
{
    return creature.traits.option("formation", formations(), Formation::Line);
}

} // namespace

Words arms()
{
    static constexpr auto words =
        std::to_array<Word>({{"infantry", QT_TRANSLATE_NOOP("Sandtable", "Infantry")},
                             {"cavalry", QT_TRANSLATE_NOOP("Sandtable", "Cavalry")},
                             {"artillery", QT_TRANSLATE_NOOP("Sandtable", "Artillery")},
                             {"brigadier", QT_TRANSLATE_NOOP("Sandtable", "Brigadier")},
                             {"general", QT_TRANSLATE_NOOP("Sandtable", "General")}});
    return words;
}

Words firearms()
{
    static constexpr auto words = std::to_array<Word>({{"none", QT_TRANSLATE_NOOP("Sandtable", "None")},
                                                       {"musket", QT_TRANSLATE_NOOP("Sandtable", "Musket")},
                                                       {"rifle", QT_TRANSLATE_NOOP("Sandtable", "Rifle")},
                                                       {"cannon", QT_TRANSLATE_NOOP("Sandtable", "Cannon")}});
    return words;
}

Words qualities()
{
    static constexpr auto words = std::to_array<Word>({{"militia", QT_TRANSLATE_NOOP("Sandtable", "Militia")},
                                                       {"regular", QT_TRANSLATE_NOOP("Sandtable", "Regular")},
                                                       {"elite", QT_TRANSLATE_NOOP("Sandtable", "Elite")}});
    return words;
}

Words formations()
{
    static constexpr auto words =
        std::to_array<Word>({{"line", QT_TRANSLATE_NOOP("Sandtable", "Line")},
                             {"column", QT_TRANSLATE_NOOP("Sandtable", "Column")},
                             {"square", QT_TRANSLATE_NOOP("Sandtable", "Square")},
                             {"skirmish", QT_TRANSLATE_NOOP("Sandtable", "Skirmishing")},
                             {"limbered", QT_TRANSLATE_NOOP("Sandtable", "Limbered")},
                             {"dismounted", QT_TRANSLATE_NOOP("Sandtable", "Dismounted")}});
    return words;
}

Arm armOf(const Creature &creature)
{
    Arm guess = Arm::Infantry;
    if (creature.isHero())
        guess = Arm::Brigadier;
    else if (creature.large && creature.calling != Calling::Monster)
        guess = creature.lone && creature.missile ? Arm::Artillery : Arm::Cavalry;
    return creature.traits.option("arm", arms(), guess);
}

bool isLeader(const Unit &unit)
{
    return unit.count == 0 || armOf(unit.creature) >= Arm::Brigadier;
}

std::vector<Formation> formationsOf(Arm arm)
{
    using enum Formation;
    if (arm == Arm::Infantry)
        return {Line, Column, Square, Skirmish};
    if (arm == Arm::Cavalry)
        return {Line, Column, Dismounted};
    return arm == Arm::Artillery ? std::vector{Line, Limbered} : std::vector{Line};
}

Troops::Troops(const Scale &scale, const Unit &unit)
    : arm(unit.count == 0 ? std::max(armOf(unit.creature), Arm::Brigadier) : armOf(unit.creature))
    , firearm(firearmOf(unit.creature))
    , quality(unit.creature.traits.option("quality", qualities(), Quality::Regular))
    , formation(unit.traits.option("formation", formations(), usualFormation(unit.creature)))
    , full(isLeader() ? 1 : figuresFor(unit.heads(), scale))
{
    if (formation != Formation::Line && !std::ranges::contains(formationsOf(arm), formation))
        formation = Formation::Line;
    const Pool pool = poolOf(unit, full);
    figures = full - pool.lostTo(unit.damage);
    casualties = std::max(0, pool.lostTo(unit.damage) - pool.lostTo(unit.writtenOff));
}

int Troops::range() const
{
    constexpr std::array ranges = {0, 2, 4, 8};
    return isLeader() || isMounted() || formation == Formation::Limbered
        ? 0
        : ranges.at(static_cast<std::size_t>(firearm));
}

QString formationText(const Troops &troops)
{
    return troops.arm == Arm::Artillery && troops.formation == Formation::Line
        ? Tr::tr("Unlimbered")
        : Tr::tr(wordFor(formations(), troops.formation).label);
}

bool isBroken(const Unit &unit)
{
    return !unit.conditions.empty() && unit.condition(QStringLiteral("broken"));
}

bool isWounded(const Unit &unit)
{
    return !unit.conditions.empty() && unit.condition(QStringLiteral("wounded"));
}

Condition brokenCondition()
{
    return {.key = "broken", .name = Tr::tr("Broken"), .mark = Tr::tr("Broken"), .helpless = true};
}

/// It lasts through the turn after the one in which he was hit.
Condition woundedCondition()
{
    return {.key = "wounded", .name = Tr::tr("Wounded"), .mark = "†", .helpless = true, .rounds = 2};
}

void removeFigures(Edit &edit, const Unit &unit, int lost)
{
    const Troops before(edit.battle().scale(), unit);
    const int left = std::clamp(before.figures - lost, 0, before.full);
    if (left == before.figures) {
        edit.announce({"unhurt", {{"unit", unit.name}}}, {unit.id});
        return;
    }
    reportLosses(edit, unit, before.figures, left);
    edit.update(unit.id, [&](Unit &hit) {
        hit.damage = poolOf(hit, before.full).damageFor(before.full - left);
        if (lost > 0)
            hit.act(edit.battle().round()).traits.mark("hurt");
    });
}

void writeOff(Edit &edit, UnitId id)
{
    edit.update(id, [](Unit &unit) { unit.writtenOff = unit.damage; });
}

Survivors survivorsOf(Edit &edit, const Unit &unit)
{
    const Troops troops(edit.battle().scale(), unit);
    Survivors survivors{.unit = unit.id, .figures = headsLeft(unit.count, troops.figures, troops.full)};
    const double hurt = troops.isLeader() || unit.destroyed() ? unit.damage / unit.total() : 0;
    survivors.healthPercent = unit.destroyed() ? 100 : std::max(1, qRound(100 * (1 - hurt)));
    for (const Creature &leader : unit.leaders)
        survivors.leaders.push_back({leader.name, leader.ownHitPoints().scaled(hurt), leader.ownHitPoints()});
    return survivors;
}

} // namespace sandtable::tin
