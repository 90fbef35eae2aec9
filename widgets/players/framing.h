#pragma once

#include "widgets/players/stage.h"

namespace sandtable {

/// Decides which part of the table the players' picture shows. Only their own view goes into it.
class Framing
{
public:
    enum class Mode { Battle, Follow, Dragged, TrueSize };

    Mode mode() const { return m_mode; }
    void setMode(Mode mode) { m_mode = mode; }
    /// For every mode but the first. At true size only its middle counts.
    const QRectF &area() const { return m_area; }
    void setArea(const QRectF &area) { m_area = area; }
    /// For their log, when it fits the battle.
    void keepRightClear(bool clear);
    /// The next frame is fitted to the battle, whatever the mode.
    void reset() { m_area = {}; }

    /// From table inches to a canvas of that size.
    QTransform frame(const TableView &table, QSizeF canvas, double truePixelsPerInch);

private:
    Mode m_mode = Mode::Battle;
    QRectF m_area;
    bool m_rightClear = false;
};

} // namespace sandtable
