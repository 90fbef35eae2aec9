#include "core/model/disclosure.h"

#include "core/base/tr.h"

namespace sandtable {

Disclosure disclosureOf(const Battle &battle, const Unit &unit)
{
    return unit.shown.value_or(battle.side(unit.side)->shown);
}

bool isSeen(const Battle &battle, const Unit &unit)
{
    return !unit.hidden
        && (disclosureOf(battle, unit) == Disclosure::Own
            || !battle.setup().fog.covers(unit.pose.at.point()));
}

bool areSeen(const Battle &battle, const Units &units)
{
    return std::ranges::all_of(units, [&](const Unit *unit) { return isSeen(battle, *unit); });
}

bool isOpen(const Battle &battle, const Unit &unit)
{
    return isSeen(battle, unit) && disclosureOf(battle, unit) >= Disclosure::Everything;
}

bool isSeen(const Battle &battle, const Area &area)
{
    if (area.secret)
        return false;
    const Unit *caster = battle.unit(area.caster);
    const bool struck = area.id && area.strikesInRound <= battle.round();
    if (area.caster && !struck && (!caster || !isOpen(battle, *caster)))
        return false;
    if (area.caster && area.spell.shape == Shape::Aura)
        return caster && isSeen(battle, *caster);
    return !battle.setup().fog.covers(area.origin.point());
}

bool isSecretPlace(const Battle &battle, QPointF place)
{
    bool unseen = battle.setup().fog.covers(place);
    for (const Unit *unit : battle.around(positionAt(place))) {
        if (!contains(outlineOf(unit->pose), place))
            continue;
        // A counter that they can see is reason enough to point there.
        if (isSeen(battle, *unit))
            return false;
        unseen = true;
    }
    return unseen;
}

QString knownName(const Battle &battle, const Unit &unit)
{
    return disclosureOf(battle, unit) == Disclosure::Unknown ? Tr::tr("Unknown")
                                                             : stemAndNumber(unit.name).first;
}

QString knownNames(const Battle &battle, const Units &units)
{
    QStringList names;
    for (const Unit *unit : units)
        names << knownName(battle, *unit);
    names.removeDuplicates();
    return shortList(names);
}

void tellOf(Edit &edit, const Unit &unit, Tiding open, Tiding guarded)
{
    Tiding &tiding = isOpen(edit.battle(), unit) ? open : guarded;
    if (!isSeen(edit.battle(), unit) || tiding.phrase.key.isEmpty())
        return;
    tiding.phrase.facts["unit"] = knownName(edit.battle(), unit);
    edit.tell(std::move(tiding));
}

} // namespace sandtable
