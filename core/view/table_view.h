#pragma once

#include "core/rules/rulebook.h"

#include <set>

namespace sandtable {

/// All that is printed on a counter. Equal looks share one sprite.
struct CounterLook
{
    QString name;
    QString emblem;
    QString colour;
    Badge badge = Badge::Circle;
    int figures = 0;
    bool reduced = false;
    QString stats = {};
    int strengthPercent = 100;
    bool led = false;
    bool hidden = false;
    QStringList marks = {}; ///< One for each condition.

    bool operator==(const CounterLook &) const = default;
};

std::size_t qHash(const CounterLook &look, std::size_t seed = 0);
CounterLook lookOf(const Unit &unit, const Side &side, const Rulebook &rulebook);

struct CounterView
{
    UnitId id;
    Pose pose;
    int layer = 0;
    CounterLook look = {};
    int stackSize = 1;
    int depth = 0; ///< How many counters of its stack lie above it.
    Load::State crowding = Load::State::Normal;
    bool waiting = false;
    Path trail = {};
    Path lastTrail = {};

    bool operator==(const CounterView &) const = default;
};

struct AreaView
{
    AreaId id;
    QString label;
    QString colour;
    Region region;
    bool pending = false; ///< It has yet to strike.

    bool operator==(const AreaView &) const = default;
};

AreaView viewOf(const Area &area, const Battle &battle);

/// What there is to draw of a battle. Painting never sees the battle itself, only this copy.
class TableView
{
public:
    TableView() = default;
    TableView(const Battle &battle, const Rulebook &rulebook);

    /// Follows a change at a cost in proportion to it. Returns the places where counters now look different,
    /// or nothing if the whole table may.
    std::optional<std::vector<QPointF>> update(const Battle &battle, const Rulebook &rulebook,
                                               const Change &change);

    QRectF table() const { return m_table; }
    const Scale &scale() const { return m_scale; }
    /// Zero for no grid.
    Length gridSquare() const { return m_gridSquare; }
    const std::map<UnitId, CounterView> &counters() const { return m_counters; }
    const std::vector<AreaView> &areas() const { return m_areas; }
    /// Lowest first.
    const std::vector<Landform> &terrain() const { return m_terrain; }
    const std::set<UnitId> &waiting() const { return m_waiting; }

    const CounterView *counter(UnitId id) const;
    /// Those whose centres lie in the area, lowest first.
    std::vector<const CounterView *> countersIn(const QRectF &area) const;
    /// Those that cover the point, top first.
    std::vector<const CounterView *> countersAt(QPointF point) const;
    /// Around every counter and template, or the table if there are none.
    QRectF action() const;

private:
    void put(CounterView counter);
    void remove(UnitId id);

    QRectF m_table;
    Scale m_scale;
    Length m_gridSquare;
    std::map<UnitId, CounterView> m_counters;
    SpatialIndex m_index;
    std::set<UnitId> m_waiting;
    std::vector<AreaView> m_areas;
    std::vector<Landform> m_terrain;
};

} // namespace sandtable
