#include "core/rules/d20/area_effect.h"

#include "core/base/tr.h"
#include "core/rules/conditions.h"
#include "core/rules/d20/morale.h"
#include "core/rules/d20/saving_throw.h"
#include "core/rules/d20/strength.h"

namespace sandtable::d20 {

namespace {

bool isOpenTo(const Area &area, const Unit &unit)
{
    const Spell &spell = area.spell;
    const bool sentFromIt =
        unit.id == area.caster && spell.range == Listed() && spell.damage && !spell.isRound();
    const bool reaches =
        area.altitude == Altitude::Both || (area.altitude == Altitude::Air) == unit.isFlying();
    if (!reaches || sentFromIt || (spell.maxHitDice && mainCreature(unit).hitDice.dice > *spell.maxHitDice))
        return false;
    return spell.affects == Affects::All || !area.side
        || (spell.affects == Affects::Friends) == (unit.side == area.side);
}

HitPoints rollEffect(Edit &edit, const Spell &spell, const Struck &struck)
{
    const Dice dice = spell.damage.value_or(Dice());
    if (dice.count == 0 || Rulings(edit.battle()).damageLevel() != DamageLevel::Rolled)
        return dice.mean();
    const int roll = edit.dice().total(dice, Tr::tr("damage by %1").arg(spell.name));
    edit.log({"damage-rolled", {{"dice", dice.text()}, {"roll", roll}}}, {struck.begin()->first});
    return hitPoints(std::max(roll, 0));
}

void strikeUnit(Edit &edit, const Spell &spell, const Unit &unit, int figures, HitPoints damage)
{
    if (!spell.damage && spell.save == SaveEffect::None && spell.repeats && spell.condition
        && unit.condition(spell.condition->key) && 2 * figures >= figuresOf(unit)) {
        // An aura that merely goes on is no news.
        edit.update(unit.id,
                    [&](Unit &bearer) { bearer.addCondition(*spell.condition, edit.battle().round()); });
        return;
    }
    edit.log({"area-struck", {{"unit", unit.name}, {"struck", figures}, {"figures", figuresOf(unit)}}},
             {unit.id});
    const int saved = spell.save == SaveEffect::None ? 0 : rollSaves(edit, unit, figures);
    HitPoints total = areaDamage(unit, figures - saved, damage);
    if (spell.save == SaveEffect::Half)
        total += areaDamage(unit, saved, damage / 2);
    wound(edit, unit.id, damageTo(unit, total, Rulings(edit.battle()).damageLevel()));
    if (!spell.condition || edit.battle().unit(unit.id)->destroyed())
        return;
    // A counter has a condition or has not, so it goes by the majority of its figures.
    if (2 * (figures - saved) >= figuresOf(unit))
        impose(edit, unit.id, *spell.condition);
    else
        edit.announce({"area-too-few", {{"unit", unit.name}, {"condition", spell.condition->name}}},
                      {unit.id});
}

} // namespace

Struck struckBy(const Battle &battle, const Area &area)
{
    constexpr double touching = 1e-6;
    Struck struck;
    if (!area.spell.damage && !area.spell.condition)
        return struck;
    const Region region = regionOf(area, battle);
    for (const Unit *unit : battle.around(bounds(region))) {
        const double share = coveredShare(outlineOf(unit->pose), region);
        if (share > touching && isOpenTo(area, *unit))
            struck[unit->id] = static_cast<int>(std::floor((figuresOf(*unit) * share) + 0.5 + touching));
    }
    return struck;
}

HitPoints areaDamage(const Unit &unit, int figures, HitPoints damage)
{
    // Leaders are as likely to be caught as anyone, so the loss is spread over who is there.
    HitPoints ifAllStruck;
    for (const Contingent &contingent : contingentsOf(unit, figuresOf(unit)))
        ifAllStruck += std::min(damage, contingent.hitPointsEach) * contingent.figures;
    return ifAllStruck.scaled(static_cast<double>(figures) / figuresOf(unit));
}

void strikeArea(Edit &edit, const Spell &spell, const Struck &struck, const Library &library)
{
    UnitIds victims;
    for (const auto &[id, figures] : struck) {
        if (figures > 0)
            victims.push_back(id);
    }
    if (victims.empty()) {
        if (spell.damage || spell.condition)
            edit.log({"area-empty"});
        return;
    }
    const HitPoints damage = rollEffect(edit, spell, struck);
    for (const Unit *unit : edit.battle().onTable(victims))
        strikeUnit(edit, spell, *unit, struck.at(unit->id), damage);
    checkMoraleOfTurned(edit, victims, library);
}

} // namespace sandtable::d20
