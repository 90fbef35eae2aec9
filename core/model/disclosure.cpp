#include "core/model/disclosure.h"

#include "core/base/tr.h"

namespace sandtable {

Disclosure disclosureOf(const Battle &battle, const Unit &unit)
{
    return unit.shown.value_or(battle.side(unit.side)->shown);
}

bool isSeen(const Battle &battle, const Unit &unit)
{
    return !unit.hidden && !unit.inReserve
        && (disclosureOf(battle, unit) == Disclosure::Own || !battle.setup().fog.hides(unit.pose.at.point()));
}

Units seenAmong(const Battle &battle, Units units)
{
    std::erase_if(units, [&](const Unit *unit) { return !isSeen(battle, *unit); });
    return units;
}

bool isOpen(const Battle &battle, const Unit &unit)
{
    return isSeen(battle, unit) && disclosureOf(battle, unit) >= Disclosure::Everything;
}

bool isInView(const Battle &battle, const Area &area)
{
    return !area.secret && !battle.setup().fog.clearPartOf(regionOf(area, battle)).isNull();
}

bool isSeen(const Battle &battle, const Area &area)
{
    const Unit *caster = battle.unit(area.caster);
    const bool struck = area.id && area.strikesInRound <= battle.round();
    if (area.caster && !struck && (!caster || !isOpen(battle, *caster)))
        return false;
    if (area.caster && area.spell.shape == Shape::Aura && (!caster || !isSeen(battle, *caster)))
        return false;
    return isInView(battle, area);
}

bool isSecretPlace(const Battle &battle, QPointF place)
{
    bool unseen = battle.setup().fog.covers(place);
    for (const Unit *unit : battle.around(positionAt(place))) {
        if (!contains(outlineOf(unit->body()), place))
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
    if (disclosureOf(battle, unit) == Disclosure::Own)
        return unit.name;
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

QString knownName(const Battle &battle, SideId side)
{
    const bool known = std::ranges::any_of(battle.units(), [&](const auto &entry) {
        const Unit &unit = *entry.second;
        return unit.side == side && isSeen(battle, unit) && disclosureOf(battle, unit) != Disclosure::Unknown;
    });
    return known ? battle.side(side)->name : Tr::tr("Unknown");
}

void tellOf(Edit &edit, const Unit &unit, Tiding open, Tiding guarded)
{
    Tiding &tiding = isOpen(edit.battle(), unit) ? open : guarded;
    if (!edit.isHeard() || !isSeen(edit.battle(), unit) || tiding.phrase.key.isEmpty())
        return;
    tiding.phrase.facts["unit"] = knownName(edit.battle(), unit);
    edit.tell(std::move(tiding));
}

void tellOfArrival(Edit &edit, const UnitIds &ids)
{
    if (const Units seen = seenAmong(edit.battle(), edit.battle().onTable(ids)); !seen.empty())
        edit.tell({{"appeared", {{"unit", knownNames(edit.battle(), seen)}}}});
}

} // namespace sandtable
