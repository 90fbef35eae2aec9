#include "widgets/tools/template_tool.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/history/battle_actions.h"
#include "core/history/movement.h"
#include "widgets/tools/sketch_painter.h"

namespace sandtable {

const Area *TemplateTool::area() const
{
    const std::optional<Area> &area = m_proposal.sketch().area;
    return area ? &*area : nullptr;
}

bool TemplateTool::isOutdatedBy(const Change &change) const
{
    const auto delta = change.areas.find(m_laid);
    if (delta == change.areas.end())
        return false;
    const Shared<Area> &now = delta->second.after;
    return !now || now->origin != m_aim.at
        || now->direction != normalised(m_aim.direction.value_or(now->direction));
}

bool TemplateTool::isAnchored() const
{
    return area() && area()->caster && !area()->id && area()->spell.range == Listed();
}

void TemplateTool::begin()
{
    m_laid = area() ? area()->id : AreaId();
    m_state = laidArea() ? State::Resting : State::Following;
    m_aim = laidArea() ? Aim{area()->origin, area()->direction, area()->path}
                       : Aim{area() ? area()->origin : Position()};
}

void TemplateTool::send()
{
    m_proposal.setInputs(withAim(m_proposal.inputs(), m_aim));
}

void TemplateTool::settle()
{
    m_state = State::Resting;
    if (laidArea())
        m_game.run(moveArea(laidArea(), m_aim));
}

Angle TemplateTool::handleOffset() const
{
    return degrees(area() && area()->spell.isBeam() ? 0 : 180);
}

std::optional<QPointF> TemplateTool::turnHandle(double pixelsPerInch) const
{
    if (!area() || area()->spell.isRound() || isAnchored() || m_aim.path.size() >= 2)
        return std::nullopt;
    const Spell &spell = area()->spell;
    const double reach =
        m_game.battle().scale().areaOnTable(spell.isBeam() ? spell.size : spell.width / 2).units();
    return area()->origin.point()
        + heading(area()->direction + handleOffset()) * (reach + (20 / pixelsPerInch));
}

void TemplateTool::shift(QPointF offset)
{
    const Motion motion{{}, positionAt(offset)};
    m_aim.at = motion.applied({m_aim.at, {}}).at;
    for (Position &corner : m_aim.path)
        corner = motion.applied({corner, {}}).at;
    send();
}

void TemplateTool::press(const Pointer &pointer)
{
    if (!area())
        return;
    const Position at = positionAt(pointer.at);
    const std::optional<QPointF> handle = turnHandle(pointer.pixelsPerInch);
    m_last = pointer.at;
    if (m_state == State::Tracing) {
        if (std::ssize(m_aim.path) < limits::pathPoints)
            m_aim.path.push_back(at);
    } else if (m_state == State::Resting && handle && pointer.isWithin(10, *handle)) {
        m_state = State::Turning;
    } else if (m_state == State::Resting && !isAnchored()
               && contains(regionOf(*area(), m_game.battle()), pointer.at)) {
        m_state = State::Dragging;
    } else if (laidArea()) {
        m_proposal.dismiss();
    } else if (area()->spell.shape == Shape::Wall) {
        m_aim = {at, {}, {at, at}};
        m_state = State::Tracing;
    } else {
        m_aim = {at, isAnchored() ? std::nullopt : m_aim.direction};
        m_state = area()->spell.isBeam() && !isAnchored() ? State::Turning : State::Dragging;
        send();
    }
}

void TemplateTool::move(const Pointer &pointer)
{
    switch (m_state) {
    case State::Resting:
        return;
    case State::Dragging:
        shift(pointer.at - std::exchange(m_last, pointer.at));
        return;
    case State::Following:
        m_aim.at = positionAt(pointer.at);
        break;
    case State::Tracing:
        m_aim.path.back() = positionAt(pointer.at);
        break;
    case State::Turning:
        if (pointer.isWithin(12, m_aim.at.point()))
            return;
        m_aim.direction = bearing(m_aim.at.point(), pointer.at) - handleOffset();
        break;
    }
    send();
}

void TemplateTool::release(const Pointer & /*pointer*/)
{
    if (m_state == State::Dragging || m_state == State::Turning)
        settle();
}

void TemplateTool::doubleClick(const Pointer & /*pointer*/)
{
    if (m_state == State::Tracing || !laidArea())
        key(Qt::Key_Return);
}

bool TemplateTool::key(int key)
{
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (m_state == State::Tracing && (enter || key == Qt::Key_Space)) {
        m_aim.path.erase(std::ranges::unique(m_aim.path).begin(), m_aim.path.end());
        send();
        settle();
    } else if (enter) {
        m_proposal.roll();
    } else if (key == Qt::Key_Escape || key == Qt::Key_Space) {
        m_proposal.dismiss();
    } else {
        return false;
    }
    return true;
}

void TemplateTool::turn(Angle angle)
{
    if (!area() || isAnchored())
        return;
    m_aim.direction = area()->direction + angle;
    send();
    if (m_state == State::Resting)
        settle();
}

void TemplateTool::nudge(QPointF offset)
{
    shift(offset);
    settle();
}

void TemplateTool::paint(Canvas &canvas) const
{
    paintIntent(canvas, m_game, m_proposal);
    const std::optional<QPointF> handle = turnHandle(canvas.pixelsPerInch());
    if (handle && m_state != State::Following)
        canvas.handle(*handle - heading(area()->direction + handleOffset()) * (20 / canvas.pixelsPerInch()),
                      *handle);
}

QString TemplateTool::hint() const
{
    if (m_state == State::Tracing)
        return Tr::tr("Click each corner of the wall · Double-click or Enter: finish · Esc: cancel");
    if (m_state == State::Following)
        return Tr::tr(
            "Click to set the template down · Q, E: turn · Double-click: apply at once · Esc: cancel");
    if (laidArea())
        return Tr::tr("Drag: move · Q, E: turn · Delete: end it · Esc: leave it");
    return Tr::tr("Drag: move · Q, E: turn · Enter: apply · Esc: cancel");
}

} // namespace sandtable
