#include "core/rules/d20/strength.h"

#include "core/model/disclosure.h"

namespace sandtable::d20 {

namespace {

void reportDamage(Edit &edit, const Unit &before, const Unit &after, HitPoints amount,
                  const QString &phraseKey)
{
    const DamageLevel level = Rulings(edit.battle()).damageLevel();
    const HitPoints shown = amount > HitPoints() ? amount : before.damage - after.damage;
    Phrase state = {
        "standing",
        {{"left", shownAmount(after.left(), level)}, {"total", amountPhrase(after.total(), level)}}};
    if (after.destroyed()) {
        state = {"destroyed"};
    } else if (isTurnedOver(after) != isTurnedOver(before)) {
        state.key = isTurnedOver(after) ? "halved" : "restored";
        state.facts["n"] = figuresOf(after);
    }
    // It cannot be said to lose more than it had.
    const Phrase phrase{amount > before.left() ? "overwhelmed" : phraseKey,
                        {{"unit", after.name}, {"damage", amountPhrase(shown, level)}, {"state", state}}};
    edit.announce(phrase, {after.id});
    const Phrase brief = state.key == u"halved"
        ? Phrase{"told-damaged-halved", {{"damage", amountPhrase(shown, level)}}}
        : phrase;
    tellOf(edit, after, {brief}, {{amount > HitPoints() ? "told-" + state.key : QString()}});
}

void changeDamage(Edit &edit, UnitId id, HitPoints amount, const QString &phraseKey)
{
    const Unit &before = *edit.battle().unit(id);
    Unit after = before;
    after.damage = std::clamp(before.damage + amount, {}, before.total());
    if (after.damage == before.damage)
        return;
    if (!after.destroyed() && isTurnedOver(after) != isTurnedOver(before)) {
        Activity &activity = after.act(edit.battle().round());
        activity.turnedOver = isTurnedOver(after);
        activity.testedMorale = false;
    }
    if (edit.isHeard())
        reportDamage(edit, before, after, amount, phraseKey);
    edit.put(std::move(after));
}

} // namespace

HitPoints halfOf(const Unit &unit)
{
    return unit.total() - unit.total() / 2;
}

bool isTurnedOver(const Unit &unit)
{
    return unit.damage >= halfOf(unit);
}

int figuresOf(const Unit &unit)
{
    if (unit.destroyed())
        return 0;
    return isTurnedOver(unit) ? (unit.heads() + 1) / 2 : unit.heads();
}

std::vector<Contingent> contingentsOf(const Unit &unit, int figures)
{
    std::vector<Contingent> contingents;
    for (const Creature &leader : unit.leaders) {
        if (std::ssize(contingents) < figures)
            contingents.push_back({&leader, leader.name, 1, leader.hitDice.mean()});
    }
    const int followers = figures - static_cast<int>(contingents.size());
    if (followers > 0 && unit.count > 0)
        contingents.insert(contingents.begin(), {&unit.creature, unit.name, followers, unit.hitPointsEach()});
    return contingents;
}

const Creature &mainCreature(const Unit &unit)
{
    return unit.count > 0 || unit.leaders.empty() ? unit.creature : unit.leaders.front();
}

const Weapon *missileOf(const Unit &unit)
{
    if (unit.count > 0 && unit.creature.missile)
        return &*unit.creature.missile;
    const Weapon *longest = nullptr;
    for (const Creature &leader : unit.leaders) {
        if (leader.missile && (!longest || leader.missile->longRange > longest->longRange))
            longest = &*leader.missile;
    }
    return longest;
}

HitPoints roundDamage(HitPoints exact, DamageLevel level)
{
    if (exact < hitDie || level == DamageLevel::Rolled)
        return exact;
    const HitPoints step = level == DamageLevel::HitDice ? hitDie : hitPoints(1);
    return step * ((exact + step / 2).raw() / step.raw());
}

HitPoints damageTo(const Unit &unit, HitPoints exact, DamageLevel level)
{
    const HitPoints rounded = roundDamage(exact, level);
    return exact >= unit.left() ? std::max(rounded, unit.left()) : rounded;
}

double shownAmount(HitPoints amount, DamageLevel level)
{
    const double count = level == DamageLevel::HitDice ? amount / hitDie : amount.units();
    if (level == DamageLevel::HitDice && count >= 1)
        return std::round(count);
    // Something that still stands never reads as zero.
    return count > 0 ? std::max(0.1, std::round(count * 10) / 10) : 0;
}

Phrase amountPhrase(HitPoints amount, DamageLevel level)
{
    return {level == DamageLevel::HitDice ? "hit-dice" : "hit-points",
            {{"amount", shownAmount(amount, level)}}};
}

void wound(Edit &edit, UnitId id, HitPoints amount)
{
    changeDamage(edit, id, amount, "damaged");
}

void heal(Edit &edit, UnitId id, HitPoints amount, const QString &phraseKey)
{
    edit.allowCrowding();
    changeDamage(edit, id, -amount, phraseKey);
}

} // namespace sandtable::d20
