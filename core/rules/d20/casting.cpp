#include "core/base/limits.h"
#include "core/base/names.h"
#include "core/base/tr.h"
#include "core/model/disclosure.h"
#include "core/model/forms.h"
#include "core/rules/aiming.h"
#include "core/rules/d20/area_effect.h"
#include "core/rules/d20/attack_inputs.h"
#include "core/rules/d20/phrases.h"
#include "core/rules/d20/procedures.h"
#include "core/rules/d20/strength.h"

namespace sandtable::d20 {

namespace {

constexpr std::size_t fewTargets = 8;
constexpr std::size_t mostListed = 60;

/// The caster's entry for a spell: one with uses left, if there is one. Null if it has none.
Power *powerFor(Unit &unit, const QString &spell)
{
    Power *found = nullptr;
    const auto search = [&](Creature &creature) {
        for (Power &power : creature.powers) {
            if (sameName(power.spell, spell) && (!found || found->uses == 0))
                found = &power;
        }
    };
    search(unit.creature);
    std::ranges::for_each(unit.leaders, search);
    return found;
}

Area chooseArea(Form &form, const Situation &situation)
{
    const Battle &battle = situation.battle;
    Choices laid = {{"", {}}};
    for (const auto &[id, each] : battle.areas())
        laid.push_back({referenceTo(id), each->spell.name});
    QString reference;
    form.choice("area", Tr::tr("A template already on the map"), reference, laid).kind = Field::Kind::Hidden;
    if (const Area *existing = battle.area({reference.mid(1).toInt()}))
        return *existing;

    const Unit *caster = situation.selection.empty() ? nullptr : situation.selection.front();
    const std::vector<Spell> spells = situation.library.allSpells();
    QString name = situation.library.spells.front().name;
    if (const Spell *first = caster && !caster->powers().empty()
            ? situation.library.spell(caster->powers().front().spell)
            : nullptr)
        name = first->name;
    form.choice("spell", Tr::tr("Template"), name, nameChoices(spells));
    return {.spell = *named(spells, name),
            .caster = caster ? caster->id : UnitId(),
            .side = caster ? caster->side : SideId(),
            .altitude = caster && caster->isFlying() ? Altitude::Both : Altitude::Ground,
            .secret = caster && !isSeen(battle, *caster)};
}

void chooseEffect(Form &form, Area &area)
{
    Spell &spell = area.spell;
    if (spell.damage)
        editDice(form, "damage", Tr::tr("Damage"), spell.damage);
    if (!spell.damage && !spell.condition)
        return;
    const SaveEffect effect =
        spell.save == SaveEffect::Negates || !spell.damage ? SaveEffect::Negates : SaveEffect::Half;
    bool saves = spell.save == SaveEffect::Negates || (area.id && spell.save == SaveEffect::Half);
    form.flag("save",
              effect == SaveEffect::Half ? Tr::tr("Saving throw for half") : Tr::tr("Saving throw negates"),
              saves);
    spell.save = saves ? effect : SaveEffect::None;
}

void chooseAltitude(Form &form, Area &area, const Battle &battle)
{
    const bool matters = area.altitude != Altitude::Ground
        || std::ranges::any_of(battle.around(bounds(regionOf(area, battle))), &Unit::isFlying);
    form.section(matters ? QString() : Tr::tr("Size and time"));
    form.option("height", Tr::tr("Strikes"), area.altitude,
                {{"ground", Tr::tr("Ground and walls")},
                 {"air", Tr::tr("The air")},
                 {"both", Tr::tr("Ground and air")}});
}

void schedule(Area &area, const Battle &battle)
{
    const int delay = battle.scale().castingDelay(area.spell.castingSegments) + area.spell.delayRounds;
    area.strikesInRound = battle.round() + delay;
    area.lastRound = std::max(area.strikesInRound, 1) + area.spell.rounds - 1;
}

void chooseStruck(Form &form, const Battle &battle, Struck &struck)
{
    form.section(struck.size() <= fewTargets ? QString() : Tr::tr("Figures struck"));
    for (auto &[id, figures] : struck) {
        const Unit &unit = *battle.unit(id);
        form.integer(struckKey(id),
                     Tr::tr("%1 struck, of %2").arg(unit.name, QString::number(figuresOf(unit))), figures, 0,
                     figuresOf(unit));
    }
}

Section lossesSection(const Battle &battle, const Spell &spell, const Struck &struck)
{
    const DamageLevel level = Rulings(battle).damageLevel();
    const bool certain = spell.save == SaveEffect::None && level != DamageLevel::Rolled;
    Section section{certain ? Tr::tr("Losses") : Tr::tr("Losses, at average damage and with no saves")};
    for (const auto &[id, figures] : struck) {
        if (figures == 0 || section.lines.size() == mostListed)
            continue;
        Unit unit = *battle.unit(id);
        const bool wasTurned = isTurnedOver(unit);
        const HitPoints loss =
            damageTo(unit, areaDamage(unit, figures, spell.damage.value_or(Dice()).mean()), level);
        unit.damage += loss;
        QString text = say(amountPhrase(loss, level));
        if (unit.destroyed())
            text = Tr::tr("%1 · destroyed").arg(text);
        else if (isTurnedOver(unit) && !wasTurned)
            text = Tr::tr("%1 · turns over").arg(text);
        section.lines.push_back({unit.name, text, true});
    }
    return section;
}

std::vector<Section> sectionsOf(const Situation &situation, const Spell &spell, const Struck &struck)
{
    const Section losses =
        spell.damage && !situation.brief ? lossesSection(situation.battle, spell, struck) : Section();
    return losses.lines.empty() ? std::vector<Section>() : std::vector{losses};
}

/// Friends count double, as nobody thanks a wizard for a fair trade. He cannot count on the hidden.
double worthOf(const Battle &battle, const Area &area, const Struck &struck)
{
    double worth = 0;
    for (const auto &[id, figures] : struck) {
        const Unit &unit = *battle.unit(id);
        worth += areaDamage(unit, figures, area.spell.damage.value_or(Dice()).mean()).units()
            * (unit.side == area.side ? -2 : static_cast<int>(!unit.hidden));
    }
    return worth;
}

void explain(Preparation &preparation, const Area &area, const Battle &battle)
{
    preparation.notes << Tr::tr("%1. %2").arg(sizeText(area, battle), battle.scale().areaReason());
    if (area.strikesInRound > battle.round())
        preparation.notes << Tr::tr("It strikes as round %1 begins.").arg(area.strikesInRound);
    if (area.spell.rounds > 0)
        preparation.notes << Tr::tr("It stays until the end of round %1.").arg(area.lastRound);
    if (area.spell.condition)
        preparation.notes
            << Tr::tr("A counter with half its figures affected is: %1.").arg(area.spell.condition->name);
    if (const Length most = battle.scale().areaOnTable(area.spell.size); pathLength(area.path) > most)
        preparation.warnings << Tr::tr("The wall is longer than its %1.").arg(inchesText(most));
}

void checkCaster(Preparation &preparation, const Area &area, const Battle &battle)
{
    if (area.id || !area.caster)
        return;
    Unit caster = *battle.unit(area.caster);
    if (const std::optional<Sketch::Arrow> arrow = rangeArrow(area, battle)) {
        preparation.sketch.arrows = {*arrow};
        if (arrow->amiss)
            preparation.warnings << arrow->label;
        warnOfBlockedSight(battle, caster, area.origin,
                           area.altitude == Altitude::Air ? Level::Flying : Level::Ground,
                           preparation.warnings);
    }
    if (const Power *power = powerFor(caster, area.spell.name); power && power->uses == 0)
        preparation.warnings << Tr::tr("%1: no uses of %2 left.").arg(caster.name, area.spell.name);
    warnOfHelpless({&caster}, preparation.warnings);
}

void tellOfCasting(Edit &edit, const Area &area)
{
    const Battle &battle = edit.battle();
    const Tiding cast{{"told-cast", {{"spell", area.spell.name}}}};
    if (!isInView(battle, area))
        return;
    if (area.id || !area.caster)
        edit.tell({{"told-spell", cast.phrase.facts}});
    else
        tellOf(edit, *battle.unit(area.caster), cast, area.strikesInRound > battle.round() ? Tiding() : cast);
}

void logCasting(Edit &edit, const Area &area)
{
    const Scale &scale = edit.battle().scale();
    const Phrase size{area.spell.isRound() ? "across" : "long-by-wide",
                      {{"size", measured(lengthOf(area, scale), scale)},
                       {"width", measured(scale.areaOnTable(area.spell.width), scale)}}};
    Phrase phrase{area.id ? "area-strikes" : "laid", {{"spell", area.spell.name}, {"size", size}}};
    tellOfCasting(edit, area);
    if (area.id || !area.caster) {
        edit.log(phrase);
        return;
    }
    edit.update(area.caster, [&](Unit &caster) {
        caster.act(edit.battle().round()).shot = true;
        if (Power *power = powerFor(caster, area.spell.name); power && power->uses)
            power->uses = std::max(0, *power->uses - 1);
        phrase.facts["unit"] = caster.name;
    });
    edit.log({"cast", phrase.facts}, {area.caster});
}

/// Who sees a laid template, and what height it is at, can be changed without its striking again.
Preparation altering(Area laid, const Area &wanted)
{
    laid.secret = wanted.secret;
    laid.altitude = wanted.altitude;
    const Action alter = [laid](Edit &edit) {
        edit.log({"area-changed", {{"spell", laid.spell.name}}});
        edit.put(laid);
        return Status();
    };
    return {.title = laid.spell.name,
            .verb = Tr::tr("Change it"),
            .resolve = alter,
            .rolls = false,
            .sketch = {laid}};
}

Preparation dispelling(const Area &area)
{
    return {.title = area.spell.name,
            .verb = Tr::tr("End it"),
            .resolve = removeArea(area.id),
            .rolls = false,
            .sketch = {area}};
}

} // namespace

Result<Preparation> prepareCast(const Situation &situation, Form &form)
{
    const Battle &battle = situation.battle;
    Area area = chooseArea(form, situation);
    bool dispel = false;
    if (area.id)
        form.flag("dispel", Tr::tr("End %1").arg(area.spell.name), dispel);
    if (dispel)
        return dispelling(area);
    chooseEffect(form, area);
    form.flag("secret", Tr::tr("DM only"), area.secret).hint =
        Tr::tr("The players are not shown the template");
    if (!area.id) {
        form.section(Tr::tr("Size and time"));
        editSpellSize(form, area.spell);
        form.integer("delay", Tr::tr("Rounds of delay"), area.spell.delayRounds, 0, limits::rounds);
        form.integer("rounds", Tr::tr("Rounds on the map"), area.spell.rounds, 0, limits::rounds);
        schedule(area, battle);
    }
    aimArea(form, area, battle);
    chooseAltitude(form, area, battle);
    if (const Area *laid = battle.area(area.id);
        laid && (laid->secret != area.secret || laid->altitude != area.altitude))
        return altering(*laid, area);
    const bool now = area.id || area.strikesInRound == battle.round();

    Struck struck = struckBy(battle, area);
    if (now)
        chooseStruck(form, battle, struck);

    const QString &name = area.spell.name;
    Preparation preparation{name, area.id ? Tr::tr("Strike now") : Tr::tr("Apply")};
    preparation.rolls =
        now && (area.spell.save != SaveEffect::None || Rulings(battle).damageLevel() == DamageLevel::Rolled);
    preparation.sketch.area = area;
    for (const auto &[id, figures] : struck)
        preparation.sketch.targets[id] =
            Tr::tr("%1 of %2").arg(QString::number(figures), QString::number(figuresOf(*battle.unit(id))));
    preparation.worth = now ? worthOf(battle, area, struck) : 0;
    explain(preparation, area, battle);
    checkCaster(preparation, area, battle);
    preparation.sections = sectionsOf(situation, area.spell, struck);

    preparation.resolve = [area, struck, now, &library = situation.library](Edit &edit) {
        logCasting(edit, area);
        Area laid = area;
        if (now)
            laid.strikesInRound = std::min(area.strikesInRound, edit.battle().round());
        if (!now || area.spell.rounds > 0)
            edit.put(laid);
        else
            edit.remove(area.id);
        if (now)
            strikeArea(edit, area.spell, struck, library);
        else
            edit.announce({"delayed", {{"spell", area.spell.name}, {"round", area.strikesInRound}}});
        return Status();
    };
    return preparation;
}

} // namespace sandtable::d20
