#pragma once

#include "core/history/campaign.h"
#include "core/view/table_view.h"

#include <QObject>

namespace sandtable {

/// The open campaign, and what is selected in it. Tools and panels send it actions and follow its signals.
class Game : public QObject
{
    Q_OBJECT

public:
    explicit Game(Library library, QObject *parent = nullptr);

    const Library &library() const { return m_library; }
    const Campaign &campaign() const { return m_campaign; }
    const History &history() const { return m_campaign.history(); }
    const Battle &battle() const { return history().battle(); }
    const Rulebook &rulebook() const { return history().rulebook(); }
    const TableView &view() const { return m_view; }
    Situation situation() const { return {battle(), m_library, selectedUnits()}; }
    QString say(const Phrase &phrase) const;

    void open(Campaign campaign);
    bool isModified() const { return m_savedAt != history().done(); }
    void markSaved();

    /// Leaves it to the caller to show a refusal.
    Status attempt(const Action &action, const TypedRolls &typed = {});
    /// Signals refused() if it is.
    bool run(const Action &action);
    Status tryOut(const Action &action, const std::function<void(const Battle &)> &inspect = {});
    void undo();
    void redo();
    bool canReroll() const { return static_cast<bool>(m_lastRolled); }
    /// Takes back the last step, and does it again with other dice.
    void reroll();

    /// In the order that they were picked. They are all on the table.
    const UnitIds &selection() const { return m_selection; }
    Units selectedUnits() const { return battle().onTable(m_selection); }
    void select(const UnitIds &ids);
    /// Adds them, or takes them out if the first is selected already.
    void toggleSelected(const UnitIds &ids);

signals:
    void opened();
    /// Comes before changed(). Nothing means that all of the table may look different.
    void viewChanged(const std::optional<std::vector<QPointF>> &places);
    void changed(const sandtable::Change &change);
    /// A new step, not an undo or a redo.
    void stepTaken(const sandtable::Step &step);
    void selectionChanged();
    void saved();
    void refused(const QString &reason);

private:
    void follow(const Change &change);

    Library m_library;
    Campaign m_campaign;
    TableView m_view;
    UnitIds m_selection;
    std::optional<std::size_t> m_savedAt = 0;
    Action m_lastRolled;
};

} // namespace sandtable
