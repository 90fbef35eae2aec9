#include "widgets/tools/drag_gesture.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/history/snapping.h"
#include "widgets/theme.h"

namespace sandtable {

namespace {

constexpr std::size_t smallGroup = 24;
constexpr int judgeEveryMs = 80;

} // namespace

DragGesture::DragGesture(Game &game, MapView &map, UnitId lead, QPointF grip)
    : m_game(game)
    , m_map(map)
    , m_grip(grip)
    , m_move{game.selection(), {game.battle().unit(lead)->pose.at, game.battle().unit(lead)->pose.at}}
    , m_held(game, map)
{
    m_judgeSoon.setSingleShot(true);
    m_judgeSoon.setInterval(judgeEveryMs);
    QObject::connect(&m_judgeSoon, &QTimer::timeout, &m_judgeSoon, [this] {
        judge();
        m_map.viewport()->update();
    });
}

void DragGesture::follow()
{
    m_move.motion = {m_move.motion.from, positionAt(m_pointer.at - m_grip), m_turn};
    m_move.enemy = {};
    if (m_pointer.modifiers.testFlag(Qt::ShiftModifier))
        m_move.motion = keptOnTable(m_move.motion, posesOf(m_game.selectedUnits()), m_game.battle());
    else
        m_move = snapped(m_move, m_game.battle());
    // Trying a large move out costs more than drawing it, so that is not done for every frame.
    if (m_held.counters().size() <= smallGroup)
        judge();
    else if (!m_judgeSoon.isActive())
        m_judgeSoon.start();
}

void DragGesture::judge()
{
    m_cost = costOf(m_move, m_game.battle(), m_game.rulebook());
    m_whyTooFar = whyTooFar(m_cost, m_game.battle(), m_game.rulebook());
    m_load.clear();
    m_verdict = m_game.tryOut(moveUnits(m_move, m_game.rulebook()), [this](const Battle &after) {
        const Unit &unit = *after.unit(m_move.units.front());
        const Load load = m_game.rulebook().load(after, unit);
        if (after.stackOf(unit).size() > 1 || load.state != Load::State::Normal)
            m_load = load.text();
    });
}

void DragGesture::move(const Pointer &pointer)
{
    m_pointer = pointer;
    follow();
}

void DragGesture::release(const Pointer &pointer)
{
    move(pointer);
    m_game.run(moveUnits(m_move, m_game.rulebook()));
}

bool DragGesture::key(int key)
{
    if (key == Qt::Key_Space && std::ssize(m_move.waypoints) < limits::pathPoints / 2)
        m_move.waypoints.push_back(m_move.motion.to);
    else if (key == Qt::Key_Backspace && !m_move.waypoints.empty())
        m_move.waypoints.pop_back();
    follow();
    return true;
}

void DragGesture::turn(Angle angle)
{
    m_turn = turnBetween({}, m_turn + angle);
    follow();
}

void DragGesture::paint(Canvas &canvas) const
{
    canvas.path(m_move.route(), m_cost.isTooFar() ? theme::danger : theme::ink, Qt::DashLine);
    m_held.paint(canvas, m_move.motion);
    const std::vector<CounterView> &held = m_held.counters();
    if (held.size() <= smallGroup) {
        for (const CounterView &counter : held)
            canvas.outline({m_move.motion.applied(counter.pose), counter.look.block.size()},
                           m_verdict ? theme::caution : theme::danger);
    }
    const QPointF below = m_move.motion.to.point() + QPointF(0, 0.6 + held.front().body().excess());
    QString readOut = m_game.battle().scale().measureText(pathLength(m_move.route()));
    if (const std::optional<Length> left = m_cost.left) {
        readOut = m_cost.isTooFar()
            ? Tr::tr("%1 · %2 too far").arg(readOut, m_game.rulebook().lengthText(m_game.battle(), -*left))
            : Tr::tr("%1 · %2 left")
                  .arg(readOut, m_game.rulebook().lengthText(m_game.battle(), std::max(*left, Length())));
    }
    canvas.chip(readOut, below, Canvas::Anchor::Below,
                m_cost.isTooFar() ? Canvas::Tone::Caution : Canvas::Tone::Plain);
    if (!m_cost.barredBy.isEmpty())
        canvas.chip(Tr::tr("The way is barred (%1)").arg(m_cost.barredBy), below, Canvas::Anchor::Below,
                    Canvas::Tone::Caution);
    else if (m_cost.isTooFar())
        canvas.chip(m_whyTooFar, below, Canvas::Anchor::Below);
    if (!m_verdict)
        canvas.chip(m_verdict.error().message, below, Canvas::Anchor::Below, Canvas::Tone::Danger);
    else if (!m_load.isEmpty())
        canvas.chip(m_load, below, Canvas::Anchor::Below);
}

QString DragGesture::hint() const
{
    return Tr::tr("Space or right click: waypoint · Backspace: take one back · Q, E: turn · Shift: no "
                  "snapping · Esc: cancel");
}

TurnGesture::TurnGesture(Game &game, MapView &map)
    : m_game(game)
    , m_motion{centreOf(posesOf(game.selectedUnits())), centreOf(posesOf(game.selectedUnits()))}
    , m_facing(game.selectedUnits().front()->pose.facing)
    , m_held(game, map)
{}

void TurnGesture::move(const Pointer &pointer)
{
    const Angle step =
        turnOnBoard(m_game.battle(), degrees(pointer.modifiers.testFlag(Qt::ShiftModifier) ? 1 : 15));
    m_motion.turn =
        turnBetween(m_facing, step * std::llround(bearing(m_motion.from.point(), pointer.at) / step));
}

void TurnGesture::release(const Pointer & /*pointer*/)
{
    m_game.run(turnUnits(m_game.selection(), m_motion.turn));
}

void TurnGesture::paint(Canvas &canvas) const
{
    m_held.paint(canvas, m_motion);
    canvas.chip(numberText(std::abs(m_motion.turn.units())) + u'°', m_motion.from.point() + QPointF(0, 0.7),
                Canvas::Anchor::Below);
}

QString TurnGesture::hint() const
{
    return Tr::tr("Shift: by single degrees · Esc: cancel");
}

} // namespace sandtable
