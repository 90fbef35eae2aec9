#pragma once

#include "core/rules/aiming.h"
#include "widgets/proposal.h"
#include "widgets/table/tool.h"

namespace sandtable {

/// Aims the proposal's template. It follows the pointer until it is set down, and can then be dragged and
/// turned.
class TemplateTool : public Tool
{
public:
    TemplateTool(Game &game, Proposal &proposal)
        : m_game(game)
        , m_proposal(proposal)
    {}

    /// Takes up whatever template the proposal now has.
    void begin();
    /// The template in hand, if it is one that lies on the map already.
    AreaId laidArea() const { return m_laid; }
    bool isOutdatedBy(const Change &change) const;

    void press(const Pointer &pointer) override;
    void move(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    void doubleClick(const Pointer &pointer) override;
    bool key(int key) override;
    void turn(Angle angle) override;
    void nudge(QPointF offset) override;
    void paint(Canvas &canvas) const override;
    QString hint() const override;

private:
    enum class State { Following, Tracing, Resting, Dragging, Turning };

    const Area *area() const;
    /// It starts at its caster, so the pointer only gives it a direction.
    bool isAnchored() const;
    /// A beam is turned by its tip, and anything else from behind, clear of its label.
    Angle handleOffset() const;
    std::optional<QPointF> turnHandle(double pixelsPerInch) const;
    void shift(QPointF offset);
    void send();
    void settle();

    Game &m_game;
    Proposal &m_proposal;
    State m_state = State::Following;
    AreaId m_laid;
    Aim m_aim;
    QPointF m_last;
};

} // namespace sandtable
