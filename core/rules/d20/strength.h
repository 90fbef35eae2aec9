#pragma once

#include "core/model/edit.h"
#include "core/rules/d20/rulings.h"

namespace sandtable::d20 {

/// The least damage that turns the counter over.
HitPoints halfOf(const Unit &unit);
bool isTurnedOver(const Unit &unit);
/// The figures that fight: all of them, or half once the counter has turned over.
int figuresOf(const Unit &unit);

/// Identical figures within a unit: its rank and file, or one leader.
struct Contingent
{
    const Creature *creature;
    QString name;
    int figures;
    HitPoints hitPointsEach;
};

/// Who the first `figures` of a unit are. Leaders stand in front.
std::vector<Contingent> contingentsOf(const Unit &unit, int figures);
/// Its rank and file, or in a party of heroes the first of them.
const Creature &mainCreature(const Unit &unit);
/// That of the rank and file, or else the leaders' longest in range. Null if nobody has.
const Weapon *missileOf(const Unit &unit);

/// Rounds an attack's total once, to the level of detail in use.
HitPoints roundDamage(HitPoints exact, DamageLevel level);
/// As roundDamage(), except that rounding never spares a unit that the exact total would destroy.
HitPoints damageTo(const Unit &unit, HitPoints exact, DamageLevel level);
/// In hit dice or hit points, as the level has it, to the precision that is shown.
double shownAmount(HitPoints amount, DamageLevel level);
Phrase amountPhrase(HitPoints amount, DamageLevel level);

/// These log the change, and any turn of the counter.
void wound(Edit &edit, UnitId id, HitPoints amount);
void heal(Edit &edit, UnitId id, HitPoints amount, const QString &phraseKey = "healed");

} // namespace sandtable::d20
