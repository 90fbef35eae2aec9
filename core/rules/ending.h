#pragma once

#include "core/rules/procedure.h"

namespace sandtable {

/// How a rulebook turns what is left of a unit back into heads.
using HeadCount = Survivors (*)(Edit &, const Unit &);

/// The last side with units that are neither gone nor beaten, if there is just one.
SideId lastSideStanding(const Battle &battle, bool (*isBeaten)(const Unit &));
SideId chooseVictor(Form &form, const Battle &battle, SideId proposed);

/// All who are left of a captured unit are prisoners.
void endBattle(Edit &edit, SideId victor, HeadCount count);
Preparation ending(SideId victor, HeadCount count, const QString &note);

} // namespace sandtable
