#include "widgets/tools/sketch_painter.h"

#include "widgets/theme.h"

namespace sandtable {

void paintIntent(Canvas &canvas, const Game &game, const Proposal &proposal)
{
    constexpr std::size_t mostLabels = 40;
    const Sketch &sketch = proposal.sketch();
    for (const auto &[id, label] : sketch.targets) {
        if (const CounterView *counter = game.view().counter(id))
            canvas.outline(counter->pose, Qt::white);
    }
    for (const UnitId id : game.selection())
        canvas.outline(game.view().counter(id)->pose, theme::caution);
    if (sketch.area)
        canvas.area(viewOf(*sketch.area, game.battle()), true);
    for (const Sketch::Arrow &arrow : sketch.arrows)
        canvas.arrow(arrow);
    if (sketch.targets.size() > mostLabels)
        return;
    for (const auto &[id, label] : sketch.targets) {
        const CounterView *counter = game.view().counter(id);
        if (counter && !label.isEmpty() && canvas.visible().contains(counter->pose.at.point()))
            canvas.chip(label, counter->pose.at.point() - QPointF(0, 0.42), Canvas::Anchor::Above);
    }
}

} // namespace sandtable
