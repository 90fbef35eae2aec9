#pragma once

#include "core/base/ticker.h"
#include "widgets/print/document.h"

#include <QPageLayout>

class QPagedPaintDevice;

namespace sandtable {

/// All of these are safe on any thread.

/// The whole sheet, with no margins, so that the device's origin is the paper's corner.
QPageLayout layoutOf(const PageSetup &page);
/// On a device whose page has that layout.
Status paintPages(QPagedPaintDevice &device, const std::vector<Document::Page> &pages, const Ticker &ticker);
QImage imageOf(const Document::Page &page, QSizeF size, double dotsPerInch);

/// A PDF is one file. SVG and PNG have a file for each page, numbered if there are several.
Result<QStringList> filesFor(const Document &document, const QString &path);
/// By the path's suffix. If it fails or is stopped, no file is made or changed.
Status saveDocument(const Document &document, const QString &path, const Ticker &ticker = neverStops);

} // namespace sandtable
