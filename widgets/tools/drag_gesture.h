#pragma once

#include "widgets/tools/handful.h"

namespace sandtable {

/// Carries the selected counters as ghosts, and commits one move on release.
class DragGesture : public Tool
{
public:
    /// `grip` is where the pointer holds the leading counter, from its centre.
    DragGesture(Game &game, MapView &map, UnitId lead, QPointF grip);

    void move(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    bool key(int key) override;
    void turn(Angle angle) override;
    void paint(Canvas &canvas) const override;
    QString hint() const override;

private:
    void follow();
    void judge();

    Game &m_game;
    MapView &m_map;
    QPointF m_grip;
    Pointer m_pointer;
    Angle m_turn;
    Move m_move;
    Handful m_held;
    QTimer m_judgeSoon;
    MoveCost m_cost = {};
    QString m_whyTooFar;
    Status m_verdict;
    QString m_load;
};

/// Swings the selected counters about their middle by the handle in front of them.
class TurnGesture : public Tool
{
public:
    TurnGesture(Game &game, MapView &map);

    void move(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    void paint(Canvas &canvas) const override;
    QString hint() const override;

private:
    Game &m_game;
    Motion m_motion;
    Angle m_facing;
    Handful m_held;
};

} // namespace sandtable
