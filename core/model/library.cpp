#include "core/model/library.h"

#include "core/base/tr.h"

namespace sandtable {

const Creature *Library::creature(const QString &name) const
{
    const QString stem = name.endsWith(u's', Qt::CaseInsensitive) ? name.chopped(1) : name + u's';
    const Creature *exact = named(creatures, name);
    return exact ? exact : named(creatures, stem);
}

const Condition *Library::condition(const QString &key) const
{
    const auto found = std::ranges::find(conditions, key, &Condition::key);
    return found == conditions.end() ? nullptr : &*found;
}

std::vector<Spell> Library::allSpells() const
{
    std::vector<Spell> all = ownSpells;
    for (const Spell &spell : spells) {
        if (!named(ownSpells, spell.name))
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
