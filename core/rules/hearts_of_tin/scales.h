#pragma once

#include "core/model/battle.h"
#include "core/scale/scale_form.h"

namespace sandtable::tin {

/// A hex of 50, 100 or 200 yards, with the figure ratio that goes with it.
void setYardsToAHex(Setup &setup, double yards);
void editHexScale(Form &form, Setup &setup);
std::vector<ScaleEffect> hexScaleEffects(const Setup &setup);

} // namespace sandtable::tin
