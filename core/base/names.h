#pragma once

#include <QString>

namespace sandtable {

/// A name from the built-in library, given in any of its languages, as it is in this one. Any other name is
/// left as it is. Files, rosters and scripts then mean the same to every user.
QString inThisLanguage(const QString &name);

QString inEnglish(const QString &name);
/// In any letter case, and likewise in any language.
bool sameName(const QString &first, const QString &second);

bool isLibraryName(const QString &name);

} // namespace sandtable
