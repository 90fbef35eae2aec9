#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/sheets/tiling.h"
#include "widgets/paint/canvas.h"
#include "widgets/print/products.h"

#include <QtMath>

namespace sandtable {

namespace {

constexpr double rulerWidth = 50;
constexpr double tab = 18; // By which the parts of a large one overlap.
constexpr double captionHeight = 11;
constexpr double rim = 1; // Room for the line round it.

/// A thing to cut out. It draws the part of itself that is asked for, from its own top left corner.
struct CutOut
{
    QString caption;
    QSizeF size;
    std::function<void(Press &, const QRectF &)> draw;
};

struct Part
{
    std::shared_ptr<const CutOut> whole;
    QRectF area;
    bool turned;
    QString caption;
    std::vector<QLineF> joins;

    /// With its caption.
    QSizeF room() const
    {
        return (turned ? area.size().transposed() : area.size()).grownBy({0, captionHeight, 0, 0});
    }
};

QColor tintOf(QColor colour, double strength)
{
    const auto mix = [strength](int value) { return qRound(255 - ((255 - value) * strength)); };
    return {mix(colour.red()), mix(colour.green()), mix(colour.blue())};
}

void paintTemplate(Press &press, const CardTemplate &card)
{
    const QPainterPath shape = QTransform::fromScale(pointsPerInch, pointsPerInch).map(shapeOf(card.region));
    const QRectF box = shape.boundingRect();
    press.painter().fillPath(shape, tintOf(card.colour, 0.16));
    press.painter().strokePath(shape, QPen(QColor(card.colour), 1));
    if (card.centre) {
        const QPointF at = *card.centre * pointsPerInch;
        press.rules({{at - QPointF(5, 0), at + QPointF(5, 0)}, {at - QPointF(0, 5), at + QPointF(0, 5)}},
                    0.5);
    }
    const double size = std::min({13.0, box.height() / 3.2, box.width() / 8});
    if (size < 4 || !card.region.hole.empty())
        return;
    // A cone is widest towards its end.
    const bool isCone = card.region.pieces.front().size() == 3;
    QRectF line(0, 0, box.width() * (isCone ? 0.48 : 0.8), size * 1.3);
    line.moveCenter(box.center()
                    + QPointF(isCone ? box.width() * 0.23 : 0, -size * (card.centre ? 1.3 : 0.55)));
    press.line(card.names.join(", "), line, {size, QFont::Bold}, Qt::AlignHCenter);
    press.line(card.size, line.translated(0, size * (card.centre ? 2.5 : 1.2)), {size * 0.8},
               Qt::AlignHCenter);
}

void paintRuler(Press &press, const CardRuler &ruler, const Scale &scale, const QRectF &part)
{
    const QRectF strip(0, 0, ruler.length.units() * pointsPerInch, rulerWidth);
    const QStringList bandNames = {Tr::tr("short"), Tr::tr("medium"), Tr::tr("long")};
    double start = 0;
    for (qsizetype i = 0; i < std::max<qsizetype>(std::ssize(ruler.bands), 1); ++i) {
        const double end = ruler.bands.empty()
            ? strip.width()
            : ruler.bands[static_cast<std::size_t>(i)].units() * pointsPerInch;
        const QRectF band(start, 0, end - start, rulerWidth);
        start = end;
        if (!ruler.bands.empty())
            press.painter().fillRect(band, tintOf(QColor(0x9c, 0x74, 0x30), 0.14 * static_cast<double>(i)));
        press.rules({{band.topRight(), band.bottomRight()}}, 1);
        if (const QRectF seen = band & part; seen.width() > 20)
            press.line(ruler.bands.empty() ? ruler.name : ruler.name + " · " + bandNames[i],
                       seen.adjusted(4, 0, -4, 0), {9, QFont::DemiBold}, Qt::AlignHCenter);
    }

    std::vector<QLineF> ticks = {{strip.topLeft(), strip.topRight()},
                                 {strip.bottomLeft(), strip.bottomRight()},
                                 {strip.topLeft(), strip.bottomLeft()}};
    const auto graduate = [&](double pitch, int parts, double y, double way,
                              const std::function<QString(int)> &name) {
        for (int i = std::max(1, qFloor(part.left() * parts / pitch));
             i * pitch / parts <= std::min(part.right() + pitch, strip.width() + 0.01); ++i) {
            const double x = i * pitch / parts;
            ticks.emplace_back(x, y, x, y + (way * (i % parts == 0 ? 13 : 5)));
            if (i % parts == 0)
                press.line(name(i / parts), {x - 42, y + (way * 11) - 4, 40, 8}, {7}, Qt::AlignRight);
        }
    };
    const double units = roundNumberUpTo(scale.ground.count() * 1.4);
    const Distance step = sizeOf(scale.ground.unit).scaled(units);
    graduate(scale.onTable(step).units() * pointsPerInch, 5, 0, 1,
             [&](int i) { return Ground{step * i, scale.ground.unit}.exactText(); });
    graduate(pointsPerInch, 4, rulerWidth, -1, [](int i) { return inchesText(inches(i)); });
    press.rules(ticks, 0.5);
}

std::vector<CutOut> cutOutsFor(const PrintSource &source, const PrintRequest &request)
{
    std::vector<CutOut> all;
    for (const CardTemplate &card : templatesFor(source, request.cutOuts, request.audience))
        all.push_back({card.names.join(", ") + " · " + card.size, bounds(card.region).size() * pointsPerInch,
                       [card](Press &press, const QRectF &) { paintTemplate(press, card); }});
    for (const CardRuler &ruler : rulersFor(source, request.cutOuts, request.audience))
        all.push_back({ruler.name,
                       {ruler.length.units() * pointsPerInch, rulerWidth},
                       [ruler, scale = source.battle().scale()](Press &press, const QRectF &part) {
                           paintRuler(press, ruler, scale, part);
                       }});
    return all;
}

/// Whole if it fits either way round, and otherwise in as few parts as will.
Status split(CutOut cutOut, QSizeF room, std::vector<Part> &parts)
{
    const QSizeF most = room - QSizeF(0, captionHeight);
    const QSizeF size = cutOut.size + QSizeF(2 * rim, 2 * rim);
    const bool turned = Tiling(size, most.transposed(), tab).count() < Tiling(size, most, tab).count();
    const Tiling tiling(size, turned ? most.transposed() : most, tab);
    if (const Status status = checkPageCount(static_cast<double>(parts.size()) + tiling.count()); !status)
        return status;

    const auto whole = std::make_shared<const CutOut>(std::move(cutOut));
    for (int row = 0; row < tiling.rows(); ++row) {
        for (int column = 0; column < tiling.columns(); ++column) {
            const QRectF area = tiling.part(column, row).translated(-rim, -rim);
            Part &part = parts.emplace_back(Part{whole, area, turned, whole->caption, {}});
            if (tiling.count() > 1)
                part.caption.prepend(
                    Tr::tr("%1 of %2").arg((row * tiling.columns()) + column + 1).arg(tiling.count())
                    + " · ");
            if (column + 1 < tiling.columns())
                part.joins.emplace_back(area.topRight() - QPointF(tab, 0),
                                        area.bottomRight() - QPointF(tab, 0));
            if (row + 1 < tiling.rows())
                part.joins.emplace_back(area.bottomLeft() - QPointF(0, tab),
                                        area.bottomRight() - QPointF(0, tab));
        }
    }
    return {};
}

void paintPart(Press &press, const Part &part, QPointF corner)
{
    press.line(part.caption, {corner, QSizeF(std::max(part.room().width(), 40.0), captionHeight - 2)},
               {6.5, QFont::Normal, Press::grey});
    QPainter &painter = press.painter();
    painter.save();
    painter.translate(corner + QPointF(part.turned ? part.area.height() : 0, captionHeight));
    painter.rotate(part.turned ? 90 : 0);
    painter.translate(-part.area.topLeft());
    const auto draw = [&](Press &inner) { part.whole->draw(inner, part.area); };
    if (part.area.contains(QRectF({}, part.whole->size)))
        draw(press);
    else
        press.within(part.area, false, draw);
    press.rules(part.joins, 0.6, Qt::DotLine);
    painter.restore();
}

} // namespace

Status addCutOuts(Document &document, const PrintSource &source, const PrintRequest &request)
{
    const QRectF body = document.body();
    std::vector<Part> parts;
    for (CutOut &cutOut : cutOutsFor(source, request)) {
        if (const Status status = split(std::move(cutOut), body.size(), parts); !status)
            return status;
    }
    if (parts.empty())
        return Error{Tr::tr("With no template and no ruler there is nothing to print."), "spells"};

    std::vector<QSizeF> sizes(parts.size());
    std::ranges::transform(parts, sizes.begin(),
                           [](const Part &part) { return part.room().expandedTo({40, 0}); });
    const std::vector<Placing> placings = packed(sizes, body.size(), 8);
    std::map<int, std::vector<std::pair<Part, QPointF>>> pages;
    for (std::size_t i = 0; i < parts.size(); ++i)
        pages[placings[i].page].emplace_back(parts[i], body.topLeft() + placings[i].corner);
    for (const auto &[number, placed] : pages) {
        const auto paint = [contents = placed](Press &press) {
            for (const auto &[part, corner] : contents)
                paintPart(press, part, corner);
        };
        document.sheets.push_back({paint, {}, source.battle().scale().text()});
    }
    if (std::ranges::any_of(parts, [](const Part &part) { return !part.joins.empty(); }))
        document.summary = Tr::tr("One that is too large for the page is in parts: glue each over the last, "
                                  "up to the dotted line.");
    return {};
}

} // namespace sandtable
