#include "core/history/annals.h"

#include "core/model/invariants.h"

namespace sandtable {

Result<Change> Annals::apply(const Action &action, TypedRolls typed)
{
    const int state = history().state();
    Result<Change> change = history().apply(action, std::move(typed));
    if (history().state() == state)
        return change;
    m_undone.clear();
    if (!m_done.empty())
        ++m_done.back().stepsBetween;
    dropStaleBookmarks();
    return change;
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
    const Mark before{deed.label, m_campaign.ledger, m_campaign.current};
    Ledger ledger = *m_campaign.ledger;
    Status status = deed.run(ledger, m_campaign);
    if (status)
        status = checkLedger(ledger, m_campaign.lastSerial);
    if (!status || ledger == *before.ledger) {
        m_campaign.current = before.current;
        return status;
    }
    m_campaign.ledger = std::make_shared<const Ledger>(std::move(ledger));
    m_done.push_back(before);
    m_undone.clear();
    return {};
}

std::optional<QString> Annals::deedToUndo() const
{
    const bool next = !m_done.empty() && (m_done.back().stepsBetween <= 0 || !m_campaign.history().canUndo());
    return next ? std::optional(m_done.back().label) : std::nullopt;
}

std::optional<QString> Annals::deedToRedo() const
{
    const bool next =
        !m_undone.empty() && (m_undone.back().stepsBetween <= 0 || !m_campaign.history().canRedo());
    return next ? std::optional(m_undone.back().label) : std::nullopt;
}

void Annals::swapWith(std::vector<Mark> &from, std::vector<Mark> &to)
{
    const Mark mark = from.back();
    from.pop_back();
    to.push_back({mark.label, m_campaign.ledger, m_campaign.current});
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
    if (history().canUndo() && !m_done.empty())
        --m_done.back().stepsBetween;
    if (history().canUndo() && !m_undone.empty())
        ++m_undone.back().stepsBetween;
    return history().undo();
}

Change Annals::redo()
{
    if (deedToRedo()) {
        swapWith(m_undone, m_done);
        return {};
    }
    if (history().canRedo() && !m_done.empty())
        ++m_done.back().stepsBetween;
    if (history().canRedo() && !m_undone.empty())
        --m_undone.back().stepsBetween;
    return history().redo();
}

} // namespace sandtable
