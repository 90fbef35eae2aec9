#include "widgets/print/printer.h"

#include "core/base/tr.h"
#include "widgets/print/output.h"

#include <QPrinter>
#include <QSettings>
#include <QUrl>

namespace sandtable {

namespace {

QPrinter::DuplexMode duplexModeFor(const PrintRequest &request)
{
    if (!request.isTwoSided() || request.duplex.method != Duplex::Method::Printer)
        return QPrinter::DuplexNone;
    return request.duplex.flip == Duplex::Flip::LongEdge ? QPrinter::DuplexLongSide
                                                         : QPrinter::DuplexShortSide;
}

QString readBackDuplex(QPrinter &printer, PrintRequest &request)
{
    // A file has no duplex, and its pages keep the order that was asked for.
    if (!printer.outputFileName().isEmpty())
        return {};
    if (duplexModeFor(request) == QPrinter::DuplexNone) {
        // These sheets are to be cut up or fed again, so none may have another on its back.
        if (request.product != Product::Tables && request.product != Product::Roster)
            printer.setDuplex(QPrinter::DuplexNone);
        return {};
    }
    if (printer.duplex() == QPrinter::DuplexAuto)
        printer.setDuplex(duplexModeFor(request));
    if (printer.duplex() == duplexModeFor(request))
        return {};
    if (printer.duplex() == QPrinter::DuplexNone) {
        request.duplex.method = Duplex::Method::ByHand;
        return Tr::tr(
            "The printer will not turn the sheets, so the fronts are printed first, and then the backs.");
    }
    request.duplex.flip =
        printer.duplex() == QPrinter::DuplexShortSide ? Duplex::Flip::ShortEdge : Duplex::Flip::LongEdge;
    return Tr::tr("The printer flips on the other edge, so the backs are laid out for that.");
}

QString keyFor(const QString &printer)
{
    return "print/offsets/@" + QString::fromLatin1(QUrl::toPercentEncoding(printer));
}

} // namespace

void setPaper(QPrinter &printer, const PageSetup &page)
{
    const QPageLayout layout = layoutOf(page);
    printer.setFullPage(true);
    printer.setPageSize(layout.pageSize());
    printer.setPageOrientation(layout.orientation());
}

void setUp(QPrinter &printer, const PrintRequest &request)
{
    setPaper(printer, request.page);
    printer.setDuplex(duplexModeFor(request));
}

QStringList readBack(QPrinter &printer, PrintRequest &request)
{
    printer.setFullPage(true);
    const QPageLayout layout = printer.pageLayout();
    const QSizeF asked = request.page.size();
    const QSize size = layout.fullRectPoints().size();
    request.page.landscape = size.width() > size.height();
    request.page.paper = request.page.landscape ? size.transposed() : size;
    QStringList changes;
    if (request.page.size() != asked)
        changes << (request.page.landscape
                        ? Tr::tr("The printer has %1 in landscape, so the pages are laid out for that.")
                        : Tr::tr("The printer has %1, so the pages are laid out for that."))
                       .arg(paperName(request.page.paper));

    QPageLayout inPoints = layout;
    inPoints.setUnits(QPageLayout::Point);
    request.page.margins = request.page.margins | inPoints.minimumMargins();
    changes << readBackDuplex(printer, request);
    changes.removeAll({});
    return changes;
}

void loadOffset(const QString &printer, Duplex &duplex)
{
    const QPointF offset = QSettings().value(keyFor(printer)).toPointF();
    duplex.right = millimetres(offset.x());
    duplex.down = millimetres(offset.y());
}

void saveOffset(const QString &printer, const Duplex &duplex)
{
    QSettings().setValue(keyFor(printer), QPointF(duplex.right.units(), duplex.down.units()));
}

} // namespace sandtable
