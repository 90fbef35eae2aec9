#pragma once

#include "core/base/form.h"

#include <QMarginsF>
#include <QRectF>

namespace sandtable {

/// Pages are laid out in points, from their top left corner.
constexpr double pointsPerInch = 72;

constexpr double points(PaperLength length)
{
    return length.units() * pointsPerInch / 25.4;
}

/// Letter where that is the custom, and otherwise A4.
QSize usualPaper();

struct PageSetup
{
    /// Upright, in whole points, as a PDF or a printer has it. So A4 is 209.9 mm wide.
    QSize paper = usualPaper();
    bool landscape = false;
    QMarginsF margins = QMarginsF(1, 1, 1, 1) * points(millimetres(10));

    QSizeF size() const { return landscape ? paper.transposed() : paper; }
    QRectF printable() const { return QRectF({}, size()) - margins; }
};

/// Every page has a caption and a check bar along the foot of its printable area.
QRectF footerOf(const QRectF &printable);
QRectF bodyOf(const QRectF &printable);

QString paperName(QSize paper);
/// Such as 5/8″, 1 in or 20 mm.
Result<PaperLength> parsePaperLength(const QString &text);
void editPaper(Form &form, PageSetup &page);
void editMargins(Form &form, PageSetup &page);
/// Refuses margins that leave no room.
Status checkRoom(const QRectF &printable);
Status checkPageCount(double pages);

} // namespace sandtable
