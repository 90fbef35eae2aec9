#include "core/view/projection.h"

#include "core/model/disclosure.h"
#include "core/view/seen_terrain.h"

#include <ranges>

namespace sandtable {

namespace {

/// Notes what turns `known` into `wanted`, for that one id.
template <class T>
void reconcile(Deltas<T> &deltas, const Records<T> &known, decltype(T::id) id, Shared<T> wanted)
{
    const auto found = known.find(id);
    const Shared<T> have = found == known.end() ? nullptr : found->second;
    if (have != wanted)
        deltas[id] = {have, std::move(wanted)};
}

/// `seen` gives what the players see of a record, or null.
template <class T, class Seen>
Deltas<T> sift(const Records<T> &known, const Records<T> &all, const Deltas<T> &changed, bool everyOne,
               Seen seen)
{
    Deltas<T> deltas;
    for (const auto &[id, delta] : changed)
        reconcile(deltas, known, id, delta.after ? seen(delta.after) : nullptr);
    if (everyOne) {
        for (const auto &[id, record] : all)
            reconcile(deltas, known, id, seen(record));
    }
    return deltas;
}

} // namespace

Projection::Projection(const Battle &battle, const Rulebook &rulebook)
{
    takeIn(battle, battle.fromNothing());
    m_table = TableView(m_known, rulebook, Audience::Players);
}

Change Projection::takeIn(const Battle &battle, const Change &change)
{
    const auto ifSeen = [&]<class T>(const Shared<T> &record) {
        return isSeen(battle, *record) ? record : nullptr;
    };
    Change known{change.setup, change.progress, change.sides};
    known.units =
        sift(m_known.units(), battle.units(), change.units, change.setup || !change.sides.empty(), ifSeen);
    known.areas = sift(m_known.areas(), battle.areas(), change.areas, true, ifSeen);
    if (change.setup || !change.terrain.empty())
        known.terrain = deltasBetween(m_known.terrain(), seenTerrain(battle));
    m_known.apply(known);
    return known;
}

std::optional<std::vector<QPointF>> Projection::update(const Battle &battle, const Rulebook &rulebook,
                                                       const Change &change)
{
    return m_table.update(m_known, rulebook, takeIn(battle, change));
}

TableView viewFor(Audience audience, const Battle &battle, const Rulebook &rulebook)
{
    return audience == Audience::Players ? Projection(battle, rulebook).table() : TableView(battle, rulebook);
}

std::vector<Tiding> lastTidings(const History &history, std::size_t count)
{
    std::vector<Tiding> tidings;
    for (std::size_t step = history.done(); step > 0 && tidings.size() < count; --step) {
        const std::vector<Tiding> &told = history.steps()[step - 1].tidings;
        tidings.append_range(told | std::views::reverse | std::views::take(count - tidings.size()));
    }
    std::ranges::reverse(tidings);
    return tidings;
}

} // namespace sandtable
