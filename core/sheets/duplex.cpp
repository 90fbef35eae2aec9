#include "core/sheets/duplex.h"

#include "core/base/tr.h"

namespace sandtable {

namespace {

QString edgeName(Duplex::Flip flip)
{
    return flip == Duplex::Flip::LongEdge ? Tr::tr("long edge") : Tr::tr("short edge");
}

} // namespace

bool flipsSideways(const PageSetup &page, Duplex::Flip flip)
{
    return (flip == Duplex::Flip::LongEdge) != page.landscape;
}

QRectF behind(const QRectF &front, const PageSetup &page, Duplex::Flip flip)
{
    if (flipsSideways(page, flip))
        return {QPointF(page.size().width() - front.right(), front.top()), front.size()};
    return {QPointF(front.left(), page.size().height() - front.bottom()), front.size()};
}

QRectF printableOnBothSides(const PageSetup &page, const Duplex &duplex)
{
    const QRectF front = page.printable();
    return duplex.hasBackPages() && front.isValid() ? front & behind(front, page, duplex.flip) : front;
}

void editDuplex(Form &form, Duplex &duplex, bool needsBacks)
{
    Choices methods = {{"duplex", Tr::tr("The printer turns it")},
                       {"by-hand", Tr::tr("Fronts, then backs")},
                       {"fold", Tr::tr("Fold and glue")},
                       {"none", Tr::tr("Fronts only")}};
    methods.resize(needsBacks ? 2 : methods.size());
    form.option("backs", Tr::tr("Backs"), duplex.method, methods);
    if (duplex.hasBackPages())
        form.option("flip", Tr::tr("Flip on the"), duplex.flip,
                    {{"long", Tr::tr("Long edge")}, {"short", Tr::tr("Short edge")}});
    if (duplex.method == Duplex::Method::ByHand && !needsBacks)
        form.flag("reverse", Tr::tr("Backs in reverse order"), duplex.backsReversed);
}

void editOffset(Form &form, Duplex &duplex)
{
    constexpr PaperLength most = millimetres(20);
    if (!duplex.hasBackPages())
        return;
    const QString hint = Tr::tr("The alignment page gives this number");
    form.amount("right", Tr::tr("Backs right (mm)"), duplex.right, -most, most).hint = hint;
    form.amount("down", Tr::tr("Backs down (mm)"), duplex.down, -most, most).hint = hint;
}

QString turningInstructions(const Duplex &duplex, int sheets)
{
    return Tr::tr(
               "Turn each sheet over on its %1, and put them back in the tray so that sheet %2 feeds first.")
        .arg(edgeName(duplex.flip), QString::number(duplex.backsReversed ? sheets : 1));
}

QString instructionsFor(const Duplex &duplex, int sheets)
{
    switch (duplex.method) {
    case Duplex::Method::Printer:
        return Tr::tr("Print on both sides, flipped on the %1, at 100%.").arg(edgeName(duplex.flip));
    case Duplex::Method::ByHand:
        return Tr::tr("Print the first %n page(s), at 100%. %1 Then print the rest.", nullptr, sheets)
            .arg(turningInstructions(duplex, sheets));
    case Duplex::Method::FoldOver:
        return Tr::tr("Print on one side, at 100%. Cut out each strip, fold it along the dotted marks, glue "
                      "it, and cut the counters apart.");
    case Duplex::Method::FrontsOnly:
        break;
    }
    return Tr::tr("Print on one side, at 100%.");
}

} // namespace sandtable
