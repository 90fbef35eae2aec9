#include "core/view/table_view.h"

#include "core/base/tr.h"

#include <QHashFunctions>

namespace sandtable {

namespace {

CounterView viewOf(const Unit &unit, const Battle &battle, const Rulebook &rulebook)
{
    const Units stack = battle.stackOf(unit);
    return {.id = unit.id,
            .pose = unit.pose,
            .layer = unit.layer,
            .look = lookOf(unit, *battle.side(unit.side), rulebook),
            .stackSize = static_cast<int>(stack.size()),
            .depth = static_cast<int>(std::ranges::find(stack, unit.id, &Unit::id) - stack.begin()),
            .crowding = rulebook.load(battle, unit).state,
            .waiting = rulebook.isWaiting(battle, unit),
            .trail = unit.activityIn(battle.round()).trail,
            .lastTrail = unit.activityIn(battle.round() - 1).trail};
}

std::vector<AreaView> areasOf(const Battle &battle)
{
    std::vector<AreaView> areas;
    for (const auto &[id, area] : battle.areas())
        areas.push_back(sandtable::viewOf(*area, battle));
    return areas;
}

bool reachesEveryCounter(const Change &change)
{
    const auto &[before, after] = change.progress;
    return change.setup || !change.sides.empty() || !change.terrain.empty()
        || (change.progress
            && (before->round != after->round || before->phase != after->phase
                || before->outcome != after->outcome));
}

} // namespace

std::size_t qHash(const CounterLook &look, std::size_t seed)
{
    return qHashMulti(seed, look.name, look.colour, look.figures, look.strengthPercent, look.stats);
}

CounterLook lookOf(const Unit &unit, const Side &side, const Rulebook &rulebook)
{
    const Face face = rulebook.face(unit);
    CounterLook look{.name = unit.name,
                     .emblem = unit.creature.emblem,
                     .colour = unit.colour.isEmpty() ? side.colour : unit.colour,
                     .badge = side.badge,
                     .figures = face.figures,
                     .reduced = face.reduced,
                     .stats = face.stats,
                     .strengthPercent = static_cast<int>(unit.left() * 100 / unit.total()),
                     .led = unit.count > 0 && !unit.leaders.empty(),
                     .hidden = unit.hidden};
    for (const Condition &condition : unit.conditions)
        look.marks << condition.mark;
    return look;
}

AreaView viewOf(const Area &area, const Battle &battle)
{
    const bool pending = area.strikesInRound > battle.round();
    QString label = Tr::tr("%1 · %2").arg(area.spell.name, sizeText(area, battle));
    if (area.id && pending)
        label = Tr::tr("%1 · strikes in round %2").arg(area.spell.name, QString::number(area.strikesInRound));
    else if (area.id)
        label = Tr::tr("%1 · to round %2").arg(area.spell.name, QString::number(area.lastRound));
    return {area.id, label, area.spell.colour, regionOf(area, battle), pending};
}

TableView::TableView(const Battle &battle, const Rulebook &rulebook)
    : m_table(battle.setup().table())
    , m_scale(battle.scale())
    , m_gridSquare(battle.setup().grid ? battle.setup().gridSquare : Length())
    , m_areas(areasOf(battle))
{
    for (const auto &[id, feature] : battle.terrain())
        m_terrain.emplace_back(*feature, m_scale);
    std::ranges::stable_sort(m_terrain, {}, &Landform::kind);
    for (const Unit *unit : battle.onTable())
        put(viewOf(*unit, battle, rulebook));
}

std::optional<std::vector<QPointF>> TableView::update(const Battle &battle, const Rulebook &rulebook,
                                                      const Change &change)
{
    if (reachesEveryCounter(change)) {
        *this = TableView(battle, rulebook);
        return std::nullopt;
    }
    // A counter's stack, load and duties depend on its neighbours, where it was and where it is.
    std::set<UnitId> touched;
    for (const auto &[id, delta] : change.units) {
        touched.insert(id);
        for (const Shared<Unit> &state : {delta.before, delta.after}) {
            for (const Unit *neighbour : state ? battle.around(state->pose.at, inches(1.1)) : Units())
                touched.insert(neighbour->id);
        }
    }
    std::vector<QPointF> changed;
    for (const UnitId id : touched) {
        const Units unit = battle.onTable({id});
        const std::optional<CounterView> next =
            unit.empty() ? std::nullopt : std::optional(viewOf(*unit.front(), battle, rulebook));
        const CounterView *old = counter(id);
        if (old && next == *old)
            continue;
        if (old)
            changed.push_back(old->pose.at.point());
        remove(id);
        if (next) {
            changed.push_back(next->pose.at.point());
            put(*next);
        }
    }
    const std::vector<AreaView> areas = std::exchange(m_areas, areasOf(battle));
    return areas == m_areas ? std::optional(changed) : std::nullopt;
}

void TableView::put(CounterView counter)
{
    const UnitId id = counter.id;
    m_index.insert(id, counter.pose.at.point());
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
    std::ranges::stable_sort(found, {}, &CounterView::layer);
    return found;
}

std::vector<const CounterView *> TableView::countersAt(QPointF point) const
{
    std::vector<const CounterView *> found = countersIn({point - QPointF(1, 1), QSizeF(2, 2)});
    std::erase_if(found, [&](const CounterView *each) { return !contains(outlineOf(each->pose), point); });
    std::ranges::reverse(found);
    return found;
}

QRectF TableView::action() const
{
    QRectF all;
    for (const auto &[id, each] : m_counters)
        all |= bounds(outlineOf(each.pose));
    for (const AreaView &area : m_areas)
        all |= bounds(area.region) & m_table;
    return all.isEmpty() ? m_table : all;
}

} // namespace sandtable
