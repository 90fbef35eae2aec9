#pragma once

#include "core/base/result.h"

namespace sandtable::test {

/// Standard output, or for a failure standard error. There is no display to be had.
Result<QString> runProgram(const QString &arguments);

} // namespace sandtable::test
