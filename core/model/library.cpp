#include "core/model/library.h"

#include "core/base/names.h"
#include "core/base/tr.h"

namespace sandtable {

namespace {

template <class T>
const T *inAnyLanguage(const std::vector<T> &records, const QString &name)
{
    if (const T *exact = named(records, name); exact || records.empty() || !isLibraryName(name))
        return exact;
    const auto found =
        std::ranges::find_if(records, [&](const T &record) { return sameName(record.name, name); });
    return found == records.end() ? nullptr : &*found;
}

} // namespace

const Creature *Library::creature(const QString &name) const
{
    const QString stem = name.endsWith(u's', Qt::CaseInsensitive) ? name.chopped(1) : name + u's';
    for (const QString &each : {name, stem}) {
        if (const Creature *found = named(creatures, each))
            return found;
    }
    const Creature *translated = inAnyLanguage(creatures, name);
    return translated ? translated : inAnyLanguage(creatures, stem);
}

const Condition *Library::condition(const QString &key) const
{
    const auto found = std::ranges::find(conditions, key, &Condition::key);
    return found == conditions.end() ? nullptr : &*found;
}

const Spell *Library::spell(const QString &name) const
{
    const Spell *own = inAnyLanguage(ownSpells, name);
    return own ? own : inAnyLanguage(spells, name);
}

std::vector<Spell> Library::allSpells() const
{
    std::vector<Spell> all = ownSpells;
    for (const Spell &spell : spells) {
        if (!inAnyLanguage(ownSpells, spell.name))
            all.push_back(spell);
    }
    return all;
}

Creature ordinaryMan()
{
    return {.name = Tr::tr("Men"),
            .hitDice = {1, -1},
            .calling = Calling::ManAtArms,
            .routine = {{Tr::tr("Weapon")}}};
}

} // namespace sandtable
