#include "core/rules/d20/wording.h"

#include "core/base/tr.h"

namespace sandtable::d20 {

QString weaponText(const Weapon &weapon)
{
    const QString text = weapon.name + u' ' + weapon.damage.text();
    const Dice large = weapon.damageAgainst(true);
    return large == weapon.damage ? text : Tr::tr("%1 (%2 large)").arg(text, large.text());
}

QString powerText(const Power &power)
{
    return power.uses ? Tr::tr("%1 ×%2").arg(power.spell, QString::number(*power.uses)) : power.spell;
}

} // namespace sandtable::d20
