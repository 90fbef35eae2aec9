#include "widgets/print/document.h"

#include "core/base/tr.h"
#include "widgets/print/products.h"

namespace sandtable {

namespace {

QString titleOf(const PrintSource &source, const PrintRequest &request)
{
    QStringList parts = {source.battle().setup().name};
    if (request.product == Product::Alignment)
        return Tr::tr("Alignment page");
    if (request.product == Product::Bestiary)
        return Tr::tr("Bestiary");
    if (request.product != Product::Tables)
        parts << (request.audience == Audience::Dm ? Tr::tr("DM’s copy") : Tr::tr("players’ copy"));
    parts.removeAll({});
    return parts.join(" · ");
}

Status addSheets(Document &document, const PrintSource &source, const PrintRequest &request,
                 const SharedPyramid &picture)
{
    switch (request.product) {
    case Product::Counters:
        return addCounters(document, source, request);
    case Product::Map:
        return addMap(document, source, request, picture);
    case Product::Templates:
        return addCutOuts(document, source, request);
    case Product::Tables:
        return addTables(document, source, request);
    case Product::Roster:
        return addRecords(document, source, request);
    case Product::Report:
        return addReport(document, source, request, picture);
    case Product::Bestiary:
        return addStatBlocks(document, source, request);
    case Product::Alignment:
        break;
    }
    return addAlignment(document);
}

/// Gives every page its footer, and moves all of each back by the printer's offset.
void finishSheets(Document &document)
{
    const QRectF footer = footerOf(printableOnBothSides(document.page, document.duplex));
    const QRectF backFooter = behind(footer, document.page, document.duplex.flip);
    const QPointF offset = document.duplex.offset();
    for (std::size_t i = 0; i < document.sheets.size(); ++i) {
        Document::Sheet &sheet = document.sheets[i];
        QStringList parts = {sheet.label, Tr::tr("Sheet %1 of %2").arg(i + 1).arg(document.sheets.size()),
                             document.title};
        parts.removeAll({});
        const QString caption = parts.join(" · ");
        sheet.front = [footer, caption, body = std::move(sheet.front)](Press &press) {
            body(press);
            press.footer(footer, caption);
        };
        if (sheet.back)
            sheet.back = [backFooter, caption, offset, body = std::move(sheet.back)](Press &press) {
                press.painter().translate(offset);
                body(press);
                press.footer(backFooter, Tr::tr("Back · %1").arg(caption));
            };
    }
}

} // namespace

std::vector<Document::Page> Document::pages() const
{
    std::vector<Page> all;
    std::vector<Page> later;
    for (const Sheet &sheet : sheets) {
        all.push_back(sheet.front);
        if (sheet.back)
            (duplex.method == Duplex::Method::ByHand ? later : all).push_back(sheet.back);
    }
    if (duplex.backsReversed)
        std::ranges::reverse(later);
    all.append_range(later);
    return all;
}

Result<Document> compose(const PrintSource &source, const PrintRequest &request, const SharedPyramid &picture)
{
    Document document{titleOf(source, request), request.page};
    if (request.isTwoSided())
        document.duplex = request.duplex;
    Status status = checkRoom(printableOnBothSides(document.page, document.duplex));
    if (status)
        status = addSheets(document, source, request, picture);
    if (status)
        status = checkPageCount(static_cast<double>(document.sheets.size())
                                * (document.duplex.hasBackPages() ? 2 : 1));
    if (!status)
        return status.error();

    finishSheets(document);
    const auto count = static_cast<int>(document.sheets.size());
    QStringList parts = {document.summary,
                         Tr::tr("%n sheet(s) of %1.", nullptr, count).arg(paperName(request.page.paper)),
                         instructionsFor(document.duplex, count)};
    parts.removeAll({});
    document.summary = parts.join(u' ');
    return document;
}

} // namespace sandtable
