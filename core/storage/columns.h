#pragma once

#include "core/base/form.h"
#include "core/storage/sheet.h"

namespace sandtable {

enum class SheetKind { Roster, Bestiary };

/// What a column may stand for. The first choice, with no value, leaves it out.
Choices columnChoices(SheetKind kind);
bool isHeader(const QStringList &cells, SheetKind kind);
/// One of those values for each column. Whatever does not follow from its heading alone goes into `notices`.
QStringList guessColumns(const Sheet &sheet, SheetKind kind, const QString &rules, QStringList &notices);
/// The unit's field that a column fills, as armour class and move can each be given in several ways.
QString fieldOf(const QString &column);

} // namespace sandtable
