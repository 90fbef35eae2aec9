#include "core/base/tr.h"
#include "core/sheets/tiling.h"
#include "core/view/projection.h"
#include "widgets/paint/ground_painter.h"
#include "widgets/paint/table_painter.h"
#include "widgets/pictures/map_file.h"
#include "widgets/print/products.h"

namespace sandtable {

namespace {

/// The table is painted as if on a screen this fine, which sets the weight of its thinnest lines.
constexpr double pixelsPerPoint = 2;

struct Chart
{
    TableView view;
    SharedPyramid picture;
    bool withCounters;
    bool savesInk;

    /// `part` of the table, in inches, fills `place` on the page.
    void paint(Press &press, const QRectF &part, const QRectF &place) const;
    /// Where the whole table fits in the box.
    QRectF fittedIn(const QRectF &box) const
    {
        return showing(view.table(), box.size()).mapRect(view.table()).translated(box.topLeft());
    }
};

void Chart::paint(Press &press, const QRectF &part, const QRectF &place) const
{
    // Fog is only a cover, and so is the table's edge over a picture.
    const bool hasCover =
        view.ground().audience == Audience::Players && (view.ground().fog.isOn() || picture);
    press.within(place, hasCover, [&](Press &inner) {
        QPainter &painter = inner.painter();
        painter.translate(place.topLeft());
        painter.scale(1 / pixelsPerPoint, 1 / pixelsPerPoint);
        const QRectF window({}, place.size() * pixelsPerPoint);
        Canvas canvas(painter, inner.sprites(), showing(part, window.size()), window);
        canvas.setMedium(savesInk ? Canvas::Medium::BarePaper : Canvas::Medium::Paper);
        if (withCounters)
            paintBoard(canvas, view, picture.get());
        else
            paintGround(canvas, view, picture.get());
    });
    press.painter().setPen(QPen(Press::grey, 0.3));
    press.painter().setBrush(Qt::NoBrush);
    press.painter().drawRect(place);
}

QRectF inInches(const QRectF &pointsRect)
{
    return {pointsRect.topLeft() / pointsPerInch, pointsRect.size() / pointsPerInch};
}

QString tileName(int column, int row)
{
    return Grid().nameOf({column, row});
}

Document::Sheet indexSheet(const std::shared_ptr<const Chart> &chart, const Tiling &tiling,
                           const QRectF &body)
{
    const auto paint = [=](Press &press) {
        const QString how = Tr::tr("Lay the sheets out as shown. Trim the top and left of each to the edge "
                                   "of its map, and glue it over its neighbours, up to their dotted lines.");
        press.paragraph(how, body, {});
        const QRectF place =
            chart->fittedIn(body.adjusted(0, Press::heightOf(how, body.width(), {}) + 8, 0, 0));
        chart->paint(press, chart->view.table(), place);
        const double scale = place.width() / (chart->view.table().width() * pointsPerInch);
        for (int row = 0; row < tiling.rows(); ++row) {
            for (int column = 0; column < tiling.columns(); ++column) {
                const QRectF part = tiling.part(column, row);
                const QRectF box(place.topLeft() + part.topLeft() * scale, part.size() * scale);
                press.rules({{box.topLeft(), box.topRight()}, {box.topLeft(), box.bottomLeft()}}, 0.7);
                const double size = std::min(16.0, tiling.part(0, 0).width() * scale / 4);
                const QRectF label(box.topLeft() + QPointF(1, 1), QSizeF(size * 2, size * 1.3));
                press.painter().fillRect(label, Qt::white);
                press.line(tileName(column, row), label, {size, QFont::Bold}, Qt::AlignHCenter);
            }
        }
    };
    return {paint, {}, Tr::tr("Index")};
}

Document::Sheet tileSheet(const std::shared_ptr<const Chart> &chart, const Tiling &tiling, QPoint tile,
                          const QRectF &body)
{
    const QRectF part = tiling.part(tile.x(), tile.y());
    const QRectF place(body.topLeft(), part.size());
    QStringList label;
    std::vector<QLineF> joins;
    if (tile.x() + 1 < tiling.columns()) {
        const double x = place.left() + tiling.part(tile.x() + 1, 0).left() - part.left();
        joins.emplace_back(x, place.top(), x, place.bottom());
        label << Tr::tr("%1 to the right").arg(tileName(tile.x() + 1, tile.y()));
    }
    if (tile.y() + 1 < tiling.rows()) {
        const double y = place.top() + tiling.part(0, tile.y() + 1).top() - part.top();
        joins.emplace_back(place.left(), y, place.right(), y);
        label << Tr::tr("%1 below").arg(tileName(tile.x(), tile.y() + 1));
    }
    const auto paint = [=](Press &press) {
        chart->paint(press, inInches(part), place);
        press.rules(joins, 0.5, Qt::DotLine);
    };
    const QString name = tileName(tile.x(), tile.y());
    return {paint, {}, label.isEmpty() ? name : Tr::tr("%1 (%2)").arg(name, label.join(", "))};
}

} // namespace

Status addMap(Document &document, const PrintSource &source, const PrintRequest &request,
              SharedPyramid picture)
{
    const Setup &setup = source.battle().setup();
    const QRectF body = document.body();
    const Tiling tiling(setup.table().size() * pointsPerInch, body.size(), points(request.map.overlap));
    if (const Status status = checkPageCount(request.map.onOnePage ? 1 : tiling.count()); !status)
        return status;
    if (!picture) {
        const Result<SharedPyramid> decoded = pyramidOf(setup.backdrop);
        if (!decoded)
            return decoded.error();
        picture = *decoded;
    }
    const auto chart =
        std::make_shared<const Chart>(Chart{viewFor(request.audience, source.campaign.history()),
                                            std::move(picture), request.map.withCounters, request.savesInk});

    if (request.map.onOnePage) {
        const QRectF place = chart->fittedIn(body);
        const Ground inch = setup.scale.onGround(setup.width.scaled(pointsPerInch / place.width()));
        document.sheets.push_back(
            {[chart, place](Press &press) { chart->paint(press, chart->view.table(), place); },
             {},
             Tr::tr("1″ on this page = %1").arg(inch.text())});
        return {};
    }
    if (request.map.withIndex)
        document.sheets.push_back(indexSheet(chart, tiling, body));
    for (int row = 0; row < tiling.rows(); ++row) {
        for (int column = 0; column < tiling.columns(); ++column)
            document.sheets.push_back(tileSheet(chart, tiling, {column, row}, body));
    }
    document.summary =
        Tr::tr("At true size, %1 across and %2 down.").arg(tiling.columns()).arg(tiling.rows());
    return {};
}

} // namespace sandtable
