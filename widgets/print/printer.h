#pragma once

#include "core/sheets/print_request.h"

class QPrinter;

namespace sandtable {

void setPaper(QPrinter &printer, const PageSetup &page);
/// Gives the printer the request's paper, and its way of printing backs.
void setUp(QPrinter &printer, const PrintRequest &request);
/// A printer may refuse what it was given, and the DM may change it in the system's dialog. So the request
/// is changed to what the printer now has. Returns what was changed, in words.
QStringList readBack(QPrinter &printer, PrintRequest &request);

/// The offset of the backs is kept for each printer. Files count as a printer with no name.
void loadOffset(const QString &printer, Duplex &duplex);
void saveOffset(const QString &printer, const Duplex &duplex);

} // namespace sandtable
