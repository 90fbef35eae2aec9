#include "widgets/sheets/sheet_files.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/storage/files.h"
#include "widgets/controls.h"
#include "widgets/dialogs/file_dialogs.h"
#include "widgets/sheets/import_dialog.h"

namespace sandtable {

void browseForSheet(Game &game, SheetKind kind, QWidget *parent)
{
    const QString title = kind == SheetKind::Roster ? Tr::tr("Import Roster") : Tr::tr("Import Bestiary");
    const QString path =
        askFileToOpen(parent, title, Tr::tr("Spreadsheet text (*.csv *.tsv *.txt);;All files (*)"));
    if (path.isEmpty())
        return;
    if (const Result<QByteArray> bytes = readFile(path, limits::rosterBytes))
        previewSheet(game, *bytes, kind, parent);
    else
        showMessage(parent, title, bytes.error().message);
}

void previewSheet(Game &game, const QByteArray &bytes, std::optional<SheetKind> kind, QWidget *parent)
{
    Result<Sheet> sheet = parseSheet(bytes, [](const QStringList &cells) {
        return isHeader(cells, SheetKind::Roster) || isHeader(cells, SheetKind::Bestiary);
    });
    // With no headings that it knows, the DM can still say what each column is.
    if (sheet && sheet->header.cells.isEmpty())
        sheet = parseSheet(bytes, [](const QStringList &cells) { return cells.size() > 1; });
    if (sheet && sheet->header.cells.isEmpty())
        sheet = Error{Tr::tr("No row has two cells or more.")};
    if (!sheet) {
        showMessage(parent, Tr::tr("Cannot Import"), sheet.error().message);
        return;
    }
    const QStringList &headings = sheet->header.cells;
    const bool onlyCreatures =
        isHeader(headings, SheetKind::Bestiary) && !isHeader(headings, SheetKind::Roster);
    game.endReplay();
    (new ImportDialog(game, std::move(*sheet),
                      kind.value_or(onlyCreatures ? SheetKind::Bestiary : SheetKind::Roster), parent))
        ->open();
}

void exportListing(const Game &game, Listing listing, QWidget *parent)
{
    const QString title = Tr::tr("Export CSV");
    const QString name =
        game.battle().setup().name + u' ' + listingChoices().at(static_cast<std::size_t>(listing)).value;
    const QString path = askFileToSave(parent, title, Tr::tr("CSV (*.csv)"), name, "csv");
    if (const Status written = path.isEmpty() ? Status() : whilePainting([&, history = game.history()] {
            return writeFile(path, csvOf(rowsOf(listing, history)));
        });
        !written)
        showMessage(parent, title, written.error().message);
}

} // namespace sandtable
