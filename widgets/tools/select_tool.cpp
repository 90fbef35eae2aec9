#include "widgets/tools/select_tool.h"

#include "core/base/tr.h"
#include "core/history/formations.h"
#include "core/history/snapping.h"
#include "core/history/terrain_actions.h"
#include "core/rules/aiming.h"
#include "widgets/theme.h"
#include "widgets/tools/drag_gesture.h"
#include "widgets/tools/sketch_painter.h"

#include <QPainter>

namespace sandtable {

namespace {

constexpr double dragPixels = 5;
constexpr double handlePixels = 9;

bool extendsSelection(const Pointer &pointer)
{
    return pointer.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

bool offersPlaces(const Sketch &sketch)
{
    return !sketch.patches.empty() && sketch.patches.front().place;
}

/// Null if it is on none that can be clicked.
const Sketch::Patch *patchAt(const Sketch &sketch, QPointF point)
{
    const auto found = std::ranges::find_if(sketch.patches, [&](const Sketch::Patch &patch) {
        return patch.place && contains(patch.outline, point);
    });
    return found == sketch.patches.end() ? nullptr : &*found;
}

class BandGesture : public Tool
{
public:
    BandGesture(Game &game, const Pointer &start)
        : m_game(game)
        , m_start(start)
        , m_end(start.at)
    {}

    void move(const Pointer &pointer) override { m_end = pointer.at; }

    void release(const Pointer & /*pointer*/) override
    {
        UnitIds ids = extendsSelection(m_start) ? m_game.selection() : UnitIds();
        for (const CounterView *counter : enclosed())
            ids.push_back(counter->id);
        m_game.select(ids);
    }

    void paint(Canvas &canvas) const override
    {
        for (const CounterView *counter : enclosed())
            canvas.outline(counter->body(), theme::caution);
        canvas.painter().setPen(QPen(theme::ink, 1, Qt::DashLine));
        canvas.painter().setBrush(QColor(255, 255, 255, 50));
        canvas.painter().drawRect(canvas.pixels(band()));
    }

private:
    QRectF band() const { return QRectF(m_start.at, m_end).normalized(); }

    std::vector<const CounterView *> enclosed() const
    {
        std::vector<const CounterView *> counters = m_game.view().countersIn(band());
        std::erase_if(counters, [this](const CounterView *counter) {
            return !band().contains(counter->pose.at.point());
        });
        return counters;
    }

    Game &m_game;
    Pointer m_start;
    QPointF m_end;
};

} // namespace

SelectTool::SelectTool(Game &game, Proposal &proposal, MapView &map)
    : m_game(game)
    , m_proposal(proposal)
    , m_map(map)
{
    connect(&game, &Game::opened, this, &SelectTool::cancel);
    connect(&game, &Game::changed, this, &SelectTool::cancel);
    connect(&game, &Game::selectionChanged, this, &SelectTool::cancel);
}

std::optional<QLineF> SelectTool::turnHandle(double pixelsPerInch) const
{
    const std::vector<Pose> poses = posesOf(m_game.selectedUnits());
    if (poses.empty() || m_fan.isOpen() || offersPlaces(m_proposal.sketch()))
        return std::nullopt;
    const QPointF centre = centreOf(poses).point();
    const QPointF ahead = heading(poses.front().facing);
    double front = 0;
    for (const Unit *unit : m_game.selectedUnits())
        front = std::max(front,
                         QPointF::dotProduct(unit->pose.at.point() - centre, ahead)
                             + (unit->block.size().height() / 2));
    const QLineF stalk(centre + ahead * front, centre + ahead * (front + (20 / pixelsPerInch)));
    // It must never stand between the pointer and a counter.
    return m_game.view().topAt(stalk.p2()) ? std::nullopt : std::optional(stalk);
}

void SelectTool::pressCounter(const Pointer &pointer, const CounterView &counter)
{
    const UnitIds companions = companionsOf(m_game.battle(), *m_game.battle().unit(counter.id));
    if (extendsSelection(pointer)) {
        m_game.toggleSelected(companions);
        return;
    }
    // Dragging takes along the rest of the selection, but not a target that was picked for an attack.
    Units held = m_game.selectedUnits();
    const SideId side = m_game.battle().unit(counter.id)->side;
    const bool oneTarget =
        std::ranges::count_if(held, [&](const Unit *unit) { return unit->side != side; }) == 1;
    std::erase_if(held, [&](const Unit *unit) { return oneTarget && unit->side != side; });
    const auto atPointer =
        std::ranges::find_if(held, [&](const Unit *unit) { return unit->pose.at == counter.pose.at; });
    const UnitId lead = atPointer == held.end() ? counter.id : (*atPointer)->id;
    m_game.select(atPointer == held.end() ? companions : idsOf(held));
    m_press = Press{pointer, lead, pointer.at - counter.pose.at.point(), companions};
}

void SelectTool::press(const Pointer &pointer)
{
    const UnitId fanned = std::exchange(m_fan, {}).pick(pointer.at);
    const std::optional<QLineF> handle = turnHandle(pointer.pixelsPerInch);
    const CounterView *under = m_game.view().topAt(pointer.at);
    if (fanned && extendsSelection(pointer)) {
        m_game.toggleSelected({fanned});
    } else if (fanned) {
        m_game.select({fanned});
        m_press = Press{pointer, fanned, {}, {fanned}};
    } else if (under) {
        pressCounter(pointer, *under);
    } else if (handle && pointer.isWithin(handlePixels, handle->p2())) {
        m_gesture = std::make_unique<TurnGesture>(m_game, m_map);
    } else {
        m_press = Press{pointer, {}, {}, {}};
    }
}

void SelectTool::move(const Pointer &pointer)
{
    if (m_press && !pointer.isWithin(dragPixels, m_press->pointer.at)) {
        if (m_press->unit)
            m_gesture = std::make_unique<DragGesture>(m_game, m_map, m_press->unit, m_press->grip);
        else
            m_gesture = std::make_unique<BandGesture>(m_game, m_press->pointer);
        m_press.reset();
    }

    if (m_gesture)
        m_gesture->move(pointer);
}

UnitId SelectTool::hovered() const
{
    const std::optional<QPointF> pointer = m_map.pointer();
    const CounterView *under = pointer ? m_game.view().topAt(*pointer) : nullptr;
    return under ? under->id : UnitId();
}

void SelectTool::clickGround(const Pointer &pointer)
{
    if (extendsSelection(pointer))
        return;
    if (const Sketch::Patch *patch = patchAt(m_proposal.sketch(), pointer.at); patch && patch->place) {
        m_proposal.setInputs(withAim(m_proposal.inputs(), {*patch->place}));
        m_proposal.roll();
        return;
    }
    m_game.select({});
    // The smallest, as a large one can be picked somewhere else.
    std::map<double, AreaId> bySize;
    for (const AreaView &area : m_game.view().areas()) {
        if (const QRectF box = bounds(area.region); contains(area.region, pointer.at))
            bySize[box.width() * box.height()] = area.id;
    }
    if (!bySize.empty())
        emit areaPicked(bySize.begin()->second);
}

void SelectTool::release(const Pointer &pointer)
{
    // Taken out first, because the change that it makes cancels whatever this tool holds.
    const std::unique_ptr<Tool> gesture = std::move(m_gesture);
    const std::optional<Press> press = std::exchange(m_press, std::nullopt);
    if (gesture)
        gesture->release(pointer);
    else if (press && press->unit)
        m_game.select(press->onClick);
    else if (press)
        clickGround(pointer);
}

void SelectTool::doubleClick(const Pointer &pointer)
{
    fanOut(pointer.at);
    const CounterView *under = m_game.view().topAt(pointer.at);
    if (!m_fan.isOpen() && under)
        m_game.select({under->id});
    else if (const FeatureId gate = under ? FeatureId() : m_game.view().gateAt(pointer.at))
        m_game.run(swingGate(gate));
}

void SelectTool::fanOut(QPointF at)
{
    m_fan = Fan(m_game.view(), at, m_map.visibleArea());
    m_map.viewport()->update();
}

bool SelectTool::key(int key)
{
    if (key == Qt::Key_Escape) {
        if (!m_gesture && !m_fan.isOpen())
            m_game.select({});
        cancel();
        return true;
    }
    if (m_gesture)
        return m_gesture->key(key);
    if ((key != Qt::Key_Return && key != Qt::Key_Enter)
        || (m_game.selection().empty() && !m_proposal.isDue()))
        return false;
    // A stray key should not overrule a warning.
    if (const Result<Preparation> &proposed = m_proposal.preparation();
        proposed && !proposed->warnings.isEmpty())
        m_game.refuse(Tr::tr("%1 Click “%2” to go ahead.").arg(proposed->warnings.front(), proposed->verb));
    else
        m_proposal.roll();
    return true;
}

void SelectTool::turn(Angle angle)
{
    angle = turnOnBoard(m_game.battle(), angle);
    if (m_gesture)
        m_gesture->turn(angle);
    else if (!m_game.selection().empty())
        m_game.run(turnUnits(m_game.selection(), angle));
}

void SelectTool::nudge(QPointF offset)
{
    if (m_gesture || m_game.selection().empty())
        return;
    const Setup &setup = m_game.battle().setup();
    if (setup.snapToGrid)
        offset = setup.cells().stepFrom(m_game.selectedUnits().front()->pose.at.point(), offset);
    const Position lead = m_game.selectedUnits().front()->pose.at;
    const Motion motion = keptOnTable({lead, positionAt(lead.point() + offset)},
                                      posesOf(m_game.selectedUnits()), m_game.battle());
    m_game.run(moveUnits(stoppedAtContact({m_game.selection(), motion}, m_game.battle()), m_game.rulebook()));
}

void SelectTool::cancel()
{
    m_gesture.reset();
    m_press.reset();
    m_fan = {};
}

void SelectTool::paintNote(Canvas &canvas, UnitId id) const
{
    const CounterView *counter = m_game.view().counter(id);
    if (!counter || !canvas.visible().contains(counter->pose.at.point()))
        return;
    const Unit &unit = *m_game.battle().unit(id);
    QStringList parts;
    // Any closer, it shows its own name.
    if (canvas.pixelsPerInch() < (unit.block.figures > 1 ? 16 : 50) && id == hovered())
        parts << unit.name;
    const bool stacked = counter->stackSize > 1 && (unit.block.figures == 0 || id == hovered());
    if (stacked)
        parts << Tr::tr("%n counter(s)", nullptr, counter->stackSize);
    if (stacked || counter->crowding != Load::State::Normal)
        parts << m_game.rulebook().load(m_game.battle(), unit).text();
    for (const Condition &condition : unit.conditions)
        parts << condition.name;
    if (unit.hidden)
        parts << Tr::tr("hidden");
    if (!parts.isEmpty())
        canvas.chip(parts.join(" · "),
                    {unit.pose.at.x.units(),
                     bounds(outlineOf(unit.body())).bottom() + (unit.block.figures > 1 ? 0.5 : 0.12)},
                    Canvas::Anchor::Below);
}

void SelectTool::paint(Canvas &canvas) const
{
    if (m_gesture) {
        m_gesture->paint(canvas);
        return;
    }
    paintIntent(canvas, m_game, m_proposal);
    if (const std::optional<QLineF> handle = turnHandle(canvas.pixelsPerInch()))
        canvas.handle(handle->p1(), handle->p2());
    paintNote(canvas, hovered() || m_game.selection().empty() ? hovered() : m_game.selection().front());
    m_fan.paint(canvas, m_game.view());
    const std::optional<QPointF> pointer = m_map.pointer();
    if (!pointer || hovered())
        return;
    if (const Sketch::Patch *patch = patchAt(m_proposal.sketch(), *pointer); patch && patch->label.size() > 1)
        canvas.chip(Tr::tr("Costs %1: %2").arg(patch->label.front(), patch->label.mid(1).join(", ")),
                    *pointer - QPointF(0, 0.5), Canvas::Anchor::Above);
}

QString SelectTool::hint() const
{
    if (m_gesture)
        return m_gesture->hint();
    if (m_fan.isOpen())
        return Tr::tr("Click a counter to pick it, or drag it out of the stack");
    if (offersPlaces(m_proposal.sketch()))
        return Tr::tr("Click a lit place to move there · Enter: stay · N: the next unit");
    if (const std::optional<QPointF> pointer = m_map.pointer();
        pointer && !hovered() && m_game.view().gateAt(*pointer))
        return Tr::tr("Double-click: open or shut the gate");
    if (m_game.selection().empty())
        return Tr::tr(
            "Click or drag a counter · Drag on the ground to select several · Right-drag: pan · Wheel: zoom");
    return Tr::tr("Drag: move · Q, E: turn · Arrows: nudge · Shift-click: add a friend or pick the target · "
                  "Double-click: fan out a stack · Enter: roll");
}

} // namespace sandtable
