#include "widgets/game.h"

#include "core/base/tr.h"

namespace sandtable {

namespace {

Error isReplay()
{
    return {Tr::tr("This is a replay. Close it to play on, or branch a new battle from here.")};
}

} // namespace

Game::Game(Library library, QObject *parent)
    : QObject(parent)
    , m_shipped(std::move(library))
    , m_library(m_shipped)
    , m_annals(*newCampaign({}))
    , m_view(battle(), rulebook())
    , m_saved(campaign().state())
{}

QString Game::say(const Phrase &phrase) const
{
    return sandtable::say(phrase, rulebook().phrasebook());
}

void Game::open(Campaign campaign, bool saved)
{
    endReplay();
    select({});
    m_annals = Annals(std::move(campaign));
    m_library = libraryFor(ledger(), m_shipped);
    m_saved = saved ? m_annals.campaign().state() : Campaign::State();
    m_view = TableView(battle(), rulebook());
    emit loaded();
    showBattle();
    emit ledgerChanged();
}

void Game::showBattle()
{
    m_lastRolled = {};
    emit opened();
}

void Game::markSaved(Campaign::State state)
{
    m_saved = std::move(state);
    emit saved();
}

void Game::revise(const std::function<Change()> &act)
{
    const Shared<Ledger> oldLedger = campaign().ledger;
    const BattleId oldBattle = campaign().current;
    const Change change = act();
    emit recorded();

    if (ledger().creatures != oldLedger->creatures || ledger().spells != oldLedger->spells)
        m_library = libraryFor(ledger(), m_shipped);
    if (campaign().current != oldBattle) {
        emit switching();
        const bool wasReplaying = std::exchange(m_replay, std::nullopt).has_value();
        m_selection.clear();
        m_view = TableView(battle(), rulebook());
        showBattle();
        emit selectionChanged();
        if (wasReplaying)
            emit replayMoved();
    } else if (!m_replay) {
        follow(change);
    }
    if (campaign().ledger != oldLedger)
        emit ledgerChanged();
}

void Game::openBattle(BattleId id)
{
    revise([&] {
        m_annals.open(id);
        return Change();
    });
}

Status Game::attempt(const Deed &deed)
{
    Status status;
    m_lastRolled = {};
    revise([&] {
        status = m_annals.enact(deed);
        return Change();
    });
    return status;
}

bool Game::run(const Deed &deed)
{
    return report(attempt(deed));
}

bool Game::report(const Status &status)
{
    if (!status)
        emit refused(status.error().message);
    return static_cast<bool>(status);
}

Status Game::attempt(const Action &action, const TypedRolls &typed)
{
    if (m_replay)
        return isReplay();
    const int before = history().state();
    const Shared<Ledger> oldLedger = campaign().ledger;
    const Result<Change> change = m_annals.apply(action, typed);
    if (!change)
        return change.error();
    if (history().state() == before)
        return {};

    emit recorded();
    const Step step = history().steps().back();
    m_lastRolled = step.rolls.empty() ? Action() : action;
    follow(*change);
    if (campaign().ledger != oldLedger)
        emit ledgerChanged();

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
    return report(attempt(action));
}

Status Game::tryOut(const Action &action, const std::function<void(const Battle &)> &inspect)
{
    return m_replay ? isReplay() : m_annals.history().tryOut(action, inspect);
}

void Game::undo()
{
    m_lastRolled = {};
    if (canUndo())
        revise([this] { return m_annals.undo(); });
}

void Game::redo()
{
    m_lastRolled = {};
    if (canRedo())
        revise([this] { return m_annals.redo(); });
}

void Game::replayTo(std::size_t position)
{
    m_lastRolled = {};
    if (!m_replay)
        m_replay.emplace(campaign().history());
    const std::size_t from = m_replay->position();
    follow(m_replay->seek(position));
    emit replayMoved();
    if (m_replay && m_replay->position() == from + 1)
        emit stepTaken(history().steps().at(from));
}

void Game::endReplay()
{
    if (!m_replay)
        return;
    const Change change = battle().changeTo(campaign().history().battle());
    m_replay.reset();
    follow(change);
    emit replayMoved();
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
    const std::set<UnitId> toggled(std::from_range, ids);
    if (std::ranges::contains(selection, ids.front()))
        std::erase_if(selection, [&](UnitId id) { return toggled.contains(id); });
    else
        selection.append_range(ids);
    select(selection);
}

void Game::unselectIfMixed()
{
    const Units units = selectedUnits();
    if (std::ranges::adjacent_find(units, std::not_equal_to(), &Unit::side) != units.end())
        select({});
}

} // namespace sandtable
