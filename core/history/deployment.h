#pragma once

#include "core/model/edit.h"

namespace sandtable {

/// A unit from a roster or a standing army, which may not say where it stands or which way it faces.
struct Recruit
{
    Unit unit;
    bool placed = false;
    bool faced = false;
};

/// Draws up the rest by sides, facing each other, and enlarges the table to hold everyone.
void deploy(Edit &edit, std::vector<Recruit> recruits);

/// The battle's side of that name. If it has none, `wanted` is added.
SideId sideFor(Edit &edit, Side wanted);

} // namespace sandtable
