#pragma once

#include "core/model/edit.h"

namespace sandtable {

/// What the players may know. Their picture and their log both follow from these alone.

Disclosure disclosureOf(const Battle &battle, const Unit &unit);
/// Neither hidden, in reserve nor in fog.
bool isSeen(const Battle &battle, const Unit &unit);
Units seenAmong(const Battle &battle, Units units);
/// Seen, with its statistics.
bool isOpen(const Battle &battle, const Unit &unit);
/// It is not for the DM only, and some of it is clear of fog.
bool isInView(const Battle &battle, const Area &area);
/// One that has yet to strike is seen only if its caster is open.
bool isSeen(const Battle &battle, const Area &area);
/// A counter that the players do not see, or fog, is at that place.
bool isSecretPlace(const Battle &battle, QPointF place);

/// Unless it is their own it has no number, as a gap in the numbers would give a hidden counter away.
QString knownName(const Battle &battle, const Unit &unit);
QString knownNames(const Battle &battle, const Units &units);
/// Its name if they can see any unit of it and know what that is.
QString knownName(const Battle &battle, SideId side);

/// Tells `open` of a unit that is open, `guarded` of one that is only seen, and otherwise nothing.
/// Either may be empty. The fact `unit` is filled in.
void tellOf(Edit &edit, const Unit &unit, Tiding open, Tiding guarded = {});

/// Tells of those among them that can now be seen.
void tellOfArrival(Edit &edit, const UnitIds &ids);

} // namespace sandtable
