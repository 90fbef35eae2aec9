#include "widgets/tools/sketch_painter.h"

#include "widgets/paint/table_painter.h"
#include "widgets/theme.h"

#include <ranges>

namespace sandtable {

namespace {

constexpr std::size_t mostInDetail = 40;

void highlight(Canvas &canvas, const TableView &view, const UnitIds &ids, QColor colour)
{
    std::vector<const CounterView *> counters;
    for (const UnitId id : ids) {
        const CounterView *counter = view.counter(id);
        if (counter && canvas.visible().contains(counter->pose.at.point()))
            counters.push_back(counter);
    }
    if (counters.size() > mostInDetail) {
        for (const CounterView *counter : counters)
            canvas.outline(counter->pose, colour);
        return;
    }
    // Drawn again, they stand clear of a template's wash, and one picked from under a stack can be seen.
    std::ranges::sort(counters, {}, &CounterView::layer);
    for (const CounterView *counter : counters) {
        if (!counter->look.hidden)
            canvas.counter(counter->look, counter->pose);
    }
    for (const CounterView *counter : counters)
        canvas.outline(counter->pose, colour);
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
            canvas.chip(label, counter->pose.at.point() - QPointF(0, 0.42), Canvas::Anchor::Above);
    }
    if (sketch.area && !area.id)
        canvas.areaLabel(area);
    for (const Sketch::Arrow &arrow : sketch.arrows | std::views::take(mostInDetail))
        canvas.arrow(arrow);
}

} // namespace sandtable
