#pragma once

#include "widgets/proposal.h"
#include "widgets/table/map_view.h"
#include "widgets/tools/fan.h"

namespace sandtable {

/// Picks counters, and starts the gestures that move them.
class SelectTool : public QObject, public Tool
{
    Q_OBJECT

public:
    SelectTool(Game &game, Proposal &proposal, MapView &map);

    void press(const Pointer &pointer) override;
    void move(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    void doubleClick(const Pointer &pointer) override;

    bool key(int key) override;
    bool isBusy() const override { return m_gesture || m_press; }
    void turn(Angle angle) override;
    void nudge(QPointF offset) override;
    void cancel() override;
    void paint(Canvas &canvas) const override;
    QString hint() const override;

    void fanOut(QPointF at);

signals:
    void areaPicked(sandtable::AreaId id);

private:
    struct Press
    {
        Pointer pointer;
        UnitId unit;
        QPointF grip;
        UnitIds onClick; ///< The selection, if the press turns out to be no drag.
    };

    /// The front edge of the selection, and the handle that stands off from it.
    std::optional<QLineF> turnHandle(double pixelsPerInch) const;
    void pressCounter(const Pointer &pointer, const CounterView &counter);
    void clickGround(const Pointer &pointer);
    void paintNote(Canvas &canvas, UnitId id) const;
    /// The top counter under the pointer, if there is one.
    UnitId hovered() const;

    Game &m_game;
    Proposal &m_proposal;
    MapView &m_map;
    std::optional<Press> m_press;
    std::unique_ptr<Tool> m_gesture;
    Fan m_fan;
};

} // namespace sandtable
