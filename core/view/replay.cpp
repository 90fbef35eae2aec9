#include "core/view/replay.h"

#include "core/model/disclosure.h"

namespace sandtable {

namespace {

template <class T, class Guard>
Deltas<T> guarded(const Records<T> &then, const Records<T> &later, Guard guard)
{
    Deltas<T> deltas;
    for (const auto &[id, record] : then) {
        const auto other = later.find(id);
        if (other == later.end() || other->second == record)
            continue;
        if (T copy = guard(*record, *other->second); copy != *record)
            deltas[id] = {record, std::make_shared<const T>(std::move(copy))};
    }
    return deltas;
}

/// What was both made and removed within the round may have been tried out behind a frozen window.
template <class T>
void dropFleeting(Deltas<T> &guard, const Deltas<T> &step, const Records<T> &then, const Records<T> &later)
{
    for (const auto &[id, delta] : step) {
        if (!delta.before && then.contains(id) && !later.contains(id))
            guard[id] = {then.at(id), nullptr};
    }
}

Fog unionOf(const Setup &then, const Setup &later)
{
    if (!later.fog.isOn() || later.fog == then.fog)
        return then.fog;
    Raster both = unpacked(then.fog, then.table());
    const Raster other = unpacked(later.fog, later.table());
    // After a rescale the two cannot be laid together.
    if (other.size() != both.size())
        return {inches(1), 1, 1};
    std::ranges::transform(both.values(), other.values(), both.values().begin(), std::bit_or());
    return packed(both);
}

} // namespace

Replay::Replay(const History &history)
    : m_then(history.cutAt(history.done()))
    , m_roundEnd(m_then)
    , m_forPlayers(history.battle())
{}

Change Replay::seek(std::size_t position)
{
    const Battle before = m_then.battle();
    m_then.seek(position);
    guardSecrets();
    return before.changeTo(m_then.battle());
}

std::vector<std::size_t> Replay::roundEnds() const
{
    std::vector<std::size_t> ends;
    for (std::size_t i = 0; i < length(); ++i) {
        if (const Delta<Progress> &progress = m_then.steps()[i].change.progress;
            progress && progress.before->round != progress.after->round)
            ends.push_back(i);
    }
    ends.push_back(length());
    return ends;
}

void Replay::guardSecrets()
{
    const std::vector<std::size_t> ends = roundEnds();
    const auto thisRound = std::ranges::lower_bound(ends, position());
    m_roundEnd.seek(*thisRound);
    const Battle &then = m_then.battle();
    const Battle &later = m_roundEnd.battle();
    // Nothing of the set-up was for their eyes but how it ended.
    m_forPlayers = then.round() == 0 ? later : then;
    if (then.round() == 0)
        return;

    Change guard;
    if (Setup setup = then.setup();
        std::exchange(setup.fog, unionOf(then.setup(), later.setup())) != setup.fog)
        guard.setup = {then.sharedSetup(), std::make_shared<const Setup>(std::move(setup))};
    guard.sides = guarded(then.sides(), later.sides(), [](Side side, const Side &end) {
        side.shown = std::min(side.shown, end.shown);
        return side;
    });
    guard.units = guarded(then.units(), later.units(), [&](Unit unit, const Unit &end) {
        unit.hidden = unit.hidden || !isSeen(later, end);
        if (disclosureOf(later, end) < disclosureOf(then, unit))
            unit.shown = disclosureOf(later, end);
        return unit;
    });
    const auto staysSecret = []<class T>(T record, const T &end) {
        record.secret = record.secret || end.secret;
        return record;
    };
    guard.areas = guarded(then.areas(), later.areas(), staysSecret);
    guard.terrain = guarded(then.terrain(), later.terrain(), staysSecret);
    for (std::size_t i = thisRound == ends.begin() ? 0 : *std::prev(thisRound); i < position(); ++i) {
        const Change &step = m_then.steps()[i].change;
        dropFleeting(guard.units, step.units, then.units(), later.units());
        dropFleeting(guard.areas, step.areas, then.areas(), later.areas());
        dropFleeting(guard.terrain, step.terrain, then.terrain(), later.terrain());
    }
    m_forPlayers.apply(guard);
}

} // namespace sandtable
