#include "core/history/annals.h"

#include "core/base/tr.h"
#include "core/history/enlistment.h"
#include "core/model/invariants.h"

namespace sandtable {

namespace {

/// A wounded counter may merge into another of its troop. If it simply went, its losses would go with it.
Status checkLossesStay(const Edit &edit, const RollCall &call)
{
    std::map<TroopId, std::int64_t> gained;
    for (const auto &[id, delta] : edit.change().units) {
        if (delta.before)
            gained[call.troopOf(*delta.before)] -= delta.before->heads();
        if (delta.after)
            gained[call.troopOf(*delta.after)] += delta.after->heads();
    }
    for (const auto &[id, delta] : edit.change().units) {
        const bool leavesWounded = delta.before && !delta.after && delta.before->damage > HitPoints();
        if (const TroopId troop = leavesWounded ? call.troopOf(*delta.before) : TroopId();
            troop && gained[troop] < 0)
            return Error{Tr::tr("%1 has losses to carry to its standing army. To take it off the map, use "
                                "Leave the Field, or hold it in reserve.")
                             .arg(delta.before->name)};
    }
    return {};
}

} // namespace

Result<Change> Annals::apply(const Action &action, TypedRolls typed)
{
    const int state = history().state();
    Result<Change> change = history().apply(keepingTroopsTogether(action), std::move(typed));
    if (history().state() == state)
        return change;
    m_undone.clear();
    dropStaleBookmarks();
    return change;
}

Shared<RollCall> Annals::rollCall()
{
    const std::pair now(m_campaign.ledger, m_campaign.chapter().origin);
    if (std::exchange(m_rollCallFor, now) != now)
        m_rollCall = std::make_shared<const RollCall>(*now.first, now.second);
    return m_rollCall;
}

/// A counter that a troop was raised from is known by its id, which what is split off it will not have. So
/// before counters come or go, each such is marked with its troop.
Action Annals::keepingTroopsTogether(const Action &action)
{
    if (m_campaign.ledger->troops.empty())
        return action;
    const Records<Unit> &units = history().battle().units();
    const Shared<RollCall> call = rollCall();
    bool regroups = false;
    if (call->knowsAnyById())
        std::ignore = history().tryOut(action, [&, count = units.size()](const Battle &after) {
            regroups = after.units().size() != count;
        });
    std::map<UnitId, TroopId> unmarked;
    if (regroups) {
        for (const auto &[id, unit] : units) {
            if (const TroopId troop = call->troopOf(*unit); troop && troop != unit->troop)
                unmarked[id] = troop;
        }
    }
    return [unmarked, action, call](Edit &edit) {
        for (const auto &entry : unmarked)
            edit.update(entry.first, [&](Unit &unit) { unit.troop = entry.second; });
        const Status status = action(edit);
        return status && edit.battle().round() > 0 ? checkLossesStay(edit, *call) : status;
    };
}

/// Those on steps that were undone, and have now been replaced.
void Annals::dropStaleBookmarks()
{
    const auto isStale = [this](const Bookmark &mark) {
        return std::cmp_greater_equal(mark.step, history().done());
    };
    if (std::ranges::none_of(m_campaign.chapter().bookmarks, isStale))
        return;
    Ledger ledger = *m_campaign.ledger;
    std::erase_if(withId(ledger.chapters, m_campaign.current)->bookmarks, isStale);
    m_campaign.ledger = std::make_shared<const Ledger>(std::move(ledger));
}

Status Annals::enact(const Deed &deed)
{
    Mark before{deed.label, m_campaign.ledger, m_campaign.current};
    Ledger ledger = *m_campaign.ledger;
    Status status = deed.run(ledger, m_campaign);
    if (status)
        status = checkLedger(ledger, m_campaign.lastSerial);
    if (!status || ledger == *before.ledger) {
        m_campaign.current = before.current;
        return status;
    }
    m_campaign.ledger = std::make_shared<const Ledger>(std::move(ledger));
    for (const auto &[id, each] : m_campaign.histories)
        before.states[id] = each.state();
    m_done.push_back(std::move(before));
    m_undone.clear();
    return {};
}

std::optional<QString> Annals::deedToUndo() const
{
    if (m_done.empty())
        return std::nullopt;
    const Mark &mark = m_done.back();
    // Later steps come first, in the open battle and in any that undoing the deed would take away.
    const bool waits = std::ranges::any_of(m_campaign.ledger->chapters, [&](const Chapter &chapter) {
        return (chapter.id == m_campaign.current || !withId(mark.ledger->chapters, chapter.id))
            && m_campaign.histories.at(chapter.id).state() > mark.states.at(chapter.id);
    });
    return waits ? std::nullopt : std::optional(mark.label);
}

std::optional<QString> Annals::deedToRedo() const
{
    if (m_undone.empty())
        return std::nullopt;
    const History &open = m_campaign.history();
    const bool waits = open.canRedo() && open.state() < m_undone.back().states.at(m_campaign.current);
    return waits ? std::nullopt : std::optional(m_undone.back().label);
}

void Annals::swapWith(std::vector<Mark> &from, std::vector<Mark> &to)
{
    const Mark mark = from.back();
    from.pop_back();
    to.push_back({mark.label, m_campaign.ledger, m_campaign.current, mark.states});
    // The DM stays in the battle that is open, unless the deed is what made or removed one.
    if (mark.ledger->chapters.size() != m_campaign.ledger->chapters.size())
        m_campaign.current = mark.current;
    m_campaign.ledger = mark.ledger;
}

Change Annals::undo()
{
    if (deedToUndo()) {
        swapWith(m_done, m_undone);
        return {};
    }
    return history().undo();
}

Change Annals::redo()
{
    if (deedToRedo()) {
        swapWith(m_undone, m_done);
        return {};
    }
    return history().redo();
}

} // namespace sandtable
