#pragma once

#include "core/base/ids.h"
#include "core/base/picture.h"
#include "core/geometry/pose.h"
#include "core/model/creature.h"
#include "core/model/side.h"
#include "core/model/spell.h"

namespace sandtable {

/// What a unit did in one round. It carries the round's number, so a new round need touch no unit.
struct Activity
{
    int round = 0;
    Path trail = {};
    Length moved = {};
    bool shot = false;
    bool struck = false; ///< In melee, as attacker or in reply.
    bool turnedOver = false;
    bool testedMorale = false;
    std::vector<UnitId> foes = {}; ///< Those it met in melee.
    Traits traits = {};

    bool operator==(const Activity &) const = default;
};

enum class Level { Ground, Wall, Flying };

Choices levelChoices();

/// Why a unit has left the field for good.
enum class Departure { None, Fled, Captured };

/// Figures on square bases, in files and ranks. With no figures it is a plain 1" counter.
struct Block
{
    int figures = 0;
    int files = 1;
    Length base = inches(1);

    bool operator==(const Block &) const = default;

    int ranks() const { return std::max(1, (figures + files - 1) / files); }
    QSizeF size() const { return QSizeF(files, ranks()) * base.units(); }
};

/// One counter.
struct Unit
{
    UnitId id = {};
    SideId side = {};
    QString name = {};
    Creature creature = {};
    int count = 1; ///< At full strength, without the leaders. A party of heroes has none.
    std::vector<Creature> leaders = {};
    HitPoints damage = {};
    Pose pose = {};
    Level level = Level::Ground;
    int layer = 0; ///< A higher one lies on top.
    FormationId formation = {};
    QString colour = {}; ///< Empty for its side's.
    Picture portrait = {}; ///< In place of its creature's emblem.
    QString going = {}; ///< The ground that the DM says it is crossing; empty for the map's.
    bool hidden = false;
    std::optional<Disclosure> shown = {}; ///< Without one, its side's.
    QString notes = {};
    std::vector<Condition> conditions = {};
    std::optional<int> ammunition = {}; ///< Shots left to each figure, if they are counted.
    std::optional<int> chargedInRound = {};
    Activity latest = {};
    Activity previous = {};
    bool inReserve = false; ///< Off the table. It comes on where its pose is.
    std::optional<int> arrivesInRound = {};
    TroopId troop = {}; ///< The unit of a standing army that it is, or is part of.
    Departure departure = Departure::None;
    HitPoints writtenOff = {}; ///< The part of its damage that no rally can bring back.
    Block block = {}; ///< The history keeps it as the rulebook has it.
    Traits traits = {}; ///< They go with it from battle to battle.

    bool operator==(const Unit &) const = default;

    int heads() const { return count + static_cast<int>(leaders.size()); }
    HitPoints hitPointsEach() const { return creature.ownHitPoints(); }
    /// Leaders add their dice, whatever hit points they have themselves.
    HitPoints total() const;
    HitPoints left() const { return total() - damage; }
    /// It stays in the battle's lists, but is off the table.
    bool destroyed() const { return damage > HitPoints() && damage >= total(); }
    bool isOnTable() const { return !inReserve && !isGone(); }
    bool isGone() const { return departure != Departure::None || destroyed(); }
    Body body() const { return {pose, block.size()}; }
    bool isFlying() const { return level == Level::Flying; }
    bool isStackedWith(const Unit &other) const { return pose.at == other.pose.at && level == other.level; }

    const Condition *condition(const QString &key) const;
    const Condition *helplessFrom() const;
    /// Replaces one with the same key, and starts its clock.
    void addCondition(Condition added, int round);

    /// Its own, and its leaders'.
    std::vector<Power> powers() const;

    const Activity &activityIn(int round) const;
    Activity &act(int round);
};

using UnitIds = std::vector<UnitId>;
using Units = std::vector<const Unit *>;

UnitIds idsOf(const Units &units);
/// Between their nearest edges.
Length gapBetween(const Unit &first, const Unit &second);
/// The distinct names, cut short after a few.
QString namesOf(const Units &units);
QString shortList(const QStringList &names);
/// Orcs and 2, for Orcs 2. A name with no number is the first of its kind.
std::pair<QString, int> stemAndNumber(const QString &name);

/// Each under its counter's name, less any number. A party gives its heroes.
std::vector<Creature> creaturesOf(const Units &units);

/// Without its place, its past and its ties to any one battle or campaign.
Unit offTheTable(Unit unit);

} // namespace sandtable
