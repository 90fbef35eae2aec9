#include "widgets/paint/table_painter.h"

#include "core/base/tr.h"
#include "widgets/theme.h"

#include <QPainter>
#include <QRandomGenerator>

namespace sandtable {

namespace {

constexpr int layersShown = 3;
constexpr double leastPixelsForTags = 22;

/// Faint patches, a few inches across, so that the eye can follow a pan over open ground.
QImage groundPatches()
{
    constexpr int side = 64;
    QImage patches(side, side, QImage::Format_RGB32);
    QRandomGenerator random(1);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const int lush = random.bounded(-6, 7);
            patches.setPixel(x, y,
                             qRgb(theme::ground.red() - lush, theme::ground.green() - (lush / 2),
                                  theme::ground.blue() - lush));
        }
    }
    return patches;
}

void paintGround(Canvas &canvas, const TableView &view)
{
    static const QImage patches = groundPatches();
    QPainter &painter = canvas.painter();
    const QRectF table = canvas.pixels(view.table());
    if (!table.contains(canvas.window()))
        painter.fillRect(canvas.window(), theme::surround);
    QBrush brush(patches);
    const double patch = canvas.pixelsPerInch() * 2;
    brush.setTransform(QTransform(patch, 0, 0, patch, table.left(), table.top()));
    painter.fillRect((table & canvas.window()).toRect(), brush);
}

void paintGrid(Canvas &canvas, const TableView &view)
{
    double step = view.gridSquare().units();
    if (step == 0)
        return;
    while (step * canvas.pixelsPerInch() < 10)
        step *= 2;
    const QRectF area = canvas.visible() & view.table();
    const QRect box = canvas.pixels(area).toRect();
    const QColor line(0x4a, 0x45, 0x28, 46);
    for (int i = qCeil(area.left() / step); i * step <= area.right(); ++i)
        canvas.painter().fillRect(qRound(canvas.pixel({i * step, 0}).x()), box.top(), 1, box.height(), line);
    for (int i = qCeil(area.top() / step); i * step <= area.bottom(); ++i)
        canvas.painter().fillRect(box.left(), qRound(canvas.pixel({0, i * step}).y()), box.width(), 1, line);
}

void paintTag(Canvas &canvas, const QString &text, QPointF at, QColor plate, QColor ink)
{
    QPainter &painter = canvas.painter();
    const int size = qRound(std::clamp(canvas.pixelsPerInch() * 0.16, 8.0, 15.0));
    painter.setFont(theme::font(size, QFont::Bold));
    const double width =
        std::min(painter.fontMetrics().horizontalAdvance(text) + (size * 0.8), canvas.pixelsPerInch());
    QRectF box(0, 0, std::max(width, size * 1.35), size * 1.35);
    box.moveCenter(canvas.pixel(at));
    painter.setPen(QPen(QColor(0, 0, 0, 150), 1));
    painter.setBrush(plate);
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignCenter, text);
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
        paintTag(canvas, QString::number(counter.stackSize), at + QPointF(0.46, -0.48), theme::panel,
                 Qt::white);
    if (counter.crowding != Load::State::Normal)
        paintTag(canvas, over ? Tr::tr("crowded") : Tr::tr("tight"), at + QPointF(0, 0.53),
                 over ? theme::danger : theme::caution, over ? Qt::white : theme::well);
    if (counter.waiting) {
        const double radius = std::clamp(canvas.pixelsPerInch() * 0.07, 3.0, 6.0);
        canvas.painter().setPen(QPen(theme::ink, 1));
        canvas.painter().setBrush(theme::caution);
        canvas.painter().drawEllipse(canvas.pixel(at + QPointF(-0.44, -0.45)), radius, radius);
    }
}

void paintBoard(Canvas &canvas, const TableView &view, const std::set<UnitId> &lifted)
{
    paintGround(canvas, view);
    paintGrid(canvas, view);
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
