#pragma once

#include "core/model/battle.h"

namespace sandtable {

/// The creatures, weapons, spells, conditions and emblems that ship with the program, and the DM's own.
struct Library
{
    std::vector<Creature> creatures;
    std::vector<Weapon> weapons;
    std::vector<Spell> spells;
    std::vector<Condition> conditions;
    QStringList emblems;
    std::vector<Spell> ownSpells = {};

    /// In any letter case or language, singular or plural. Null if there is none.
    const Creature *creature(const QString &name) const;
    const Spell *spell(const QString &name) const;
    const Condition *condition(const QString &key) const;
    /// The DM's own first. One of those hides a shipped spell of the same name.
    std::vector<Spell> allSpells() const;
};

template <class T>
const T *named(const std::vector<T> &records, const QString &name)
{
    const auto found = std::ranges::find_if(
        records, [&](const T &record) { return record.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found == records.end() ? nullptr : &*found;
}

/// What stands in for a creature that nobody has described.
Creature ordinaryMan();

} // namespace sandtable
