#include "core/analysis/rating/combatant.h"

#include <array>

namespace sandtable::rating {

namespace {

/// One chance of a plus for each level.
int rollPlus(QuickDice &dice, int level, int percent)
{
    int plus = 0;
    for (int i = 0; i < level; ++i)
        plus += dice.percent(percent) ? 1 : 0;
    return plus;
}

} // namespace

bool Combatant::saves(QuickDice &dice, Save save, int bonus) const
{
    static constexpr std::array<std::array<int, 4>, 4> needs = {
        {{12, 14, 15, 16}, {10, 12, 13, 14}, {8, 10, 10, 12}, {6, 8, 8, 10}}};
    const int roll = dice.die(20);
    return roll > 1
        && roll + bonus >= needs.at(static_cast<std::size_t>(std::clamp((level - 1) / 3, 0, 3)))
                               .at(static_cast<std::size_t>(save));
}

int rollAbility(QuickDice &dice)
{
    const int three = dice.below(216);
    return 3 + (three % 6) + (three / 6 % 6) + (three / 36);
}

Combatant rollFighter(QuickDice &dice, int level, Armour armour, int magicPercent)
{
    const int constitution = modifierOf(rollAbility(dice));
    int points = std::max(1, dice.die(6) + constitution) + 1 + (3 * std::max(0, level - 9));
    for (int each = 2; each <= std::min(level, 9); ++each)
        points += std::max(1, dice.die(8) + constitution);
    const int protection = 2 + (2 * static_cast<int>(armour));
    return {.hitPoints = points,
            .fullHitPoints = points,
            .armourClass = 8 - protection - modifierOf(rollAbility(dice)),
            .level = level,
            .strength = rollAbility(dice),
            .plus = rollPlus(dice, level, magicPercent),
            .armour = protection};
}

Combatant rollMonster(QuickDice &dice, const Monster &monster)
{
    const HitDice &hitDice = monster.hitDice;
    Combatant made{.armourClass = monster.armourClass, .level = hitDice.divisor > 1 ? 0 : hitDice.dice};
    if (monster.has(Special::Npc)) {
        constexpr int magicPercent = 5;
        made = rollFighter(dice, hitDice.dice, Armour::Plate, magicPercent);
        made.armourClass -= rollPlus(dice, 2 * made.level, magicPercent);
    } else if (monster.has(Special::Multiheads) || monster.has(Special::Dragon)) {
        made.hitPoints = hitDice.dice * (monster.has(Special::Multiheads) ? 6 : dice.die(6));
    } else {
        made.hitPoints = dice.total({hitDice.dice, 6, hitDice.bonus}) / hitDice.divisor;
    }
    made.hitPoints = made.fullHitPoints =
        std::max(1, monster.hitPoints > 0 ? monster.hitPoints : made.hitPoints);
    made.toHit = monster.figureOf(Special::HitBonus);
    made.breaths = monster.breath ? 3 : 0;
    made.kind = &monster;
    return made;
}

} // namespace sandtable::rating
