#include "core/model/battle.h"

#include "core/base/memo.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <mutex>

namespace sandtable {

namespace {

template <class T>
const T *lookUp(const Records<T> &records, decltype(T::id) id)
{
    const auto found = records.find(id);
    return found == records.end() ? nullptr : found->second.get();
}

template <class T>
void store(Records<T> &records, decltype(T::id) id, Shared<T> record)
{
    if (record)
        records[id] = std::move(record);
    else
        records.erase(id);
}

template <class T>
bool sameRecords(const Records<T> &first, const Records<T> &second)
{
    return std::ranges::equal(first, second,
                              [](const auto &a, const auto &b) { return *a.second == *b.second; });
}

template <class T>
void swapEnds(Deltas<T> &deltas)
{
    for (auto &[id, delta] : deltas)
        delta.before.swap(delta.after);
}

template <class T>
Deltas<T> allAdded(const Records<T> &records)
{
    Deltas<T> deltas;
    for (const auto &[id, record] : records)
        deltas[id].after = record;
    return deltas;
}

} // namespace

Change Change::reversed() const
{
    Change back = *this;
    back.setup.before.swap(back.setup.after);
    back.progress.before.swap(back.progress.after);
    swapEnds(back.sides);
    swapEnds(back.units);
    swapEnds(back.areas);
    swapEnds(back.terrain);
    return back;
}

struct Battle::Landscape
{
    std::once_flag made;
    std::vector<Landform> landforms;
    Memo memo;
};

Battle::Battle(Setup setup, Progress progress)
    : m_setup(std::make_shared<const Setup>(std::move(setup)))
    , m_progress(std::make_shared<const Progress>(std::move(progress)))
    , m_landscape(std::make_shared<Landscape>())
{}

const Side *Battle::side(SideId id) const
{
    return lookUp(m_sides, id);
}

const Unit *Battle::unit(UnitId id) const
{
    return lookUp(m_units, id);
}

const Area *Battle::area(AreaId id) const
{
    return lookUp(m_areas, id);
}

const Feature *Battle::feature(FeatureId id) const
{
    return lookUp(m_terrain, id);
}

Units Battle::onTable(const UnitIds &ids) const
{
    Units found;
    found.reserve(ids.size());
    for (const UnitId id : ids) {
        if (const Unit *each = unit(id); each && each->isOnTable())
            found.push_back(each);
    }
    return found;
}

Units Battle::onTable() const
{
    Units found;
    for (const auto &[id, each] : m_units) {
        if (each->isOnTable())
            found.push_back(each.get());
    }
    return found;
}

Units Battle::around(const QRectF &area) const
{
    return onTable(
        m_index.within(area.adjusted(-counterRadius, -counterRadius, counterRadius, counterRadius)));
}

Units Battle::around(Position at, Length gap) const
{
    return onTable(m_index.around(at.point(), (2 * counterRadius) + gap.units()));
}

Units Battle::around(const Body &body, Length gap) const
{
    return around(body.pose.at, gap + inches(body.excess()));
}

const std::vector<Landform> &Battle::landforms() const
{
    std::call_once(m_landscape->made, [this] {
        for (const auto &[id, feature] : m_terrain) {
            if (feature->kind < Terrain::Mark)
                m_landscape->landforms.emplace_back(*feature, scale());
        }
    });
    return m_landscape->landforms;
}

Memo &Battle::terrainMemo() const
{
    return m_landscape->memo;
}

Units Battle::stackOf(const Unit &unit) const
{
    Units stack = onTable(m_index.around(unit.pose.at.point(), 0.001));
    std::erase_if(stack, [&](const Unit *other) { return !other->isStackedWith(unit); });
    std::ranges::stable_sort(stack, std::greater(), &Unit::layer);
    return stack;
}

void Battle::set(Shared<Setup> setup)
{
    if (setup && m_setup && setup->scale != scale())
        m_landscape = std::make_shared<Landscape>();
    m_setup = std::move(setup);
}

void Battle::set(SideId id, Shared<Side> side)
{
    store(m_sides, id, std::move(side));
}

void Battle::set(UnitId id, Shared<Unit> unit)
{
    if (const Unit *old = this->unit(id))
        m_index.remove(id, old->pose.at.point());
    if (unit)
        m_index.insert(id, unit->pose.at.point(), unit->body().excess());
    store(m_units, id, std::move(unit));
}

void Battle::set(AreaId id, Shared<Area> area)
{
    store(m_areas, id, std::move(area));
}

void Battle::set(FeatureId id, Shared<Feature> feature)
{
    store(m_terrain, id, std::move(feature));
    m_landscape = std::make_shared<Landscape>();
}

Change Battle::fromNothing() const
{
    return {{nullptr, m_setup}, {nullptr, m_progress}, allAdded(m_sides),
            allAdded(m_units),  allAdded(m_areas),     allAdded(m_terrain)};
}

Change Battle::changeTo(const Battle &other) const
{
    return {{m_setup, other.m_setup},
            {m_progress, other.m_progress},
            deltasBetween(m_sides, other.m_sides),
            deltasBetween(m_units, other.m_units),
            deltasBetween(m_areas, other.m_areas),
            deltasBetween(m_terrain, other.m_terrain)};
}

void Battle::apply(const Change &change)
{
    if (change.setup)
        set(change.setup.after);
    if (change.progress)
        m_progress = change.progress.after;
    for (const auto &[id, delta] : change.sides)
        set(id, delta.after);
    for (const auto &[id, delta] : change.units)
        set(id, delta.after);
    for (const auto &[id, delta] : change.areas)
        set(id, delta.after);
    for (const auto &[id, delta] : change.terrain)
        set(id, delta.after);
}

bool Battle::operator==(const Battle &other) const
{
    return setup() == other.setup() && progress() == other.progress() && sameRecords(m_sides, other.m_sides)
        && sameRecords(m_units, other.m_units) && sameRecords(m_areas, other.m_areas)
        && sameRecords(m_terrain, other.m_terrain);
}

QString roundText(int round)
{
    return round > 0 ? Tr::tr("Round %1").arg(round) : Tr::tr("Set-up");
}

QString stageText(const Battle &battle)
{
    return battle.progress().outcome ? Tr::tr("Ended in round %1").arg(battle.round())
                                     : roundText(battle.round());
}

QString clockText(const Battle &battle)
{
    const Duration clock = battle.progress().clock;
    const bool wholeMinutes =
        battle.scale().round().raw() % seconds(60).raw() == 0 && clock.raw() % seconds(60).raw() == 0;
    return stageText(battle) + " · " + clockText(clock, !wholeMinutes);
}

} // namespace sandtable
