#include "widgets/paint/table_painter.h"

#include "core/base/tr.h"
#include "widgets/paint/terrain_painter.h"
#include "widgets/theme.h"

#include <QPainter>
#include <QtMath>

namespace sandtable {

namespace {

constexpr int layersShown = 3;
constexpr double leastPixelsForTags = 22;

void paintGrid(Canvas &canvas, const TableView &view, QColor line)
{
    double step = view.gridSquare().units();
    if (step == 0)
        return;
    while (step * canvas.pixelsPerInch() < 10)
        step *= 2;
    const QRectF area = canvas.visible() & view.table();
    const QRect box = canvas.pixels(area).toRect();

    for (int i = qCeil(area.left() / step); i * step <= area.right(); ++i)
        canvas.painter().fillRect(qRound(canvas.pixel({i * step, 0}).x()), box.top(), 1, box.height(), line);
    for (int i = qCeil(area.top() / step); i * step <= area.bottom(); ++i)
        canvas.painter().fillRect(box.left(), qRound(canvas.pixel({0, i * step}).y()), box.width(), 1, line);
}

void paintGround(Canvas &canvas, const TableView &view)
{
    QPainter &painter = canvas.painter();
    const QRect window = canvas.window().toAlignedRect();
    const QRect table = (canvas.pixels(view.table()) & window).toRect();
    if (table != window)
        painter.fillRect(window, theme::surround);
    painter.fillRect(table, theme::ground);
    // A see-through grid is too slow for a frame that cannot wait, so there a solid one lies under the
    // terrain.
    if (canvas.isRough())
        paintGrid(canvas, view, theme::ground.darker(109));
    painter.save();
    painter.setClipRect(table);
    for (const Landform &landform : view.terrain())
        paintLandform(canvas, landform, view.terrain());
    painter.restore();
    if (!canvas.isRough())
        paintGrid(canvas, view, QColor(0x4a, 0x45, 0x28, 34));
}

} // namespace

void paintTags(Canvas &canvas, const CounterView &counter)
{
    const QPointF at = counter.pose.at.point();
    const bool over = counter.crowding == Load::State::Over;
    if (over)
        canvas.outline(counter.pose, theme::danger);
    if (canvas.pixelsPerInch() < leastPixelsForTags)
        return;
    if (counter.stackSize > 1)
        canvas.tag(QString::number(counter.stackSize), at + QPointF(0.46, -0.48), theme::panel);
    if (counter.crowding != Load::State::Normal)
        canvas.tag(over ? Tr::tr("crowded") : Tr::tr("tight"), at + QPointF(0, 0.56),
                   over ? theme::danger : theme::caution);
    if (counter.waiting)
        canvas.tag({}, at + QPointF(-0.44, -0.45), theme::caution);
}

void paintBoard(Canvas &canvas, const TableView &view, const std::set<UnitId> &lifted)
{
    paintGround(canvas, view);
    for (const AreaView &area : view.areas())
        canvas.area(area);
    const std::vector<const CounterView *> counters = view.countersIn(canvas.visible());
    for (const CounterView *counter : counters) {
        if (counter->depth >= layersShown)
            continue;
        // The lower counters of a stack peep out from under it.
        const Length shift = inches(0.07) * counter->depth;
        canvas.painter().setOpacity(lifted.contains(counter->id) ? 0.3 : 1);
        canvas.counter(counter->look,
                       {{counter->pose.at.x + shift, counter->pose.at.y + shift}, counter->pose.facing});
    }
    canvas.painter().setOpacity(1);
    for (const CounterView *counter : counters) {
        if (counter->depth == 0 && !lifted.contains(counter->id))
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

QImage renderTable(const TableView &view, QSize size)
{
    const QRectF shown = view.action().adjusted(-1.5, -1.5, 1.5, 1.5);
    const double pixels = std::min(size.width() / shown.width(), size.height() / shown.height());
    const QPointF shift = QPointF(size.width(), size.height()) / 2 - shown.center() * pixels;
    QImage image(size, QImage::Format_RGB32);
    QPainter painter(&image);
    Sprites sprites;
    Canvas canvas(painter, sprites, QTransform(pixels, 0, 0, pixels, shift.x(), shift.y()), image.rect());
    paintBoard(canvas, view);
    for (const AreaView &area : view.areas())
        canvas.areaLabel(area);
    canvas.scaleBar(view.scale());
    return image;
}

} // namespace sandtable
