#include "core/rules/army_tactics/army.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/model/disclosure.h"
#include "core/model/forms.h"
#include "core/rules/conditions.h"
#include "core/rules/d20/strength.h"
#include "core/rules/d20/strike.h"
#include "core/rules/rounds.h"

#include <array>

namespace sandtable::tactics {

namespace {

Units unitsOf(const Battle &battle, SideId side)
{
    Units units = battle.onTable();
    std::erase_if(units, [side](const Unit *unit) { return unit->side != side; });
    return units;
}

/// Its most numerous kind, in the mean armour of them all.
Unit typicalOf(const Units &army)
{
    double armour = 0;
    double figures = 0;
    for (const Unit *unit : army) {
        armour += static_cast<double>(unit->creature.armourClass) * figuresOf(*unit);
        figures += figuresOf(*unit);
    }
    Unit typical{.creature = army.empty()
                     ? ordinaryMan()
                     : d20::mainCreature(**std::ranges::max_element(
                           army, {}, [](const Unit *unit) { return figuresOf(*unit); }))};
    typical.creature.armourClass = army.empty() ? typical.creature.armourClass : qRound(armour / figures);
    return typical;
}

QByteArray placesKey(std::size_t army)
{
    return roleKey(army).toLatin1() + "_places";
}

void choosePlaces(Form &form, Armies &armies, std::size_t index, const Battle &battle)
{
    Army &army = armies.at(index);
    const Traits &traits = battle.progress().traits;
    army.ownPlaces =
        traits.has(placesKey(index)) && traits.count(roleKey(index).toLatin1()) == army.side.value;
    const QStringList kept = traits.word(placesKey(index)).split(u' ');
    const Places proposed = army.ownPlaces
        ? Places()
        : proposePlaces(battle, battle.onTable(army.units), battle.onTable(armies.at(1 - index).units),
                        index == 0);
    const bool remembered = army.ownPlaces;
    bool keepsOpen = false;
    for (std::size_t i = 0; i < placeWords().size(); ++i) {
        const Word &word = placeWords()[i];
        bool on = remembered ? kept.contains(word.key) : proposed.contains(static_cast<Place>(i));
        Field &field = form.flag(roleKey(index) + u'.' + word.key, Tr::tr(word.label), on);
        army.ownPlaces = army.ownPlaces || field.given;
        keepsOpen = keepsOpen || (i == 0 && (field.given || kept.size() > 1));
        if (on)
            army.places.insert(static_cast<Place>(i));
    }
    // The open field is only what is left when nothing else is said.
    if (army.places.size() > 1 && !keepsOpen)
        army.places.erase(Place::Open);
}

void chooseValue(Form &form, const QString &key, const QString &label, double &value)
{
    HitPoints typed = hitPoints(value);
    if (form.amount(key, label, typed, {}, hitPoints(1e9)).given)
        value = typed.units();
}

void takeLosses(Edit &edit, const Army &army, double hitDice)
{
    const Battle &battle = edit.battle();
    const double share = army.power.left > 0 ? std::min(1.0, hitDice / army.power.left) : 0;
    const Units units = battle.onTable(army.units);
    const Phrase phrase{share < 1 ? "army-loses" : "army-destroyed",
                        {{"side", army.name},
                         {"lost", std::round(share * army.power.left * 10) / 10},
                         {"percent", std::round(100 * share)}}};
    edit.announce(phrase, army.units);
    if (std::ranges::all_of(units, [&](const Unit *unit) { return isOpen(battle, *unit); }))
        edit.tell({phrase});
    else if (share > 0 && !seenAmong(battle, units).empty())
        edit.tell({{"told-army-hurt", {{"side", knownName(battle, army.side)}}}});
    for (const Unit *unit : units)
        edit.update(unit->id, [&](Unit &hit) { hit.damage += hit.left().scaled(share); });
}

} // namespace

QString roleKey(std::size_t army)
{
    return army == 0 ? "attacker" : "defender";
}

int figuresOf(const Unit &unit)
{
    return unit.destroyed() ? 0 : std::max(1, qRound(unit.heads() * (unit.left() / unit.total())));
}

double killValue(const Battle &battle, const Units &army, const Units &enemy, bool shooting)
{
    const d20::Rulings rulings(battle);
    const Unit target = typicalOf(enemy);
    double points = 0;
    for (const Unit *unit : army) {
        if (unit->helplessFrom() || (shooting && (unit->ammunition == 0 || !d20::missileOf(*unit))))
            continue;
        d20::Striker striker{unit, figuresOf(*unit), {}};
        if (shooting)
            striker.rangeTerms = [](const Weapon &) { return Terms(); };
        points += d20::meanDamage(d20::planStrike(rulings, {striker}, target, {})).units();
    }
    return points / hitDie.units();
}

Result<Armies> chooseSides(Form &form, const Battle &battle)
{
    std::vector<SideId> sides = sidesOf(battle);
    if (sides.size() < 2)
        return Error{Tr::tr("It takes two sides.")};
    Armies armies;
    for (std::size_t i = 0; i < armies.size(); ++i) {
        SideId side{battle.progress().traits.count(roleKey(i).toLatin1())};
        // When one of three has been beaten, the other two go on.
        const auto isPresent = [&](SideId each) { return !unitsOf(battle, each).empty(); };
        std::ranges::stable_partition(sides, isPresent);
        if (!std::ranges::contains(sides, side) || (!isPresent(side) && isPresent(sides.front())))
            side = sides.front();
        if (i == 0 || sides.size() > 1)
            chooseSide(form, roleKey(i), i == 0 ? Tr::tr("Attacker") : Tr::tr("Defender"), side, battle);
        if (std::erase(sides, side) == 0)
            return Error{Tr::tr("A side cannot attack itself.")};
        const Units units = unitsOf(battle, side);
        Army &army = armies.at(i) = {side, battle.side(side)->name, idsOf(units)};
        for (const Unit *unit : units)
            army.power.left += unit->left() / hitDie;
    }
    return armies;
}

void chooseSituations(Form &form, Armies &armies, const Battle &battle)
{
    for (std::size_t i = 0; i < armies.size(); ++i) {
        Army &army = armies.at(i);
        form.section(Tr::tr("%1: conditions and kill value").arg(army.name));
        choosePlaces(form, armies, i, battle);
        const Units own = battle.onTable(army.units);
        const Units enemy = battle.onTable(armies.at(1 - i).units);
        army.power.kill = killValue(battle, own, enemy, false);
        army.power.missiles = killValue(battle, own, enemy, true);
        chooseValue(form, roleKey(i) + "_value", Tr::tr("Kill value"), army.power.kill);
        chooseValue(form, roleKey(i) + "_missiles", Tr::tr("Of its missile troops"), army.power.missiles);
        army.power.situation = situationOf(army.places, i == 0, battle.setup().rulings.has("multiply"));
    }
    for (Army &army : armies)
        army.power.missilesOnly =
            armies[0].places.contains(Place::Fortified) || armies[1].places.contains(Place::Fortified);
    form.section({});
}

Section workingOf(const Armies &armies, std::size_t army, const Battle &battle)
{
    const Army &own = armies.at(army);
    const Power &power = own.power;
    Section section{(army == 0 ? Tr::tr("%1 attacks, with %2 HD") : Tr::tr("%1 defends, with %2 HD"))
                        .arg(own.name, numberText(power.left, 0))};
    QStringList places;
    for (const Place place : own.places.empty() ? Places{Place::Open} : own.places)
        places << Tr::tr(wordFor(placeWords(), place).label);
    section.lines = {{power.missilesOnly ? Tr::tr("Kill value, missile troops only") : Tr::tr("Kill value"),
                      numberText(power.missilesOnly ? power.missiles : power.kill, 1)},
                     {places.join("; "),
                      "× " + situationText(own.places, army == 0, battle.setup().rulings.has("multiply"))},
                     {Tr::tr("Before its tactic"), numberText(power.value(), 1), true}};
    if (!power.missilesOnly)
        section.lines.push_back({Tr::tr("In a barrage"), numberText(power.value(true), 1)});
    return section;
}

Civilians civiliansOf(const Armies &armies)
{
    if (!hasCivilians(armies[0].places) && !hasCivilians(armies[1].places))
        return {};
    const int hurt =
        qRound(std::min<double>((armies[0].power.value() + armies[1].power.value()) / 10, limits::tally));
    return {hurt, qRound(hurt / 4.0)};
}

Phrase toldOf(Phrase phrase, const Armies &armies, const Battle &battle)
{
    for (std::size_t i = 0; i < armies.size(); ++i)
        phrase.facts[roleKey(i)] = knownName(battle, armies.at(i).side);
    return phrase;
}

void beginExchange(Edit &edit, const Armies &armies)
{
    const Battle &battle = edit.battle();
    if (battle.round() == 0 || battle.progress().outcome
        || battle.progress().traits.count("fought") == battle.round()) {
        beginRound(edit, {}, {});
        for (const Unit *unit : battle.onTable())
            expireConditions(edit, *unit);
    }
    Progress progress = battle.progress();
    progress.traits.set("fought", battle.round());
    for (std::size_t i = 0; i < armies.size(); ++i) {
        QStringList keys;
        for (const Place place : armies.at(i).places.empty() ? Places{Place::Open} : armies.at(i).places)
            keys << wordFor(placeWords(), place).key;
        progress.traits.set(roleKey(i).toLatin1(), armies.at(i).side.value);
        progress.traits.set(placesKey(i), armies.at(i).ownPlaces ? keys.join(u' ') : QString());
    }
    edit.put(std::move(progress));
}

void dealDamage(Edit &edit, const Armies &armies, const std::array<double, 2> &dealt)
{
    for (const std::size_t i : {1U, 0U}) {
        if (!armies.at(i).units.empty())
            takeLosses(edit, armies.at(i), dealt.at(1 - i));
    }
}

void hurtCivilians(Edit &edit, Civilians civilians)
{
    if (civilians.hurt == 0)
        return;
    Progress progress = edit.battle().progress();
    progress.traits.set("hurt", progress.traits.count("hurt") + civilians.hurt);
    progress.traits.set("dead", progress.traits.count("dead") + civilians.dead);
    const Phrase phrase{"civilians",
                        {{"hurt", civilians.hurt},
                         {"dead", civilians.dead},
                         {"all", progress.traits.count("hurt")},
                         {"all_dead", progress.traits.count("dead")}}};
    edit.put(std::move(progress));
    edit.announce(phrase);
    // The figures would give away the strength of the armies.
    edit.tell({{"told-civilians"}});
}

} // namespace sandtable::tactics
