#include "core/base/tr.h"
#include "core/rules/d20/attack_inputs.h"
#include "core/rules/d20/engagement.h"
#include "core/rules/d20/morale.h"
#include "core/rules/d20/procedures.h"
#include "core/rules/d20/strength.h"
#include "core/rules/unit_input.h"

namespace sandtable::d20 {

namespace {

enum class Band { AsMeasured, Short, Medium, Long, Beyond };

Band bandOf(const Scale &scale, const Weapon &weapon, Length distance)
{
    if (distance <= scale.rangeOnTable(weapon.shortRange))
        return Band::Short;
    if (distance <= scale.rangeOnTable(weapon.mediumRange))
        return Band::Medium;
    return distance <= scale.rangeOnTable(weapon.longRange) ? Band::Long : Band::Beyond;
}

Choices bandChoices()
{
    return {{"auto", Tr::tr("As measured")},
            {"short", Tr::tr("short range")},
            {"medium", Tr::tr("medium range")},
            {"long", Tr::tr("long range")}};
}

QString bandText(Band band)
{
    return band == Band::Beyond ? Tr::tr("out of range")
                                : bandChoices().at(static_cast<std::size_t>(band)).label;
}

Terms termsFor(Band band, const Rulings &rulings)
{
    Terms terms;
    add(terms, {"medium-range"}, band == Band::Medium ? -rulings.number("medium_range") : 0);
    add(terms, {"long-range"}, band >= Band::Long ? -rulings.number("long_range") : 0);
    return terms;
}

int shotsEach(const Weapon &weapon)
{
    return static_cast<int>(std::ceil(weapon.rate.units()));
}

void warnAbout(const Battle &battle, const Unit &unit, const Weapon &weapon, Band band, QStringList &warnings)
{
    if (band == Band::Beyond)
        warnings << Tr::tr("%1: out of range, which ends at %2.")
                        .arg(unit.name,
                             battle.scale().measureText(battle.scale().rangeOnTable(weapon.longRange)));
    if (unit.ammunition && *unit.ammunition < shotsEach(weapon))
        warnings << Tr::tr("%1: too little ammunition for a round’s shooting.").arg(unit.name);
    if (unit.activityIn(battle.round()).shot)
        warnings << Tr::tr("%1: already shot or cast this round.").arg(unit.name);
    if (!weapon.inRain && Rulings(battle).isOn("rain"))
        warnings << Tr::tr("%1: this weapon cannot be used in rain.").arg(unit.name);
}

void spendShots(Edit &edit, UnitId id)
{
    edit.update(id, [&](Unit &unit) {
        unit.act(edit.battle().round()).shot = true;
        if (unit.ammunition)
            unit.ammunition = std::max(0, *unit.ammunition - shotsEach(*missileOf(unit)));
    });
}

} // namespace

Result<Preparation> prepareMissiles(const Situation &situation, Form &form)
{
    const Battle &battle = situation.battle;
    const Rulings rulings(battle);
    Units shooters = actors(situation);
    std::erase_if(shooters, [](const Unit *unit) { return !missileOf(*unit); });
    if (shooters.empty())
        return Error{Tr::tr("%1: no missile weapon.").arg(namesOf(actors(situation)))};
    const Result<const Unit *> chosen = chooseTarget(form, situation);
    if (!chosen)
        return chosen.error();
    const Unit &target = **chosen;
    const bool locked = isAgainstAnEnemy(battle, target);
    if (situation.strict
        && (locked
            || bandOf(battle.scale(), *missileOf(*shooters.front()),
                      distanceBetween(shooters.front()->pose.at, target.pose.at))
                == Band::Beyond))
        return Error();

    std::vector<Striker> strikers;
    for (const Unit *unit : shooters)
        chooseFigures(form, *unit, shooters.size(),
                      strikers.emplace_back(Striker{unit, figuresOf(*unit), {}}).figures);
    form.section(Tr::tr("Modifiers"));
    Band chosenBand = Band::AsMeasured;
    form.option("range", Tr::tr("Range"), chosenBand, bandChoices());
    StrikeOptions options;
    const Terms shared =
        chooseModifiers(form, rulings, advantageOf(battle, *shooters.front(), target), options);

    Preparation preparation{Tr::tr("%1 → %2").arg(namesOf(shooters), target.name), Tr::tr("Roll")};
    preparation.sketch.targets[target.id] = {};
    for (Striker &striker : strikers) {
        const Unit &unit = *striker.unit;
        const Length distance = distanceBetween(unit.pose.at, target.pose.at);
        const auto bandFor = [scale = battle.scale(), chosenBand, distance](const Weapon &weapon) {
            return chosenBand == Band::AsMeasured ? bandOf(scale, weapon, distance) : chosenBand;
        };
        const Band band = bandFor(*missileOf(unit));
        striker.terms = shared;
        // Shorter weapons hold their fire, unless the DM is overruling the range for everyone.
        striker.rangeTerms = [&rulings, bandFor, band](const Weapon &weapon) {
            const Band own = bandFor(weapon);
            return own == Band::Beyond && band != Band::Beyond ? std::nullopt
                                                               : std::optional(termsFor(own, rulings));
        };
        warnAbout(battle, unit, *missileOf(unit), band, preparation.warnings);
        warnOfBlockedSight(battle, unit, target.pose.at, target.level, preparation.warnings);
        if (situation.brief)
            continue;
        const QString label = battle.scale().measureText(distance) + " · " + bandText(band);
        preparation.sketch.arrows.push_back({unit.pose.at, target.pose.at,
                                             &striker == &strikers.front() ? label : QString(),
                                             band == Band::Beyond});
    }
    warnOfHelpless(shooters, preparation.warnings);
    if (locked)
        preparation.warnings << Tr::tr("%1: locked in melee, where friends may be hit.").arg(target.name);

    Strike strike = planStrike(rulings, strikers, target, options);
    if (const Status status = checkSize(strike); !status)
        return status.error();
    preparation.worth = std::min(meanDamage(strike), target.left()).units();
    if (!situation.brief)
        preparation.sections = {sectionFor(preparation.title, strike, oddsOf(strike, target), target)};
    const Length range = distanceBetween(shooters.front()->pose.at, target.pose.at);
    preparation.resolve = [strike = std::move(strike), range, id = target.id,
                           &library = situation.library](Edit &edit) {
        const Battle &now = edit.battle();
        UnitIds everyone = strike.units;
        everyone.push_back(id);
        if (edit.isHeard())
            edit.log({"missiles",
                      {{"unit", namesOf(now.onTable(strike.units))},
                       {"target", now.unit(id)->name},
                       {"distance", measured(range, now.scale())}}},
                     everyone);
        for (const UnitId shooter : strike.units)
            spendShots(edit, shooter);
        resolveStrike(edit, strike, id);
        checkMoraleOfTurned(edit, {id}, library);
        return Status();
    };
    return preparation;
}

} // namespace sandtable::d20
