#include "core/base/tr.h"
#include "core/model/disclosure.h"
#include "widgets/print/products.h"

#include <QPainterPath>
#include <QtMath>

namespace sandtable {

namespace {

constexpr double gap = 8;
constexpr double padding = 7;
constexpr double pictureSide = 46;
constexpr double boxSide = 9.5;
constexpr double groupGap = 3; // After every five boxes.
constexpr qsizetype mostText = 1600;
const Press::Type detailType{7.5};

struct Record
{
    CounterLook look;
    QString side;
    QString details;
    UnitRecord track;
    QRectF place = {};
};

int boxesToARow(double width)
{
    return 5 * std::max(1, qFloor((width - (2 * padding) + groupGap) / ((5 * boxSide) + groupGap)));
}

double detailsWidth(double width)
{
    return width - pictureSide - (3 * padding);
}

double headHeight(const Record &record, double width)
{
    return std::max(pictureSide, 14 + Press::heightOf(record.details, detailsWidth(width), detailType));
}

double heightOf(const Record &record, double width)
{
    const int rows = (record.track.boxes + boxesToARow(width) - 1) / boxesToARow(width);
    return headHeight(record, width) + (rows * (boxSide + groupGap)) + (2 * padding) + 13;
}

void paintTrack(Press &press, const UnitRecord &track, QPointF corner, int perRow)
{
    QPainterPath boxes;
    std::vector<QLineF> crosses;
    std::vector<QLineF> bar;
    for (int i = 0; i < track.boxes; ++i) {
        const auto [row, column] = std::div(i, perRow);
        const QRectF box(corner
                             + QPointF((column * boxSide) + (std::div(column, 5).quot * groupGap),
                                       row * (boxSide + groupGap)),
                         QSizeF(boxSide, boxSide));
        boxes.addRect(box);
        if (i < track.crossed)
            crosses.insert(crosses.end(),
                           {{box.topLeft(), box.bottomRight()}, {box.topRight(), box.bottomLeft()}});
        if (i + 1 == track.turnsOverAt && track.boxes > 1)
            bar.emplace_back(box.topRight() - QPointF(0, 1.5), box.bottomRight() + QPointF(0, 1.5));
    }
    press.painter().strokePath(boxes, QPen(Press::grey, 0.5));
    press.rules(crosses, 0.7);
    press.rules(bar, 2.4);
}

void paintRecord(Press &press, const Record &record)
{
    QPainter &painter = press.painter();
    painter.setPen(QPen(Press::grey, 0.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(record.place, 4, 4);
    const QRectF inner = record.place.adjusted(padding, padding, -padding, -padding);

    painter.save();
    painter.translate(inner.topLeft() + QPointF(pictureSide, pictureSide) / 2);
    painter.scale(pictureSide, pictureSide);
    const CounterPainter::Inks inks = CounterPainter::inksOf(record.look);
    CounterPainter::paintPrintedCard(painter, record.look, inks, 0);
    press.counters().paintPrintedFace(painter, record.look, inks);
    painter.restore();

    const QRectF title(inner.left() + pictureSide + padding, inner.top(), detailsWidth(record.place.width()),
                       11);
    press.line(record.look.name, title.adjusted(0, 0, -title.width() * 0.32, 0), {10.5, QFont::Bold});
    press.line(record.side, title.adjusted(title.width() * 0.7, 0, 0, 0), {7.5, QFont::Normal, Press::grey},
               Qt::AlignRight);
    press.paragraph(record.details, title.translated(0, 14), detailType);
    paintTrack(press, record.track,
               inner.topLeft() + QPointF(0, headHeight(record, record.place.width()) + 6),
               boxesToARow(record.place.width()));
    press.line(record.track.legend, {inner.left(), inner.bottom() - 7, inner.width(), 7},
               {6.5, QFont::Normal, Press::grey});
}

Record recordOf(const History &history, const Unit &unit, Audience audience)
{
    const Battle &battle = history.battle();
    const UnitRecord track = history.rulebook().record(battle, unit);
    QStringList lines = track.lines;
    if (audience == Audience::Dm)
        lines << (unit.hidden ? Tr::tr("Hidden.") : QString()) << unit.notes.simplified()
              << unit.creature.notes.simplified();
    lines.removeAll({});
    const QString details = lines.join(u'\n');
    return {printedLook(history, unit, {}, audience), battle.side(unit.side)->name,
            details.size() > mostText ? details.left(mostText) + "…" : details, track};
}

} // namespace

Status addRecords(Document &document, const PrintSource &source, const PrintRequest &request)
{
    const QRectF body = document.body();
    const double columns = std::max(1.0, std::floor(body.width() / 235));
    const double width = ((body.width() + gap) / columns) - gap;
    std::vector<std::vector<Record>> pages;
    QPointF next = body.bottomRight();
    for (const History *history : battlesOf(request.muster, source)) {
        for (const Unit *unit : musteredIn(history->battle(), request.muster, source, request.audience)) {
            if (request.audience == Audience::Players && !isOpen(history->battle(), *unit))
                continue;
            Record record = recordOf(*history, *unit, request.audience);
            const double height = heightOf(record, width);
            if (height > body.height())
                return Error{Tr::tr("The record of %1 is too large for the page.").arg(unit->name), "paper"};
            if (next.y() + height > body.bottom())
                next = {next.x() + width + gap, body.top()};
            if (next.x() + width > body.right() + 0.01) {
                pages.emplace_back();
                next = body.topLeft();
            }
            record.place = {next, QSizeF(width, height)};
            next.ry() += height + gap;
            pages.back().push_back(std::move(record));
        }
    }
    if (pages.empty())
        return nobodyToPrint(request.muster, source, request.audience);
    for (std::vector<Record> &page : pages) {
        document.sheets.push_back({[records = std::move(page)](Press &press) {
            for (const Record &record : records)
                paintRecord(press, record);
        }});
    }
    return {};
}

} // namespace sandtable
