#pragma once

#include "core/model/battle.h"
#include "core/model/library.h"

namespace sandtable {

struct Bookmark
{
    int step = 0; ///< How many steps have been taken there.
    QString name = {};

    bool operator==(const Bookmark &) const = default;
};

/// A battle's place in the campaign.
struct Chapter
{
    BattleId id = {};
    /// The first of the battles that it was copied from, or its own id. They give their counters the same
    /// ids.
    BattleId origin = {};
    /// Battles that share this are tellings of one fight, and the losses of one replace those of another.
    BattleId fight = {};
    QString date = {}; ///< Text, as a campaign may have any calendar.
    std::vector<Bookmark> bookmarks = {};
    bool accepted = false; ///< Its losses are in the service records.
    bool sharesLosses = false; ///< It was copied, or is a copy, from after the first wound.

    bool operator==(const Chapter &) const = default;
};

/// One line of a troop's service record.
struct Service
{
    enum class Kind { Fought, Rested, Recruited, Joined, Ransomed };

    Kind kind = Kind::Fought;
    BattleId fight = {};
    QString title = {}; ///< The battle, or the troop that joined it.
    QString date = {};
    int figures = 0; ///< Gained or, if negative, lost. Prisoners are among the lost.
    int prisoners = 0; ///< Taken from it or, if negative, given back.
    int healthPercent = 100; ///< After a fight, of what they had before it. Otherwise, of those who came.
    std::vector<LeaderFate> fates = {};
    std::vector<Creature> newLeaders = {};
    TroopId joiner = {};

    bool operator==(const Service &) const = default;
};

/// A unit of a standing army. Only its beginning and its record are kept, and its state is worked out from
/// those. So a battle's line can be replaced, and nothing is ever taken off twice.
struct Troop
{
    TroopId id = {};
    Unit raised = {}; ///< Its side is its army. Its id is that of the counter that it was raised from.
    BattleId raisedIn = {};
    std::vector<Service> record = {};
    bool disbanded = false;

    bool operator==(const Troop &) const = default;
};

/// All of a campaign that is not inside one battle.
struct Ledger
{
    std::vector<Chapter> chapters = {};
    std::vector<Side> armies = {};
    std::vector<Troop> troops = {};
    std::vector<Creature> creatures = {};
    std::vector<Spell> spells = {};

    bool operator==(const Ledger &) const = default;
};

/// Null if there is none.
template <class List, class Id>
auto *withId(List &records, Id id)
{
    const auto found = std::ranges::find_if(records, [id](const auto &record) { return record.id == id; });
    return found == records.end() ? nullptr : &*found;
}

/// A troop as it now is.
struct Standing
{
    /// Wounds are carried as fewer hit points, not as damage, which the next aftermath would count as deaths.
    Unit unit;
    int healthPercent = 100;
    int prisoners = 0;
    bool leadersHurt = false;
};

Standing standingOf(const Troop &troop);
QString serviceText(const Service &service);
/// One of the DM's creatures hides a shipped one of the same name.
Library libraryFor(const Ledger &ledger, Library shipped);
QString ownGroup();

/// As it was before that fight, if it has been in it.
Troop troopBefore(Troop troop, BattleId fight);

} // namespace sandtable
