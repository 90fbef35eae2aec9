#pragma once

#include "core/model/creature.h"

#include <QStringList>

namespace sandtable::d20 {

/// Short texts that the unit's panel and its printed record share.

/// A line breaks between the items, never within one.
QString listText(QStringList items);
QString weaponText(const Weapon &weapon);
QString powerText(const Power &power);

} // namespace sandtable::d20
