#include "core/model/unit.h"

#include "core/base/tr.h"
#include "core/storage/importing.h"

#include <QStringList>

namespace sandtable {

namespace {

constexpr qsizetype mostNames = 3;

} // namespace

Choices levelChoices()
{
    return {{"ground", Tr::tr("On the ground")}, {"wall", Tr::tr("On a wall")}, {"flying", Tr::tr("Flying")}};
}

HitPoints Unit::total() const
{
    HitPoints sum = hitPointsEach() * count;
    for (const Creature &leader : leaders)
        sum += leader.hitDice.mean();
    return sum;
}

const Condition *Unit::condition(const QString &key) const
{
    const auto found = std::ranges::find(conditions, key, &Condition::key);
    return found == conditions.end() ? nullptr : &*found;
}

const Condition *Unit::helplessFrom() const
{
    const auto found = std::ranges::find(conditions, true, &Condition::helpless);
    return found == conditions.end() ? nullptr : &*found;
}

void Unit::addCondition(Condition added, int round)
{
    std::erase_if(conditions, [&](const Condition &each) { return each.key == added.key; });
    // No time passes during deployment, which is round 0.
    if (added.rounds > 0)
        added.lastRound = std::max(round, 1) + added.rounds - 1;
    conditions.push_back(std::move(added));
}

std::vector<Power> Unit::powers() const
{
    std::vector<Power> all = creature.powers;
    for (const Creature &leader : leaders)
        all.append_range(leader.powers);
    return all;
}

const Activity &Unit::activityIn(int round) const
{
    static const Activity idle;
    if (latest.round == round)
        return latest;
    return previous.round == round ? previous : idle;
}

Activity &Unit::act(int round)
{
    if (latest.round != round)
        previous = std::exchange(latest, Activity{round});
    return latest;
}

UnitIds idsOf(const Units &units)
{
    UnitIds ids;
    ids.reserve(units.size());
    for (const Unit *unit : units)
        ids.push_back(unit->id);
    return ids;
}

Length gapBetween(const Unit &first, const Unit &second)
{
    return gapBetween(outlineOf(first.body()), outlineOf(second.body()));
}

QString namesOf(const Units &units)
{
    QStringList names;
    for (auto unit = units.begin(); unit != units.end() && names.size() <= mostNames; ++unit) {
        if (!names.contains((*unit)->name))
            names << (*unit)->name;
    }
    return shortList(names);
}

QString shortList(const QStringList &names)
{
    return names.mid(0, mostNames).join(", ") + (names.size() > mostNames ? ", …" : "");
}

std::pair<QString, int> stemAndNumber(const QString &name)
{
    const qsizetype space = name.lastIndexOf(u' ');
    const int number = space > 0 ? QStringView(name).mid(space + 1).toUShort() : 0;
    return number > 0 ? std::pair(name.left(space), number) : std::pair(name, 1);
}

std::vector<Creature> creaturesOf(const Units &units)
{
    std::vector<Creature> creatures;
    for (const Unit *unit : units) {
        if (unit->count == 0)
            creatures.append_range(unit->leaders);
        else
            creatures.emplace_back(unit->creature).name = stemAndNumber(unit->name).first;
    }
    return creatures;
}

Unit offTheTable(Unit unit)
{
    unit.id = {};
    unit.side = {};
    unit.pose = {};
    unit.layer = 0;
    unit.formation = {};
    unit.troop = {};
    unit.chargedInRound.reset();
    unit.latest = unit.previous = {};
    return unit;
}

} // namespace sandtable
