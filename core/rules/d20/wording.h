#pragma once

#include "core/model/creature.h"

#include <QStringList>

namespace sandtable::d20 {

/// Short texts that the unit's panel and its printed record share.

QString weaponText(const Weapon &weapon);
QString powerText(const Power &power);

} // namespace sandtable::d20
