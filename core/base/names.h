#pragma once

#include <QString>

namespace sandtable {

/// A name from the built-in library, given in any of its languages, as it is in this one. Any other name is
/// left as it is. Files, rosters and scripts then mean the same to every user.
QString inThisLanguage(const QString &name);

} // namespace sandtable
