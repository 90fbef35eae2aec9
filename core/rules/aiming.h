#pragma once

#include "core/rules/procedure.h"

/// Where a template goes. Every rulebook's template procedure takes these same inputs.
namespace sandtable {

struct Aim
{
    Position at;
    std::optional<Angle> direction = {}; ///< Without one, it points away from the caster.
    Path path = {};
};

/// Sets the inputs x, y, direction and path. Any figures typed as struck go, as they were for the old place.
Inputs withAim(Inputs inputs, const Aim &aim);
/// The input for the figures struck in one unit.
QString struckKey(UnitId id);
/// Reads those, and places the area. A spell with no range starts at its caster, and points at the aim.
void aimArea(Form &form, Area &area, const Battle &battle);
/// The line from the caster, with the distance and whether it is in range. None for a spell with no range.
std::optional<Sketch::Arrow> rangeArrow(const Area &area, const Battle &battle);

Action removeArea(AreaId id);

} // namespace sandtable
