#include "core/model/library.h"

#include "core/base/names.h"
#include "core/base/tr.h"

namespace sandtable {

const Creature *Library::creature(const QString &name) const
{
    const QString stem = name.endsWith(u's', Qt::CaseInsensitive) ? name.chopped(1) : name + u's';
    for (const QString &each : {name, stem}) {
        if (const Creature *found = named(creatures, each))
            return found;
    }
    const Creature *translated = named(creatures, inThisLanguage(name));
    return translated ? translated : named(creatures, inThisLanguage(stem));
}

const Condition *Library::condition(const QString &key) const
{
    const auto found = std::ranges::find(conditions, key, &Condition::key);
    return found == conditions.end() ? nullptr : &*found;
}

const Spell *Library::spell(const QString &name) const
{
    if (const Spell *own = named(ownSpells, name))
        return own;
    const Spell *shipped = named(spells, name);
    return shipped ? shipped : named(spells, inThisLanguage(name));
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
