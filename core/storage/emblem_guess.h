#pragma once

#include "core/model/library.h"

namespace sandtable {

/// For a creature that the bestiary lacks, from the last word of its name that suggests one. Empty if none
/// does.
QString guessEmblem(const QString &name, const Library &library);

} // namespace sandtable
