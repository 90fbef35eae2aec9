#pragma once

#include "core/view/counter_view.h"

#include <set>

namespace sandtable {

struct AreaView
{
    AreaId id;
    QString label;
    QString colour;
    Region region;
    QRectF box; ///< Around as much of it as can be seen.
    bool pending = false; ///< It has yet to strike.

    bool operator==(const AreaView &) const = default;
};

AreaView viewOf(const Area &area, const Battle &battle);

/// All that lies under the templates and counters.
struct GroundView
{
    GroundView() = default;
    GroundView(const Battle &battle, Audience shownTo);

    bool operator==(const GroundView &) const = default;

    Audience audience = Audience::Dm;
    QRectF table;
    std::optional<Grid> grid;
    bool coordinates = false;
    Backdrop backdrop;
    Fog fog;
    std::vector<Landform> terrain; ///< Lowest first.
};

/// What there is to draw of a battle. Painting never sees the battle itself, only this copy.
class TableView
{
public:
    TableView() = default;
    TableView(const Battle &battle, const Rulebook &rulebook)
        : TableView(battle, rulebook, Audience::Dm)
    {}

    /// Follows a change at a cost in proportion to it. Returns the places where counters now look different,
    /// or nothing if the whole table may.
    std::optional<std::vector<QPointF>> update(const Battle &battle, const Rulebook &rulebook,
                                               const Change &change);

    QRectF table() const { return m_ground.table; }
    const GroundView &ground() const { return m_ground; }
    /// How thick the fog is. Empty if there is none.
    const Raster &mist() const { return m_mist; }
    const Scale &scale() const { return m_scale; }

    const std::map<UnitId, CounterView> &counters() const { return m_counters; }
    const std::vector<AreaView> &areas() const { return m_areas; }
    const std::vector<Landform> &terrain() const { return m_ground.terrain; }
    const std::set<UnitId> &waiting() const { return m_waiting; }

    const CounterView *counter(UnitId id) const;
    /// Those whose centres lie in the area, and any block that comes as near to it. Lowest first.
    std::vector<const CounterView *> countersIn(const QRectF &area) const;
    /// Those that cover the point, top first.
    std::vector<const CounterView *> countersAt(QPointF point) const;
    /// Null if there is none.
    const CounterView *topAt(QPointF point) const;
    /// On one, or close beside it.
    FeatureId gateAt(QPointF point) const;
    /// Around every counter and template. If there are none, around the ground that is clear of fog.
    QRectF action() const;

private:
    // Only a Projection can make the players' view, as it must be of a battle with no secret in it.
    friend class Projection;
    TableView(const Battle &battle, const Rulebook &rulebook, Audience audience);

    bool updateGround(const Battle &battle);
    void put(CounterView counter);
    void remove(UnitId id);

    GroundView m_ground;
    Raster m_mist;
    Scale m_scale;

    std::map<UnitId, CounterView> m_counters;
    SpatialIndex m_index;
    std::set<UnitId> m_waiting;
    std::vector<AreaView> m_areas;
};

/// As update() gives them.
void addPlaces(std::vector<QPointF> &places, const CounterView &counter);

} // namespace sandtable
