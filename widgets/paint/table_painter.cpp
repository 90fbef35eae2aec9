#include "widgets/paint/table_painter.h"

#include "core/base/tr.h"
#include "widgets/paint/block_painter.h"
#include "widgets/paint/ground_painter.h"
#include "widgets/theme.h"

#include <QPainter>
#include <QtMath>

namespace sandtable {

namespace {

constexpr int layersShown = 3;
constexpr double leastPixelsForTags = 22;

} // namespace

void paintTags(Canvas &canvas, const CounterView &counter)
{
    const QPointF at = counter.pose.at.point();
    const bool over = counter.crowding == Load::State::Over;
    if (over)
        canvas.outline(counter.body(), theme::danger);
    if (counter.look.block.figures > 1) {
        paintBlockTags(canvas, counter);
        if (counter.stackSize > 1 && counter.depth == 0)
            canvas.tag(QString::number(counter.stackSize), bounds(outlineOf(counter.body())).topRight(),
                       theme::panel);
        return;
    }
    const double base = counter.look.block.base.units();
    if (canvas.pixelsPerInch() * base < leastPixelsForTags)
        return;
    if (counter.stackSize > 1 && counter.look.block.figures == 0)
        canvas.tag(QString::number(counter.stackSize), at + QPointF(0.46, -0.48), theme::panel);
    if (counter.crowding != Load::State::Normal)
        canvas.tag(over ? Tr::tr("crowded") : Tr::tr("tight"), at + QPointF(0, 0.6),
                   over ? theme::danger : theme::caution);
    if (counter.look.level != Level::Ground)
        canvas.tag(counter.look.level == Level::Flying ? Tr::tr("flying") : Tr::tr("on wall"),
                   at + QPointF(0, -0.6), counter.look.level == Level::Flying ? theme::chart : theme::text);
    if (counter.waiting && canvas.medium() == Canvas::Medium::Screen)
        canvas.tag({}, at + QPointF(-0.44, -0.45) * base, theme::caution);
}

void paintBoard(Canvas &canvas, const TableView &view, const Pyramid *picture, const std::set<UnitId> &lifted)
{
    paintGround(canvas, view, picture, view.areas());
    const std::vector<const CounterView *> counters = view.countersIn(canvas.visible());
    for (const CounterView *counter : counters) {
        const bool carried = lifted.contains(counter->id);
        if (counter->depth >= layersShown || (carried && view.ground().audience == Audience::Players))
            continue;
        // The lower counters of a stack peep out from under it.
        const Length shift = inches(0.07) * (counter->look.block.figures == 1 ? 0 : counter->depth);
        canvas.painter().setOpacity(carried ? 0.3 : 1);
        canvas.counter(counter->look,
                       {{counter->pose.at.x + shift, counter->pose.at.y + shift}, counter->pose.facing});
    }
    canvas.painter().setOpacity(1);
    for (const CounterView *counter : counters) {
        if ((counter->depth == 0 || counter->look.block.figures > 0) && !lifted.contains(counter->id))
            paintTags(canvas, *counter);
    }
}

void paintTrails(Canvas &canvas, const TableView &view)
{
    for (const auto &[id, counter] : view.counters()) {
        if (counter.depth > 0 || (counter.trail.empty() && counter.lastTrail.empty()))
            continue;
        const QColor colour(counter.look.colour);
        canvas.path(counter.lastTrail, colour, Qt::DotLine);
        canvas.path(counter.trail, colour);
    }
}

QRectF withMargin(const QRectF &action)
{
    return action.adjusted(-1.5, -1.5, 1.5, 1.5);
}

QTransform showing(const QRectF &area, QSizeF size)
{
    const double pixels = std::min(size.width() / area.width(), size.height() / area.height());
    const QPointF shift = QPointF(size.width(), size.height()) / 2 - area.center() * pixels;
    return {pixels, 0, 0, pixels, shift.x(), shift.y()};
}

QImage renderTable(const TableView &view, const Pyramid *picture, const QRectF &area, QSize size)
{
    QImage image(size, QImage::Format_RGB32);
    if (image.isNull())
        return image;
    QPainter painter(&image);
    Sprites sprites;
    Canvas canvas(painter, sprites, showing(area, size), image.rect());
    paintBoard(canvas, view, picture);
    for (const AreaView &each : view.areas())
        canvas.areaLabel(each);
    canvas.scaleBar(view.scale());
    return image;
}

} // namespace sandtable
