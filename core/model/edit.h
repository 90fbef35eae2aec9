#pragma once

#include "core/model/battle.h"
#include "core/model/phrase.h"

namespace sandtable {

/// A battle in the middle of one action. It notes what each record was, so the action can be taken back.
///
/// A pointer or reference into the battle stays valid until the edit ends, but shows the record as it was.
class Edit
{
public:
    explicit Edit(Battle &battle, TypedRolls typed = {});

    const Battle &battle() const { return m_battle; }
    Roller &dice() { return m_dice; }

    void put(Setup setup);
    void put(Progress progress);
    /// A record with no id is given one, and a new unit goes on top.
    SideId put(Side side);
    UnitId put(Unit unit);
    AreaId put(Area area);
    FeatureId put(Feature feature);
    void remove(SideId id);
    void remove(UnitId id);
    void remove(AreaId id);
    void remove(FeatureId id);
    /// A number never given out before.
    int newSerial();
    /// Makes the battle what a copy of it has become, dice and all.
    void adopt(const Battle &copy);

    template <class Function>
    void update(UnitId id, const Function &change)
    {
        Unit unit = *m_battle.units().at(id);
        change(unit);
        put(std::move(unit));
    }

    void log(Phrase phrase, UnitIds units = {});
    /// Logs a result that deserves to be called out.
    void announce(Phrase phrase, UnitIds units = {});
    /// The only way that words reach the players. disclosure.h has what is safe to say of a unit.
    void tell(Tiding tiding);
    /// Nobody will read what happens. A rule that runs very often may ask, and spare itself the words.
    void hush() { m_hushed = true; }
    bool isHeard() const { return !m_hushed; }
    /// For what brings nobody to a stack but may leave it over the limit: a rescale, an import, healing.
    void allowCrowding() { m_crowdingAllowed = true; }

    /// Stores the state of the dice. Call it once, when the action has run.
    void finish();
    const Change &change() const { return m_change; }
    const std::vector<Event> &events() const { return m_events; }
    const std::vector<Tiding> &tidings() const { return m_tidings; }
    bool crowdingAllowed() const { return m_crowdingAllowed; }

private:
    template <class T>
    void note(Delta<T> &delta, const Shared<T> &current, Shared<T> next);
    template <class T>
    void set(const Records<T> &records, Deltas<T> &deltas, decltype(T::id) id, Shared<T> next);

    Battle &m_battle;
    Roller m_dice;
    int m_lastSerial;
    Change m_change;
    std::vector<Event> m_events;
    std::vector<Tiding> m_tidings;
    std::vector<std::shared_ptr<const void>> m_replaced;
    bool m_crowdingAllowed = false;
    bool m_hushed = false;
};

/// Anything that changes a battle. On an error, what it did is taken back.
using Action = std::function<Status(Edit &)>;

} // namespace sandtable
