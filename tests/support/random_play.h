#pragma once

#include "tests/support/skirmish.h"

#include <QRandomGenerator>

namespace sandtable::test {

/// Any of the things that a DM can do, with arguments that are often sensible and sometimes not.
Action randomAction(const Skirmish &skirmish, QRandomGenerator &random);

} // namespace sandtable::test
