#include "widgets/tools/sketch_painter.h"

#include "widgets/paint/table_painter.h"
#include "widgets/theme.h"

#include <ranges>

#include <QPainter>

namespace sandtable {

namespace {

constexpr std::size_t mostInDetail = 40;

void paintPatch(Canvas &canvas, const TableView &view, const Sketch::Patch &patch)
{
    using enum Sketch::Patch::Tone;
    const QPolygonF shape = canvas.pixels(patch.outline);
    const QRectF box = shape.boundingRect();
    if (!box.intersects(canvas.window()))
        return;
    constexpr std::array<QRgb, 4> washes = {0x78ffffff, 0x66f2b040, 0x1cd03020, 0x00000000};
    QPainter &painter = canvas.painter();
    const QColor wash = QColor::fromRgba(washes.at(static_cast<std::size_t>(patch.tone)));
    // A wash would dim whoever stands there.
    if (patch.place && view.topAt(patch.place->point())) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(wash, box.height() / 12));
        painter.drawPolygon(QTransform::fromTranslate(box.center().x(), box.center().y())
                                .scale(0.92, 0.92)
                                .map(shape.translated(-box.center())));
        return;
    }
    painter.setBrush(wash);
    painter.setPen(patch.tone == Ring ? QPen(theme::ink, 1.2, Qt::DashLine)
                                      : QPen(QColor(0x2b, 0x27, 0x1e, patch.tone == Covered ? 70 : 40), 1));
    painter.drawPolygon(shape);
    if (patch.tone == Ring)
        canvas.chip(patch.label.join(u' '), *std::ranges::min_element(patch.outline, {}, &QPointF::y),
                    Canvas::Anchor::Centre);
    if (!patch.place || box.height() < 16)
        return;
    const QStringList lines = box.height() < 48 ? patch.label.mid(0, 1) : patch.label;
    painter.setFont(theme::font(qRound(std::clamp(box.height() / 7.5, 9.0, 14.0)), QFont::Medium));
    painter.setPen(theme::ink);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, lines.join(u'\n'));
}

/// From the edge of one unit to that of the other, so that it crosses neither.
void paintTie(Canvas &canvas, const Sketch::Tie &tie)
{
    const QPointF way = tie.to.point() - tie.from.point();
    if (norm(way) < 2.5)
        return;
    const QPointF along = way / norm(way);
    // A broken one can be any length, and every dot of it costs time. The first stretch shows the way.
    constexpr double mostBroken = 16;
    const double length = tie.broken ? std::min(norm(way), mostBroken) : norm(way);
    if (!canvas.visible().adjusted(-length, -length, length, length).contains(tie.from.point()))
        return;
    QColor colour = tie.broken ? theme::danger : QColor(tie.colour);
    colour.setAlpha(tie.broken ? 210 : 150);
    canvas.painter().setPen(QPen(colour, 1.5, tie.broken ? Qt::DotLine : Qt::SolidLine));
    canvas.painter().drawLine(canvas.pixel(tie.from.point() + along * 1.3),
                              canvas.pixel(tie.from.point() + along * (length - 0.9)));
}

void highlight(Canvas &canvas, const TableView &view, const UnitIds &ids, QColor colour)
{
    std::vector<const CounterView *> counters;
    for (const UnitId id : ids) {
        const CounterView *counter = view.counter(id);
        if (counter && canvas.sees(counter->body()))
            counters.push_back(counter);
    }
    if (counters.size() > mostInDetail) {
        for (const CounterView *counter : counters)
            canvas.outline(counter->body(), colour);
        return;
    }
    // Drawn again, they stand clear of a template's wash, and one picked from under a stack can be seen.
    const std::size_t picked = counters.size();
    for (std::size_t i = 0; i < picked; ++i) {
        // A leader stays in sight on the block that he is with.
        for (const CounterView *other : counters[i]->look.block.figures > 1
                 ? view.countersAt(counters[i]->pose.at.point())
                 : decltype(counters)()) {
            if (other->look.block.figures == 1)
                counters.push_back(other);
        }
    }
    std::ranges::stable_sort(counters, {}, [](const CounterView *each) {
        return std::pair(each->look.block.figures <= 1, each->layer);
    });
    for (const CounterView *counter : counters) {
        if (!counter->look.hidden)
            canvas.counter(counter->look, counter->pose);
    }
    for (const CounterView *counter : counters) {
        if (std::ranges::contains(ids, counter->id))
            canvas.outline(counter->body(), colour);
    }
    for (const CounterView *counter : counters)
        paintTags(canvas, *counter);
}

} // namespace

void paintIntent(Canvas &canvas, const Game &game, const Proposal &proposal)
{
    const Sketch &sketch = proposal.sketch();
    const AreaView area = sketch.area ? viewOf(*sketch.area, game.battle()) : AreaView();
    if (sketch.area)
        canvas.area(area, true);
    for (const Sketch *each : {&sketch, &proposal.markings()}) {
        for (const Sketch::Patch &patch : each->patches)
            paintPatch(canvas, game.view(), patch);
        for (const Sketch::Tie &tie : each->ties)
            paintTie(canvas, tie);
    }
    UnitIds targets;
    for (const auto &[id, label] : sketch.targets)
        targets.push_back(id);
    highlight(canvas, game.view(), targets, Qt::white);
    highlight(canvas, game.view(), game.selection(), theme::caution);
    // These come first, as a later label gives way to an earlier one.
    for (const auto &[id, label] : sketch.targets) {
        const CounterView *counter = game.view().counter(id);
        if (targets.size() <= mostInDetail && counter && !label.isEmpty()
            && canvas.visible().contains(counter->pose.at.point()))
            canvas.chip(label, {counter->pose.at.x.units(), bounds(outlineOf(counter->body())).top() + 0.08},
                        Canvas::Anchor::Above);
    }
    if (sketch.area && !area.id)
        canvas.areaLabel(area);
    for (const Sketch::Arrow &arrow : sketch.arrows | std::views::take(mostInDetail))
        canvas.arrow(arrow);
}

} // namespace sandtable
