#pragma once

#include "core/base/form.h"
#include "core/scale/scale.h"

namespace sandtable {

/// The part of a scale that every rulebook has.
void editGroundAndRatio(Form &form, Scale &scale);
void editScale(Form &form, Scale &scale);

/// One thing that a scale decides, in words.
struct ScaleEffect
{
    QString label;
    QString value;
};

/// What the scale makes of a round, an area, a range and a stack.
std::vector<ScaleEffect> effectsOf(const Scale &scale, Listed area = listed(4), Listed range = listed(12));

} // namespace sandtable
