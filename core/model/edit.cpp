#include "core/model/edit.h"

namespace sandtable {

Edit::Edit(Battle &battle, TypedRolls typed)
    : m_battle(battle)
    , m_dice(battle.progress().dice, std::move(typed))
    , m_lastSerial(battle.progress().lastSerial)
{}

template <class T>
void Edit::note(Delta<T> &delta, const Shared<T> &current, Shared<T> next)
{
    if (!delta)
        delta.before = current;
    m_replaced.push_back(current);
    delta.after = std::move(next);
}

template <class T>
void Edit::set(const Records<T> &records, Deltas<T> &deltas, decltype(T::id) id, Shared<T> next)
{
    const auto found = records.find(id);
    const Shared<T> current = found == records.end() ? nullptr : found->second;
    if (current && next && *current == *next)
        return;
    note(deltas[id], current, next);
    if (!deltas[id])
        deltas.erase(id);
    m_battle.set(id, std::move(next));
}

void Edit::put(Setup setup)
{
    if (setup == m_battle.setup())
        return;
    note(m_change.setup, m_battle.m_setup, std::make_shared<const Setup>(std::move(setup)));
    m_battle.set(m_change.setup.after);
}

void Edit::put(Progress progress)
{
    if (progress == m_battle.progress())
        return;
    note(m_change.progress, m_battle.m_progress, std::make_shared<const Progress>(std::move(progress)));
    m_battle.m_progress = m_change.progress.after;
}

SideId Edit::put(Side side)
{
    const SideId id = side.id = side.id ? side.id : SideId{newSerial()};
    set(m_battle.sides(), m_change.sides, id, std::make_shared<const Side>(std::move(side)));
    return id;
}

UnitId Edit::put(Unit unit)
{
    if (!unit.id)
        unit.id.value = unit.layer = newSerial();
    const UnitId id = unit.id;
    set(m_battle.units(), m_change.units, id, std::make_shared<const Unit>(std::move(unit)));
    return id;
}

AreaId Edit::put(Area area)
{
    const AreaId id = area.id = area.id ? area.id : AreaId{newSerial()};
    set(m_battle.areas(), m_change.areas, id, std::make_shared<const Area>(std::move(area)));
    return id;
}

FeatureId Edit::put(Feature feature)
{
    const FeatureId id = feature.id = feature.id ? feature.id : FeatureId{newSerial()};
    set(m_battle.terrain(), m_change.terrain, id, std::make_shared<const Feature>(std::move(feature)));
    return id;
}

void Edit::remove(FeatureId id)
{
    set(m_battle.terrain(), m_change.terrain, id, {});
}

void Edit::remove(SideId id)
{
    set(m_battle.sides(), m_change.sides, id, {});
}

void Edit::remove(UnitId id)
{
    set(m_battle.units(), m_change.units, id, {});
}

void Edit::remove(AreaId id)
{
    set(m_battle.areas(), m_change.areas, id, {});
}

int Edit::newSerial()
{
    return ++m_lastSerial;
}

void Edit::adopt(const Battle &copy)
{
    const Change change = m_battle.changeTo(copy);
    const auto take = [this]<class T>(const Records<T> &records, Deltas<T> &noted, const Deltas<T> &deltas) {
        for (const auto &[id, delta] : deltas)
            set(records, noted, id, delta.after);
    };
    put(copy.setup());
    put(copy.progress());
    take(m_battle.sides(), m_change.sides, change.sides);
    take(m_battle.units(), m_change.units, change.units);
    take(m_battle.areas(), m_change.areas, change.areas);
    take(m_battle.terrain(), m_change.terrain, change.terrain);
    m_dice.resume(copy.progress().dice);
    m_lastSerial = copy.progress().lastSerial;
}

void Edit::log(Phrase phrase, UnitIds units)
{
    if (isHeard())
        m_events.push_back({std::move(phrase), std::move(units)});
}

void Edit::announce(Phrase phrase, UnitIds units)
{
    if (isHeard())
        m_events.push_back({std::move(phrase), std::move(units), true});
}

void Edit::tell(Tiding tiding)
{
    if (isHeard())
        m_tidings.push_back(std::move(tiding));
}

void Edit::finish()
{
    Progress progress = m_battle.progress();
    progress.dice = m_dice.state();
    progress.lastSerial = m_lastSerial;
    for (const Roll &roll : m_dice.rolls()) {
        if (roll.typed && roll.pool == 0 && roll.count == 1 && roll.sides > 1)
            tallyRoll(progress.realDice, roll.sides, roll.result - roll.bonus);
    }
    put(std::move(progress));
}

} // namespace sandtable
