#pragma once

#include "core/dice/fairness.h"
#include "core/dice/roller.h"
#include "core/geometry/grid.h"
#include "core/geometry/spatial_index.h"
#include "core/model/area.h"
#include "core/model/backdrop.h"
#include "core/model/fog.h"
#include "core/model/side.h"
#include "core/model/terrain.h"
#include "core/model/unit.h"
#include "core/scale/scale.h"

#include <memory>

namespace sandtable {

/// What the DM chooses for a battle.
struct Setup
{
    QString name = {};
    QString rulebook = "d20";
    Scale scale = {};
    Length width = inches(48);
    Length depth = inches(36);
    bool grid = false;
    bool snapToGrid = false;
    Length gridSquare = inches(1);
    GridShape gridShape = GridShape::Squares;
    bool coordinates = false;
    Backdrop backdrop = {};
    Fog fog = {};
    Traits rulings = {}; ///< Only where they differ from the rulebook's own.

    bool operator==(const Setup &) const = default;
    QRectF table() const { return {0, 0, width.units(), depth.units()}; }
    Grid cells() const { return {gridShape, gridSquare}; }
};

struct LeaderFate
{
    QString name;
    HitPoints wounds = {};
    HitPoints hitPoints = {};

    bool operator==(const LeaderFate &) const = default;
    bool fell() const { return wounds >= hitPoints; }
};

/// What is left of one unit when the battle is over.
struct Survivors
{
    UnitId unit = {};
    int figures = 0; ///< Without the leaders.
    int healthPercent = 100;
    int stragglers = 0; ///< Beyond the quick count; negative for those who died of wounds.
    std::vector<LeaderFate> leaders = {};
    int prisoners = 0;

    bool operator==(const Survivors &) const = default;
};

struct Outcome
{
    SideId victor = {};
    std::vector<Survivors> survivors = {};

    bool operator==(const Outcome &) const = default;
};

/// How far a battle has got.
struct Progress
{
    int round = 0; ///< Zero is deployment.
    Duration clock = seconds(9 * 3600);
    QString phase = {};
    std::vector<SideId> initiative = {};
    DiceState dice = {};
    int lastSerial = 0; ///< The highest id or layer given out.
    std::vector<RealDie> realDice = {};
    std::optional<Outcome> outcome = {};
    Traits traits = {};

    bool operator==(const Progress &) const = default;
};

/// Records never change in place, so a battle, its copies and its history share them.
template <class T>
using Shared = std::shared_ptr<const T>;
template <class T>
using Records = std::map<decltype(T::id), Shared<T>>;

/// One record before and after a step. It is null on the side where it does not exist.
template <class T>
struct Delta
{
    Shared<T> before;
    Shared<T> after;

    explicit operator bool() const { return before != after; }
};
template <class T>
using Deltas = std::map<decltype(T::id), Delta<T>>;

/// It compares records by their addresses.
template <class T>
Deltas<T> deltasBetween(const Records<T> &from, const Records<T> &to)
{
    Deltas<T> deltas;
    for (const auto &[id, record] : from) {
        if (const auto other = to.find(id); other == to.end() || other->second != record)
            deltas[id].before = record;
    }
    for (const auto &[id, record] : to) {
        if (const auto other = from.find(id); other == from.end() || other->second != record)
            deltas[id].after = record;
    }
    return deltas;
}

struct Change
{
    Delta<Setup> setup;
    Delta<Progress> progress;
    Deltas<Side> sides;
    Deltas<Unit> units;
    Deltas<Area> areas;
    Deltas<Feature> terrain;

    bool isEmpty() const
    {
        return !setup && !progress && sides.empty() && units.empty() && areas.empty() && terrain.empty();
    }
    Change reversed() const;
};

class Memo;

class Battle
{
public:
    explicit Battle(Setup setup = {}, Progress progress = {});

    const Setup &setup() const { return *m_setup; }
    const Scale &scale() const { return m_setup->scale; }
    const Progress &progress() const { return *m_progress; }
    int round() const { return m_progress->round; }
    const Records<Side> &sides() const { return m_sides; }
    const Records<Unit> &units() const { return m_units; }
    const Records<Area> &areas() const { return m_areas; }
    const Records<Feature> &terrain() const { return m_terrain; }

    /// Null if there is none.
    const Side *side(SideId id) const;
    const Unit *unit(UnitId id) const;
    const Area *area(AreaId id) const;
    const Feature *feature(FeatureId id) const;

    /// Those of `ids` that are on the table.
    Units onTable(const UnitIds &ids) const;
    Units onTable() const;
    /// Every counter that could touch the area, and perhaps a few more.
    Units around(const QRectF &area) const;
    /// Every counter that could be within `gap` of a counter there.
    Units around(Position at, Length gap = {}) const;
    Units around(const Body &body, Length gap = {}) const;
    /// The shapes of the terrain, worked out when they are first wanted. Marks and labels are left out.
    const std::vector<Landform> &landforms() const;
    /// For the rules to keep what they work out from the terrain alone. Any thread may use it.
    Memo &terrainMemo() const;
    /// The counters that share a centre and a level with this one, top first.
    Units stackOf(const Unit &unit) const;

    const Shared<Setup> &sharedSetup() const { return m_setup; }
    const Shared<Progress> &sharedProgress() const { return m_progress; }
    /// The change that would make this battle out of none.
    Change fromNothing() const;
    /// The change that would make `other` out of this battle.
    Change changeTo(const Battle &other) const;
    /// Only an Edit, the history and the loader call this.
    void apply(const Change &change);

    bool operator==(const Battle &other) const;

private:
    friend class Edit;
    struct Landscape;

    void set(Shared<Setup> setup);

    void set(SideId id, Shared<Side> side);
    void set(UnitId id, Shared<Unit> unit);
    void set(AreaId id, Shared<Area> area);
    void set(FeatureId id, Shared<Feature> feature);

    Shared<Setup> m_setup;
    Shared<Progress> m_progress;
    Records<Side> m_sides;
    Records<Unit> m_units;
    Records<Area> m_areas;
    Records<Feature> m_terrain;
    SpatialIndex m_index;
    std::shared_ptr<Landscape> m_landscape; ///< Copies share it until their terrain differs.
};

QString roundText(int round);
/// The round, and whether the battle is over.
QString stageText(const Battle &battle);
/// That, and the time of day.
QString clockText(const Battle &battle);

} // namespace sandtable
