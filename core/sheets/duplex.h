#pragma once

#include "core/sheets/paper.h"

namespace sandtable {

/// How backs get behind fronts.
struct Duplex
{
    enum class Method { Printer, ByHand, FoldOver, FrontsOnly };
    enum class Flip { LongEdge, ShortEdge };

    Method method = Method::Printer;
    Flip flip = Flip::LongEdge;
    bool backsReversed = false; ///< By hand, for a printer that leaves the last sheet on top.
    PaperLength right = {}; ///< What the backs are moved by, as a back is read.
    PaperLength down = {};

    bool hasBackPages() const { return method == Method::Printer || method == Method::ByHand; }
    QPointF offset() const { return {points(right), points(down)}; }
};

/// The sheet turns over like a page of a book, rather than of a notepad.
bool flipsSideways(const PageSetup &page, Duplex::Flip flip);
/// The place on the back of the sheet that is behind that place on its front.
QRectF behind(const QRectF &front, const PageSetup &page, Duplex::Flip flip);
/// The part of the front that is within the margins, and has only such behind it.
QRectF printableOnBothSides(const PageSetup &page, const Duplex &duplex);

/// For an alignment page, `needsBacks` leaves out the methods that have none.
void editDuplex(Form &form, Duplex &duplex, bool needsBacks);
void editOffset(Form &form, Duplex &duplex);
/// What the DM has to do with the sheets.
QString instructionsFor(const Duplex &duplex, int sheets);

/// The part of that which comes between the fronts and the backs.
QString turningInstructions(const Duplex &duplex, int sheets);

} // namespace sandtable
