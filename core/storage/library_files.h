#pragma once

#include "core/model/library.h"

namespace sandtable {

/// Reads the library from the program's resources, with its names in the user's language.
Library loadLibrary();

} // namespace sandtable
