#pragma once

#include "core/history/campaign.h"

namespace sandtable {

class RollCall;

/// A change to the campaign outside its battles. It edits the copy of the ledger that it is given, and may
/// add a battle to the campaign or change which one is open.
struct Deed
{
    QString label;
    std::function<Status(Ledger &, Campaign &)> run;
};

/// A campaign with one undo for its ledger and its battles together. Deeds can be undone until it is closed.
class Annals
{
public:
    explicit Annals(Campaign campaign)
        : m_campaign(std::move(campaign))
    {}

    const Campaign &campaign() const { return m_campaign; }
    /// For what leaves no step behind.
    History &history() { return m_campaign.history(); }

    /// In the open battle.
    Result<Change> apply(const Action &action, TypedRolls typed = {});
    /// A refusal leaves all as it was.
    Status enact(const Deed &deed);
    void open(BattleId id) { m_campaign.current = id; }

    /// The label of the deed that is next to be undone, or nothing if that is a step of the battle.
    std::optional<QString> deedToUndo() const;
    std::optional<QString> deedToRedo() const;
    /// Each returns the change to the open battle, which for a deed is none.
    Change undo();
    Change redo();

private:
    struct Mark
    {
        QString label;
        Shared<Ledger> ledger;
        BattleId current;
        std::map<BattleId, int> states = {}; ///< Of every battle, as the deed left it.
    };

    void swapWith(std::vector<Mark> &from, std::vector<Mark> &to);
    Action keepingTroopsTogether(const Action &action);
    Shared<RollCall> rollCall();
    void dropStaleBookmarks();

    Campaign m_campaign;
    std::vector<Mark> m_done;
    std::vector<Mark> m_undone;
    Shared<RollCall> m_rollCall;
    std::pair<Shared<Ledger>, BattleId> m_rollCallFor; ///< It is made again when these change.
};

} // namespace sandtable
