#pragma once

#include "core/history/annals.h"
#include "core/view/replay.h"
#include "core/view/table_view.h"
#include "widgets/analysis/ratings.h"

#include <QObject>

namespace sandtable {

/// The open campaign, and what is selected in it. Tools and panels send it actions and follow its signals.
class Game : public QObject
{
    Q_OBJECT

public:
    explicit Game(Library library, QObject *parent = nullptr);

    const Library &library() const { return m_library; }
    Ratings &ratings() { return m_ratings; }
    const Ratings &ratings() const { return m_ratings; }
    const Annals &annals() const { return m_annals; }
    const Campaign &campaign() const { return m_annals.campaign(); }
    const Ledger &ledger() const { return *campaign().ledger; }
    /// What is on show: the open battle, or in a replay the moment that it has reached.
    const History &history() const { return m_replay ? m_replay->history() : campaign().history(); }
    /// What the players' view is to be made from.
    const Battle &battleForPlayers() const { return m_replay ? m_replay->forPlayers() : battle(); }
    const Battle &battle() const { return history().battle(); }
    const Rulebook &rulebook() const { return history().rulebook(); }
    const TableView &view() const { return m_view; }
    Situation situation() const { return {battle(), m_library, selectedUnits()}; }
    QString say(const Phrase &phrase) const;

    void open(Campaign campaign, bool saved = true);
    void openBattle(BattleId id);
    bool isModified() const { return m_saved != campaign().state(); }
    void markSaved(Campaign::State state);

    /// Leaves it to the caller to show a refusal.
    Status attempt(const Action &action, const TypedRolls &typed = {});
    /// Signals refused() if it is.
    bool run(const Action &action);
    Status attempt(const Deed &deed);
    bool run(const Deed &deed);
    /// For what a tool or a panel cannot do, short of trying an action.
    void refuse(const QString &reason) { emit refused(reason); }
    Status tryOut(const Action &action, const std::function<void(const Battle &)> &inspect = {});
    bool canUndo() const { return !m_replay && (history().canUndo() || m_annals.deedToUndo()); }
    bool canRedo() const { return !m_replay && (history().canRedo() || m_annals.deedToRedo()); }
    void undo();
    void redo();
    bool canReroll() const { return static_cast<bool>(m_lastRolled); }
    /// Takes back the last step, and does it again with other dice.
    void reroll();

    /// Null unless one is running. While it is, the battle cannot be changed.
    const Replay *replay() const { return m_replay ? &*m_replay : nullptr; }
    /// Starts one if need be.
    void replayTo(std::size_t position);
    void endReplay();

    /// In the order that they were picked. They are all on the table.
    const UnitIds &selection() const { return m_selection; }
    Units selectedUnits() const { return battle().onTable(m_selection); }
    void select(const UnitIds &ids);
    /// Adds them, or takes them out if the first is selected already.
    void toggleSelected(const UnitIds &ids);
    /// Two armies that arrive together would read as one attacking the other.
    void unselectIfMixed();

signals:
    /// Another campaign. opened() follows.
    void loaded();
    /// Another battle of the same campaign is about to be opened.
    void switching();
    /// Another battle is on show.
    void opened();
    /// Something that would be saved has changed, or another battle is open. It comes before any other
    /// signal.
    void recorded();
    void ledgerChanged();
    void replayMoved();
    /// Comes before changed(). Nothing means that all of the table may look different.
    void viewChanged(const std::optional<std::vector<QPointF>> &places);
    void changed(const sandtable::Change &change);
    /// A new step, or the next of a replay. Not an undo or a redo.
    void stepTaken(const sandtable::Step &step);
    void selectionChanged();
    void saved();
    void refused(const QString &reason);

private:
    void follow(const Change &change);
    /// Does something to the annals, and tells of all that it has changed.
    void revise(const std::function<Change()> &act);
    void showBattle();
    bool report(const Status &status);

    Library m_shipped;
    Library m_library;
    Annals m_annals;
    std::optional<Replay> m_replay;
    TableView m_view;
    UnitIds m_selection;
    Campaign::State m_saved;
    Action m_lastRolled;
    Ratings m_ratings;
};

} // namespace sandtable
