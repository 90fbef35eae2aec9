#include "widgets/tools/drop_tool.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/history/free_ground.h"
#include "core/history/snapping.h"
#include "core/history/unit_actions.h"
#include "widgets/theme.h"

#include <QDropEvent>
#include <QJsonDocument>
#include <QMimeData>

namespace sandtable {

namespace {

constexpr auto cargoType = "application/x-sandtable-cargo";

} // namespace

QMimeData *Cargo::pack() const
{
    auto *data = new QMimeData;
    data->setData(cargoType, QJsonDocument(QJsonArray{creature, count, side.value, weapon}).toJson());
    return data;
}

std::optional<Cargo> Cargo::unpack(const QMimeData *data)
{
    const QJsonArray parts = QJsonDocument::fromJson(data->data(cargoType)).array();
    if (parts.size() != 4)
        return std::nullopt;
    return Cargo{parts[0].toString(), std::max(1, parts[1].toInt()), {parts[2].toInt()}, parts[3].toString()};
}

DropTool::DropTool(Game &game, MapView &map)
    : m_game(game)
    , m_map(map)
{
    map.viewport()->setAcceptDrops(true);
    map.viewport()->installEventFilter(this);
}

/// As the side's newest counter faces, or else up the table for one side and down it for the next.
Angle DropTool::facingFor(SideId side) const
{
    const Battle &battle = m_game.battle();
    const auto newest = std::find_if(battle.units().rbegin(), battle.units().rend(),
                                     [&](const auto &entry) { return entry.second->side == side; });
    if (newest != battle.units().rend())
        return newest->second->pose.facing;
    return degrees(180) * (std::distance(battle.sides().begin(), battle.sides().find(side)) % 2);
}

void DropTool::hover(const Cargo &cargo, QPointF at)
{
    const Battle &battle = m_game.battle();
    const Creature *creature = named(m_game.library().creatures, cargo.creature);
    const Weapon *weapon = named(m_game.library().weapons, cargo.weapon);
    const CounterView *under = m_game.view().topAt(at);
    m_ghost.reset();
    m_pose = {positionAt(at), {}};
    if (creature && battle.side(cargo.side)) {
        Unit unit{.side = cargo.side,
                  .name = creature->name,
                  .creature = *creature,
                  .count = cargo.count,
                  .pose = {m_pose.at, facingFor(cargo.side)}};
        m_game.rulebook().dress(unit, battle.setup());
        m_pose = snapped(unit, battle);
        m_action = placeCreatures(*creature, cargo.count, cargo.side, m_pose);
        if (unit.block.figures <= limits::blockFigures)
            m_ghost = lookOf(unit, battle, m_game.rulebook());
    } else if (weapon && under) {
        m_pose = under->pose;
        m_action = armUnit(under->id, *weapon);
    } else {
        m_action = [](Edit &) { return Error{Tr::tr("Drop a weapon on the counter that is to carry it.")}; };
    }
    m_verdict = m_game.tryOut(m_action);
    m_map.viewport()->update();
}

void DropTool::deliver(const Cargo &cargo)
{
    if (!cargo.weapon.isEmpty()) {
        hover(cargo,
              m_game.selection().empty() ? QPointF(-9, -9) : m_game.selectedUnits().front()->pose.at.point());
    } else if (const Creature *creature = named(m_game.library().creatures, cargo.creature)) {
        const Unit unit{
            .creature = *creature, .count = cargo.count, .pose = {positionAt(m_map.pointOfInterest()), {}}};
        hover(cargo, FreeGround(m_game.battle(), unit).next().value_or(unit.pose).at.point());
    }
    m_game.run(m_action);
}

void DropTool::setOtherCargo(std::function<bool(const QMimeData &)> canTake,
                             std::function<void(const QMimeData &, UnitId)> take)
{
    m_canTake = std::move(canTake);
    m_take = std::move(take);
}

bool DropTool::offerOtherCargo(QDropEvent &drag)
{
    if (!m_canTake || !m_canTake(*drag.mimeData()))
        return false;
    // Never a move, after which a file manager would delete the file.
    drag.setDropAction(Qt::CopyAction);
    drag.accept();
    const CounterView *under = m_game.view().topAt(m_map.tableAt(drag.position()));
    if (drag.type() == QEvent::Drop)
        m_take(*drag.mimeData(), under ? under->id : UnitId());
    return true;
}

bool DropTool::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const QEvent::Type type = event->type();
    if ((type == QEvent::DragLeave || type == QEvent::Drop) && m_interrupted)
        m_map.setTool(std::exchange(m_interrupted, nullptr));
    auto *drag = dynamic_cast<QDropEvent *>(event);
    const std::optional<Cargo> cargo = drag ? Cargo::unpack(drag->mimeData()) : std::nullopt;
    if (!cargo)
        return drag ? offerOtherCargo(*drag) : type == QEvent::DragLeave;
    if (type == QEvent::DragEnter && !m_interrupted) {
        m_interrupted = m_map.tool();
        m_map.setTool(this);
    }
    hover(*cargo, m_map.tableAt(drag->position()));
    if (type == QEvent::Drop) {
        m_game.run(m_action);
        m_map.setFocus();
    }
    drag->acceptProposedAction();
    return true;
}

void DropTool::paint(Canvas &canvas) const
{
    if (m_ghost)
        canvas.counter(*m_ghost, m_pose);
    if (m_ghost || m_verdict)
        canvas.outline({m_pose, m_ghost.value_or(CounterLook()).block.size()},
                       m_verdict ? theme::caution : theme::danger);
    if (!m_verdict)
        canvas.chip(m_verdict.error().message, m_pose.at.point() + QPointF(0, 0.6), Canvas::Anchor::Below,
                    Canvas::Tone::Danger);
}

} // namespace sandtable
