#pragma once

#include "core/model/edit.h"
#include "core/rules/rulebook.h"

namespace sandtable {

/// Runs an action in an edit of that battle, dresses the units that it touched, and checks the outcome.
/// After a refusal the caller must take the edit's change back.
Status adjudicate(const Action &action, Edit &edit, Battle &battle, const Rulebook &rulebook);

} // namespace sandtable
