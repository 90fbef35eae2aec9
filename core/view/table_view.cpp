#include "core/view/table_view.h"

#include "core/base/tr.h"
#include "core/model/disclosure.h"

#include <QHashFunctions>

namespace sandtable {

namespace {

std::vector<AreaView> areasOf(const Battle &battle, Audience audience)
{
    std::vector<AreaView> areas;
    for (const auto &[id, area] : battle.areas()) {
        AreaView &view = areas.emplace_back(viewOf(*area, battle));
        if (audience == Audience::Dm)
            continue;
        view.box = battle.setup().fog.clearPartOf(view.region);
        if (const Unit *caster = battle.unit(area->caster); !caster || !isOpen(battle, *caster))
            view.label = area->spell.name;
    }
    return areas;
}

bool reachesEveryCounter(const Change &change)
{
    const auto &[before, after] = change.progress;
    return change.setup || !change.sides.empty() || !change.terrain.empty()
        || (change.progress
            && (before->round != after->round || before->phase != after->phase
                || before->outcome != after->outcome || before->traits != after->traits));
}

bool reachesAreas(const Change &change, const Battle &battle)
{
    return reachesEveryCounter(change) || !change.areas.empty()
        || std::ranges::any_of(battle.areas(), [&](const auto &entry) {
               return change.units.contains(entry.second->caster);
           });
}

UnitIds touchedBy(const Change &change, const Battle &battle, Length influence)
{
    const bool everyone = reachesEveryCounter(change);
    UnitIds touched = everyone ? idsOf(battle.onTable()) : UnitIds();
    for (const auto &[id, delta] : change.units) {
        touched.push_back(id);
        // A counter's stack, load and duties depend on its neighbours, where it was and where it is.
        for (const Shared<Unit> &state : {delta.before, delta.after}) {
            for (const Unit *neighbour :
                 state && !everyone ? battle.around(state->body(), influence) : Units())
                touched.push_back(neighbour->id);
        }
    }
    std::ranges::sort(touched);
    touched.erase(std::ranges::unique(touched).begin(), touched.end());
    return touched;
}

} // namespace

AreaView viewOf(const Area &area, const Battle &battle)
{
    const bool pending = area.strikesInRound > battle.round();
    QString label = Tr::tr("%1 · %2").arg(area.spell.name, sizeText(area, battle));
    if (area.id && pending)
        label = Tr::tr("%1 · strikes in round %2").arg(area.spell.name, QString::number(area.strikesInRound));
    else if (area.id)
        label = Tr::tr("%1 · to round %2").arg(area.spell.name, QString::number(area.lastRound));
    const Region region = regionOf(area, battle);
    return {area.id, label, area.spell.colour, region, bounds(region), pending};
}

GroundView::GroundView(const Battle &battle, Audience shownTo)
    : audience(shownTo)
    , table(battle.setup().table())
    , grid(battle.setup().grid ? std::optional(battle.setup().cells()) : std::nullopt)
    , coordinates(battle.setup().coordinates)
    , backdrop(battle.setup().backdrop)
    , fog(battle.setup().fog)
{
    for (const auto &[id, feature] : battle.terrain()) {
        Landform &landform = terrain.emplace_back(*feature, battle.scale());
        if (landform.damaged && audience == Audience::Dm)
            landform.text =
                QString("%1/%2").arg(feature->structure - feature->damage).arg(feature->structure);
    }
    std::ranges::stable_sort(terrain, {}, &Landform::kind);
}

TableView::TableView(const Battle &battle, const Rulebook &rulebook, Audience audience)
{
    m_ground.audience = audience;
    update(battle, rulebook, battle.fromNothing());
}

bool TableView::updateGround(const Battle &battle)
{
    const GroundView old = std::exchange(m_ground, GroundView(battle, m_ground.audience));
    if (old.fog != m_ground.fog || old.table != m_ground.table)
        m_mist = m_ground.fog.isOn() ? softened(unpacked(m_ground.fog, m_ground.table)) : Raster();
    return old != m_ground;
}

std::optional<std::vector<QPointF>> TableView::update(const Battle &battle, const Rulebook &rulebook,
                                                      const Change &change)
{
    const bool groundChanged = (change.setup || !change.terrain.empty()) && updateGround(battle);
    m_scale = battle.scale();

    std::vector<QPointF> changed;
    for (const UnitId id : touchedBy(change, battle, rulebook.board(battle.setup()).influence)) {
        const Units unit = battle.onTable({id});
        const std::optional<CounterView> next = unit.empty()
            ? std::nullopt
            : std::optional(viewOf(*unit.front(), battle, rulebook, m_ground.audience));
        const CounterView *old = counter(id);
        if (old && next == *old)
            continue;
        if (old)
            addPlaces(changed, *old);
        remove(id);
        if (next) {
            addPlaces(changed, *next);
            put(*next);
        }
    }
    if (m_ground.audience == Audience::Dm && !reachesAreas(change, battle))
        return changed;
    const std::vector<AreaView> areas = std::exchange(m_areas, areasOf(battle, m_ground.audience));
    return areas == m_areas && !groundChanged ? std::optional(changed) : std::nullopt;
}

void TableView::put(CounterView counter)
{
    const UnitId id = counter.id;
    // A block's name may stick out beside it.
    m_index.insert(
        id, counter.pose.at.point(),
        counter.body().excess()
            + (counter.look.block.figures > 1 ? (counter.look.block.size().height() / 2) + 0.5 : 0));
    if (counter.waiting)
        m_waiting.insert(id);
    m_counters[id] = std::move(counter);
}

void TableView::remove(UnitId id)
{
    if (const CounterView *old = counter(id))
        m_index.remove(id, old->pose.at.point());
    m_waiting.erase(id);
    m_counters.erase(id);
}

const CounterView *TableView::counter(UnitId id) const
{
    const auto found = m_counters.find(id);
    return found == m_counters.end() ? nullptr : &found->second;
}

std::vector<const CounterView *> TableView::countersIn(const QRectF &area) const
{
    std::vector<const CounterView *> found;
    for (const UnitId id : m_index.within(area))
        found.push_back(counter(id));
    // A lone figure is never lost under a block.
    std::ranges::stable_sort(found, {}, [](const CounterView *each) {
        return std::tuple(each->look.level, each->look.block.figures <= 1, each->layer);
    });
    return found;
}

std::vector<const CounterView *> TableView::countersAt(QPointF point) const
{
    std::vector<const CounterView *> found = countersIn({point - QPointF(1, 1), QSizeF(2, 2)});
    std::erase_if(found, [&](const CounterView *each) { return !contains(outlineOf(each->body()), point); });
    std::ranges::reverse(found);
    return found;
}

const CounterView *TableView::topAt(QPointF point) const
{
    const std::vector<const CounterView *> under = countersAt(point);
    return under.empty() ? nullptr : under.front();
}

FeatureId TableView::gateAt(QPointF point) const
{
    const auto gate = std::ranges::find_if(terrain(), [&](const Landform &each) {
        return each.kind == Terrain::Gate && distanceToCurve(each.curve, point) < (each.width / 2) + 0.25;
    });
    return gate == terrain().end() ? FeatureId() : gate->id;
}

QRectF TableView::action() const
{
    QRectF all;
    for (const auto &[id, each] : m_counters)
        all |= bounds(outlineOf(each.body()));
    for (const AreaView &area : m_areas)
        all |= area.box & table();
    if (all.isEmpty())
        all = clearBounds(m_mist);
    return all.isEmpty() ? table() : all;
}

/// Places no more than an inch apart, all over it.
void addPlaces(std::vector<QPointF> &places, const CounterView &counter)
{
    if (counter.look.block.figures == 0) {
        places.push_back(counter.pose.at.point());
        return;
    }
    const QRect box = bounds(outlineOf(counter.body())).toAlignedRect().adjusted(-2, -1, 3, 2);
    for (int y = box.top(); y <= box.bottom(); ++y) {
        for (int x = box.left(); x <= box.right(); ++x)
            places.emplace_back(x, y);
    }
}

} // namespace sandtable
