#include "widgets/game.h"

namespace sandtable {

Game::Game(Library library, QObject *parent)
    : QObject(parent)
    , m_library(std::move(library))
    , m_campaign(*newCampaign({}))
    , m_view(battle(), rulebook())
{}

QString Game::say(const Phrase &phrase) const
{
    return sandtable::say(phrase, rulebook().phrasebook());
}

void Game::open(Campaign campaign)
{
    select({});
    m_campaign = std::move(campaign);
    m_view = TableView(battle(), rulebook());
    m_savedAt = history().done();
    m_lastRolled = {};
    emit opened();
}

void Game::markSaved()
{
    m_savedAt = history().done();
    emit saved();
}

Status Game::attempt(const Action &action, const TypedRolls &typed)
{
    const std::size_t before = history().done();
    const Result<Change> change = m_campaign.history().apply(action, typed);
    if (!change)
        return change.error();
    if (history().done() == before)
        return {};
    // The saved state was among the undone steps, and those are gone now.
    if (m_savedAt > before)
        m_savedAt.reset();
    const Step step = history().steps().back();
    m_lastRolled = step.rolls.empty() ? Action() : action;
    follow(*change);
    // What was just placed, pasted or split off is what the DM will want to move next.
    UnitIds added;
    for (const auto &[id, delta] : change->units) {
        if (!delta.before)
            added.push_back(id);
    }
    if (!added.empty())
        select(added);
    emit stepTaken(step);
    return {};
}

bool Game::run(const Action &action)
{
    const Status status = attempt(action);
    if (!status)
        emit refused(status.error().message);
    return static_cast<bool>(status);
}

Status Game::tryOut(const Action &action, const std::function<void(const Battle &)> &inspect)
{
    return m_campaign.history().tryOut(action, inspect);
}

void Game::undo()
{
    m_lastRolled = {};
    follow(m_campaign.history().undo());
}

void Game::redo()
{
    m_lastRolled = {};
    follow(m_campaign.history().redo());
}

void Game::reroll()
{
    if (!canReroll())
        return;
    const Action again = rerolled(m_lastRolled);
    undo();
    run(again);
}

void Game::follow(const Change &change)
{
    const auto places = m_view.update(battle(), rulebook(), change);
    const std::size_t gone = std::erase_if(m_selection, [this](UnitId id) { return !m_view.counter(id); });
    emit viewChanged(places);
    emit changed(change);
    if (gone > 0)
        emit selectionChanged();
}

void Game::select(const UnitIds &ids)
{
    UnitIds selection;
    std::set<UnitId> seen;
    std::ranges::copy_if(ids, std::back_inserter(selection),
                         [&](UnitId id) { return m_view.counter(id) && seen.insert(id).second; });
    if (selection == m_selection)
        return;
    m_selection = std::move(selection);
    emit selectionChanged();
}

void Game::toggleSelected(const UnitIds &ids)
{
    UnitIds selection = m_selection;
    const std::set<UnitId> toggled(ids.begin(), ids.end());
    if (std::ranges::count(selection, ids.front()) > 0)
        std::erase_if(selection, [&](UnitId id) { return toggled.contains(id); });
    else
        selection.insert(selection.end(), ids.begin(), ids.end());
    select(selection);
}

} // namespace sandtable
