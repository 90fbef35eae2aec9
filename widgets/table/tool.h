#pragma once

#include "widgets/paint/canvas.h"

namespace sandtable {

struct Pointer
{
    QPointF at; ///< In table inches.
    double pixelsPerInch = 1;
    Qt::KeyboardModifiers modifiers = {};

    bool isWithin(double pixels, QPointF point) const { return norm(at - point) * pixelsPerInch <= pixels; }
};

/// Turns gestures on the map into actions. The map repaints after each call.
class Tool
{
public:
    Tool() = default;
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    /// For an overlay: a press there is its own, and so is all that follows while it is busy.
    virtual bool claims(const Pointer & /*pointer*/) const { return false; }

    /// These four are for the left button.
    virtual void press(const Pointer & /*pointer*/) {}
    virtual void move(const Pointer & /*pointer*/) {}
    virtual void release(const Pointer & /*pointer*/) {}
    virtual void doubleClick(const Pointer &pointer) { press(pointer); }
    /// The pointer has left the map.
    virtual void leave() {}
    /// True if the key was used. A right click comes as the space bar.
    virtual bool key(int /*key*/) { return false; }
    /// In the middle of a gesture, when no shortcut should change the battle under it.
    virtual bool isBusy() const { return false; }
    /// These act on whatever the tool has in hand.
    virtual void turn(Angle /*angle*/) {}
    virtual void nudge(QPointF /*offset*/) {}
    /// Drops whatever is in hand, and changes nothing.
    virtual void cancel() {}

    virtual void paint(Canvas & /*canvas*/) const {}
    virtual QString hint() const { return {}; }
};

} // namespace sandtable
