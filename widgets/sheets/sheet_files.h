#pragma once

#include "core/storage/columns.h"
#include "core/storage/listings.h"
#include "widgets/game.h"

class QWidget;

namespace sandtable {

void browseForSheet(Game &game, SheetKind kind, QWidget *parent);
/// Of a file or of pasted cells. With no kind, its headings decide.
void previewSheet(Game &game, const QByteArray &bytes, std::optional<SheetKind> kind, QWidget *parent);
void exportListing(const Game &game, Listing listing, QWidget *parent);

} // namespace sandtable
