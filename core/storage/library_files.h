#pragma once

#include "core/history/campaign.h"
#include "core/model/library.h"

namespace sandtable {

/// Reads the library from the program's resources, with its names in the user's language.
Library loadLibrary();

/// That rulebook's example battle, likewise.
Campaign loadExample(const QString &rules);

} // namespace sandtable
