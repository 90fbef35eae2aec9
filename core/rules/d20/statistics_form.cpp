#include "core/rules/d20/statistics_form.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/model/forms.h"
#include "core/rules/d20/rulings.h"

namespace sandtable::d20 {

namespace {

/// One creature's fields. A leader's keys are those of the rank and file, behind a prefix.
struct CreatureForm
{
    Form &form;
    const Situation &situation;
    Creature &creature;
    QString prefix = {};

    void armour() const;
    void vitals() const;
    void attacks() const;
    void details() const;
    void powers() const;
    void ratings() const;

private:
    std::optional<Weapon> chooseWeapon(const QString &key, const QString &label, const QString &current,
                                       bool missile) const;
    void damage() const;
};

Result<std::vector<Dice>> parseRoutine(const QString &text)
{
    std::vector<Dice> routine;
    for (const QString &part : text.split(u'/')) {
        const Result<Dice> dice = parseDice(part);
        if (!dice)
            return dice.error();
        routine.push_back(*dice);
    }
    if (std::ssize(routine) > limits::listEntries)
        return Error{Tr::tr("A routine has at most %1 attacks.").arg(limits::listEntries)};
    return routine;
}

Field &editRoutine(Form &form, const QString &key, const QString &label, std::vector<Dice> &routine,
                   std::size_t length = 0)
{
    QStringList parts;
    for (const Dice dice : routine)
        parts << dice.text();
    return form.parsed(key, label, routine, parts.join(u'/'), [length](const QString &typed) {
        Result<std::vector<Dice>> parsed = parseRoutine(typed);
        if (parsed && length > 0 && parsed->size() != length)
            parsed = Error{Tr::tr("Give one figure for each of the %1 attacks under Damage.").arg(length)};
        return parsed;
    });
}

std::vector<Dice> damageOf(const std::vector<Weapon> &routine, bool large)
{
    std::vector<Dice> dice;
    dice.reserve(routine.size());
    for (const Weapon &weapon : routine)
        dice.push_back(weapon.damageAgainst(large));
    return dice;
}

void CreatureForm::armour() const
{
    form.integer("ac", Tr::tr("Armour class"), creature.armourClass, -limits::modifier, limits::modifier);
    form.flag("shield", Tr::tr("A shield is part of it"), creature.shield);
}

void CreatureForm::ratings() const
{
    form.section(Tr::tr("For its ratings"));
    Traits &traits = creature.traits;
    editFigure(form, traits, "ehd", Tr::tr("EHD in its source"));
    editFigure(form, traits, "monstermark", Tr::tr("Monstermark in its source"));
    editFigure(form, traits, "factor", Tr::tr("Monstermark factor")).hint = Tr::tr("by its abilities");
    editFigure(form, traits, "mark_damage", Tr::tr("Mean damage for that")).hint =
        Tr::tr("of all its attacks");
}

void CreatureForm::vitals() const
{
    form.parsed(prefix + "hd", Tr::tr("Hit dice"), creature.hitDice, creature.hitDice.text(), parseHitDice);
    std::optional<int> points;
    if (creature.hitPoints)
        points = qRound(creature.hitPoints->units());
    Field &hp = form.integer(prefix + "hp", Tr::tr("Hit points"), points, 1, limits::bonus);
    hp.hint = numberText(creature.hitDice.mean().units());
    if (hp.given)
        creature.hitPoints = points ? std::optional(hitPoints(*points)) : std::nullopt;
    form.option(prefix + "calling", Tr::tr("Fights as"), creature.calling,
                {{"monster", Tr::tr("A monster")},
                 {"man-at-arms", Tr::tr("A man-at-arms")},
                 {"fighter", Tr::tr("A fighter")}});
    Field &thac0 =
        form.integer(prefix + "thac0", Tr::tr("THAC0"), creature.thac0, -limits::modifier, limits::modifier);
    thac0.hint = QString::number(Rulings(situation.battle).thac0(creature));
    form.amount(prefix + "move", Tr::tr("Move (″)"), creature.move, {}, limits::listedInches);
}

std::optional<Weapon> CreatureForm::chooseWeapon(const QString &key, const QString &label,
                                                 const QString &current, bool missile) const
{
    std::vector<Weapon> weapons = situation.library.weapons;
    std::erase_if(weapons, [missile](const Weapon &weapon) { return weapon.isMissile() != missile; });
    Choices choices = nameChoices(weapons);
    if (!current.isEmpty() && !named(weapons, current))
        choices.insert(choices.begin(), {current, current});
    if (missile || current.isEmpty())
        choices.insert(choices.begin(), {"", Tr::tr("None")});
    QString name = current;
    form.choice(prefix + key, label, name, choices);
    if (name == current)
        return std::nullopt;
    return name.isEmpty() ? Weapon() : *named(weapons, name);
}

void CreatureForm::damage() const
{
    std::vector<Weapon> &routine = creature.routine;
    std::vector<Dice> dice = damageOf(routine, false);
    editRoutine(form, prefix + "damage", Tr::tr("Damage"), dice).hint =
        Tr::tr("One for each attack, like 1d4+4/1d4+4/2d6");
    if (dice.size() != routine.size())
        creature.routinesARound = 1;
    routine.resize(dice.size(), {Tr::tr("Attack")});
    for (std::size_t i = 0; i < dice.size(); ++i) {
        if (std::exchange(routine[i].damage, dice[i]) != dice[i])
            routine[i].damageLarge.reset();
    }
    dice = damageOf(routine, true);
    if (editRoutine(form, prefix + "damage_large", Tr::tr("Against large"), dice, routine.size()).given) {
        for (std::size_t i = 0; i < routine.size(); ++i)
            routine[i].damageLarge = dice[i];
    }
}

void CreatureForm::attacks() const
{
    std::vector<Weapon> &routine = creature.routine;
    if (const auto weapon = chooseWeapon("weapon", Tr::tr("Weapon"),
                                         routine.empty() ? QString() : routine.front().name, false))
        routine = {*weapon};
    damage();
    const int length = std::max(1, static_cast<int>(routine.size()));
    form.parsed(prefix + "attacks", Tr::tr("Attacks a round"), creature.routinesARound,
                QString::number(length * creature.routinesARound),
                [length](const QString &typed) -> Result<int> {
                    const Result<int> attacks = parseInteger(typed);
                    if (!attacks)
                        return attacks.error();
                    if (*attacks < 1 || *attacks % length != 0 || *attacks / length > limits::listEntries)
                        return Error{Tr::tr("It must be from 1 to %1 times the %n attack(s) under Damage.",
                                            nullptr, length)
                                         .arg(limits::listEntries)};
                    return *attacks / length;
                });
    if (const auto weapon = chooseWeapon("missile", Tr::tr("Missile"),
                                         creature.missile ? creature.missile->name : QString(), true))
        creature.missile = weapon->isMissile() ? weapon : std::nullopt;
    Field &abilities = form.paragraph(prefix + "abilities", Tr::tr("Abilities"), creature.abilities);
    abilities.kind = Field::Kind::Text;
    abilities.hint = Tr::tr("like Poison, Regeneration (3)");
}

void CreatureForm::details() const
{
    const int most = limits::modifier;
    form.integer(prefix + "bonus", Tr::tr("Melee bonus"), creature.edge.toHit, -most, most);
    if (creature.edge.toHit != 0)
        form.text(prefix + "bonus_name", Tr::tr("Called"), creature.edge.name);
    if (!creature.routine.empty()) {
        form.integer(prefix + "length", Tr::tr("Weapon length (in)"), creature.routine.front().lengthInches,
                     0, 1000);
        form.integer(prefix + "speed", Tr::tr("Speed factor"), creature.routine.front().speed, 0, 100).hint =
            Tr::tr("none");
    }
    if (creature.missile) {
        Weapon &missile = *creature.missile;
        form.parsed(prefix + "missile_damage", Tr::tr("Missile damage"), missile.damage,
                    missile.damage.text(), parseDice);
        if (form.fields().back().given)
            missile.damageLarge.reset();
        form.amount(prefix + "rate", Tr::tr("Shots a round"), missile.rate, Rate::of(0.1), Rate::of(20));
    }
    const Rulings rulings(situation.battle);
    Field &save = form.integer(prefix + "save", Tr::tr("Saving throw"), creature.save, 1, most);
    save.hint = QString::number(rulings.savingThrow(creature));
    form.integer(prefix + "morale", Tr::tr("Morale"), creature.morale, 0, most).hint =
        QString::number(rulings.number("morale"));
    form.amount(prefix + "regeneration", Tr::tr("Regenerates (hp)"), creature.regeneration, {},
                hitPoints(limits::bonus));
    if (form.amount(prefix + "size", Tr::tr("Size, in men"), creature.size, men(0.01), limits::creatureSize)
            .given)
        creature.large = creature.size > men(1);
    form.flag(prefix + "large", Tr::tr("Counts as large"), creature.large);
}

void CreatureForm::powers() const
{
    std::vector<Power> kept;
    for (Power &power : creature.powers) {
        const QString key = prefix + "power" + QString::number(&power - creature.powers.data() + 1);
        form.integer(key + ".uses", power.spell, power.uses, 0, limits::rounds).hint =
            Tr::tr("uses not counted");
        if (!form.button(key + ".remove", Tr::tr("Remove %1").arg(power.spell)))
            kept.push_back(power);
    }
    Choices spells = nameChoices(situation.library.allSpells());
    spells.insert(spells.begin(), {"", Tr::tr("Choose…")});
    QString added;
    form.choice(prefix + "add_power", Tr::tr("Add a spell"), added, spells);
    if (!added.isEmpty())
        kept.push_back({added, 1});
    creature.powers = std::move(kept);
}

void editLeaders(Form &form, Unit &unit, const Situation &situation)
{
    std::vector<Creature> kept;
    for (Creature &leader : unit.leaders) {
        const auto number = &leader - unit.leaders.data() + 1;
        const CreatureForm fields{form, situation, leader, QString("leader%1.").arg(number)};
        form.section(Tr::tr("Leader %1: %2").arg(QString::number(number), leader.name));
        form.text(fields.prefix + "name", Tr::tr("Name"), leader.name);
        fields.vitals();
        fields.attacks();
        fields.details();
        fields.powers();
        if (!form.button(fields.prefix + "remove", Tr::tr("Remove this leader")))
            kept.push_back(leader);
    }
    form.section(Tr::tr("Add a leader or hero"));
    Choices creatures = {{"", Tr::tr("Choose…")}};
    for (const bool heroes : {true, false}) {
        for (const Creature &creature : situation.library.creatures) {
            if (creature.isHero() == heroes)
                creatures.push_back({creature.name, creature.name});
        }
    }
    QString added;
    form.choice("add_leader", Tr::tr("Based on"), added, creatures).hint =
        Tr::tr("For a party of heroes, add each of them and then set Rank and file to 0");
    if (!added.isEmpty())
        kept.push_back(*situation.library.creature(added));
    unit.leaders = std::move(kept);
}

} // namespace

void editStatistics(Form &form, Unit &unit, const Situation &situation)
{
    const CreatureForm fields{form, situation, unit.creature};
    form.section({});
    fields.armour();
    if (unit.count > 0) {
        fields.vitals();
        fields.attacks();
    }
    form.integer("ammunition", Tr::tr("Shots left each"), unit.ammunition, 0, limits::rounds).hint =
        Tr::tr("not counted");
    form.choice("going", Tr::tr("Crossing"), unit.going, goingChoices());
    if (unit.count > 0) {
        form.section(Tr::tr("Details"));
        fields.details();
        form.section(Tr::tr("Spells and breaths"));
        fields.powers();
        fields.ratings();
    }
    editLeaders(form, unit, situation);
}

void editCreature(Form &form, Creature &creature, const Situation &situation)
{
    const CreatureForm fields{form, situation, creature};
    form.text("name", Tr::tr("Name"), creature.name);
    fields.armour();
    fields.vitals();
    fields.attacks();
    form.section(Tr::tr("Details"));
    chooseEmblem(form, creature, situation.library);
    form.flag("lone", Tr::tr("A lone hero or monster"), creature.lone);
    fields.details();
    form.paragraph("notes", Tr::tr("Notes"), creature.notes);
    form.section(Tr::tr("Spells and breaths"));
    fields.powers();
    fields.ratings();
}

} // namespace sandtable::d20
