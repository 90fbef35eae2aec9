#include "core/base/tr.h"
#include "widgets/print/products.h"

#include <span>

namespace sandtable {

namespace {

/// One sheet's share of the pieces.
struct Batch
{
    std::shared_ptr<const std::vector<Piece>> all;
    std::span<const Piece> pieces;
    CounterLayout layout;
    bool savesInk;

    void paintFaces(Press &press, bool fronts, bool backs) const;

private:
    enum class Coat { Bleed, Card, Face };

    void paintCoat(Press &press, Coat coat, bool back) const;
};

void Batch::paintCoat(Press &press, Coat coat, bool back) const
{
    QPainter &painter = press.painter();
    const QTransform page = painter.transform();
    int place = 0;
    for (const Piece &piece : pieces) {
        const QRectF box = back ? layout.back(place) : layout.front(place);
        ++place;
        const double side = back && layout.backsAreUpsideDown() ? -box.width() : box.width();
        painter.setTransform(QTransform(side, 0, 0, side, box.center().x(), box.center().y()) * page);

        const CounterLook &look = back ? piece.back : piece.front;
        const CounterPainter::Inks inks =
            CounterPainter::inksOf(look, savesInk || piece.kind == Piece::Kind::Blank);
        if (coat != Coat::Face)
            CounterPainter::paintPrintedCard(painter, look, inks,
                                             coat == Coat::Bleed ? layout.bleed() / box.width() : 0);
        // A white card would have no edge to cut to, and no colour to know its side by.
        if (coat == Coat::Face && inks.card == Qt::white) {
            painter.setPen(QPen(inks.onCard, 0.012));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(QRectF(-0.47, -0.47, 0.94, 0.94), 0.05, 0.05);
        }
        if (coat == Coat::Face && piece.kind == Piece::Kind::Marker)
            press.counters().paintMarker(painter, look, inks);
        else if (coat == Coat::Face)
            press.counters().paintPrintedFace(painter, look, inks);
    }
    painter.setTransform(page);
}

/// Every bleed goes down before any card, so that where cuts are shared none runs on to a neighbour.
void Batch::paintFaces(Press &press, bool fronts, bool backs) const
{
    for (const Coat coat : {Coat::Bleed, Coat::Card, Coat::Face}) {
        if (fronts)
            paintCoat(press, coat, false);
        if (backs)
            paintCoat(press, coat, true);
    }
}

} // namespace

Status addCounters(Document &document, const PrintSource &source, const PrintRequest &request)
{
    const Result<CounterLayout> layout = CounterLayout::make(request.page, request.duplex, request.cutting);
    if (!layout)
        return layout.error();
    Result<std::vector<Piece>> pieces = piecesFor(source, request.muster, request.pieces, request.audience);
    if (!pieces)
        return pieces.error();

    const auto all = std::make_shared<const std::vector<Piece>>(std::move(*pieces));
    const auto perSheet = static_cast<std::size_t>(layout->perSheet());
    const bool folds = request.duplex.method == Duplex::Method::FoldOver;
    for (std::size_t first = 0; first < all->size(); first += perSheet) {
        const Batch batch{all, std::span(*all).subspan(first, std::min(perSheet, all->size() - first)),
                          *layout, request.savesInk};
        Document::Sheet &sheet = document.sheets.emplace_back();
        sheet.front = [batch, folds](Press &press) {
            const auto count = static_cast<int>(batch.pieces.size());
            batch.paintFaces(press, true, folds);
            press.rules(batch.layout.cutMarks(count), 0.3);
            press.rules(batch.layout.foldMarks(count), 0.5, Qt::DotLine);
        };
        if (request.duplex.hasBackPages())
            sheet.back = [batch](Press &press) { batch.paintFaces(press, false, true); };
    }
    document.summary = Tr::tr("%n counter(s).", nullptr, static_cast<int>(all->size()));
    return {};
}

} // namespace sandtable
