#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/rules/book_of_war/procedures.h"
#include "core/rules/book_of_war/strength.h"

#include <array>

namespace sandtable::war {

namespace {

/// A change goes into the creature's own statistics, so that it fights alike under any rulebook. Only what
/// those cannot say is kept as a trait.
struct FigureForm
{
    Form &form;
    Creature &creature;

    void number(const char *key, const QString &label, int Figure::*member, int least, int most,
                const std::function<void(int)> &convertBack) const;
    void flag(const char *key, const QString &label, bool Figure::*member) const;
    void fighting() const;
    void shooting() const;
    void nature() const;
};

void FigureForm::number(const char *key, const QString &label, int Figure::*member, int least, int most,
                        const std::function<void(int)> &convertBack) const
{
    int value = figureOf(creature).*member;
    if (!form.integer(key, label, value, least, most).given || value == figureOf(creature).*member)
        return;
    creature.traits.remove(key);
    convertBack(value);
    if (figureOf(creature).*member != value)
        creature.traits.set(key, value);
}

void FigureForm::flag(const char *key, const QString &label, bool Figure::*member) const
{
    if (bool on = figureOf(creature).*member; form.flag(key, label, on).given)
        creature.traits.set(key, on ? "yes" : "no");
}

void FigureForm::fighting() const
{
    number("armour", Tr::tr("Armour (d6)"), &Figure::armour, 3, 7, [this](int armour) {
        creature.armourClass = std::array{9, 7, 5, 2, -1}.at(static_cast<std::size_t>(armour - 3));
    });
    number("health", Tr::tr("Health"), &Figure::health, 1, mostHealth, [this](int health) {
        creature.hitDice = {std::min(creature.lone ? 10 * health : health, limits::hitDice)};
        creature.hitPoints.reset();
        creature.thac0.reset();
    });
    number("dice", Tr::tr("Attack dice"), &Figure::dice, 0, mostDice, [this](int dice) {
        creature.routine.resize(dice > 0 ? 1 : 0, {Tr::tr("Attack")});
        creature.routinesARound = std::max(dice, 1);
    });
    number("points", Tr::tr("Damage (points)"), &Figure::damage, 0, mostHealth, [this](int points) {
        for (Weapon &weapon : creature.routine) {
            weapon.damage = {std::max(points, 1), 6};
            weapon.damageLarge.reset();
        }
    });
    Listed move = listed(figureOf(creature).move.units());
    if (form.amount("move", Tr::tr("Move (″)"), move, {}, limits::listedInches).given) {
        creature.move = move;
        creature.traits.remove("pace");
    }
}

void FigureForm::shooting() const
{
    const Figure figure = figureOf(creature);
    int shots = figure.shots;
    Listed range = listed(figure.shots > 0 ? figure.range.units() : 15);
    form.integer("shots", Tr::tr("Shooting dice"), shots, 0, mostDice);
    Field &field = form.amount("reach", Tr::tr("Range (″)"), range, {}, limits::listedInches);
    if (shots == 0) {
        field.kind = Field::Kind::Hidden;
        creature.missile.reset();
    } else if (shots != figure.shots || inches(range.units()) != figure.range) {
        const Dice damage = creature.missile ? creature.missile->damage : Dice{std::max(figure.damage, 1), 6};
        creature.missile = Weapon{.name = Tr::tr("Missile"),
                                  .damage = damage,
                                  .rate = Rate::of(shots),
                                  .shortRange = range / 3,
                                  .mediumRange = range * 2 / 3,
                                  .longRange = range};
    }
}

void FigureForm::nature() const
{
    editOption(form, creature.traits, "align", Tr::tr("Alignment"), alignments(), Alignment::Neutral);
    number("base", Tr::tr("Base (quarter inches)"), &Figure::baseQuarters, 1, 16, [](int) {});
    editNumber(form, creature.traits, "cost", Tr::tr("Cost of a figure"), 0, limits::bonus).hint =
        Tr::tr("about %1").arg(costOf(creature).points);
    flag("mounted", Tr::tr("Mounted"), &Figure::mounted);
    flag("pikes", Tr::tr("Pikes"), &Figure::pikes);
    flag("hates_sun", Tr::tr("Hates the sun"), &Figure::hatesSun);
}

/// For a creature that a list has just described, and that would otherwise look like any other.
void guessEmblem(Creature &creature, const Form &form)
{
    const auto given = [&](const char *key) {
        return std::ranges::any_of(form.fields(), [&](const Field &field) {
            return field.given && field.key == QLatin1String(key);
        });
    };
    if (!given("name") || !given("health") || given("emblem") || creature.emblem != Creature().emblem)
        return;
    const Figure figure = figureOf(creature);
    for (const auto &[is, emblem] : {std::pair(figure.shots > 0, "bow"),
                                     {figure.baseQuarters >= 6, "giant"},
                                     {figure.pikes, "pike"},
                                     {figure.mounted, "horse"},
                                     {figure.lone, "leader"}}) {
        if (is)
            creature.emblem = emblem;
    }
}

void editHeroes(Form &form, Unit &unit, const Library &library)
{
    form.section(Tr::tr("Heroes"));
    std::vector<Creature> kept;
    for (const Creature &hero : unit.leaders) {
        if (!form.button(QString("hero%1.remove").arg(&hero - unit.leaders.data() + 1),
                         Tr::tr("Remove %1").arg(hero.name)))
            kept.push_back(hero);
    }
    Choices heroes = {{"", Tr::tr("Choose…")}};
    for (const Creature &creature : library.creatures) {
        if (creature.lone)
            heroes.push_back({creature.name, creature.name});
    }
    QString added;
    form.choice("add_hero", Tr::tr("Add a hero"), added, heroes);
    if (!added.isEmpty())
        kept.push_back(*library.creature(added));
    unit.leaders = std::move(kept);
}

} // namespace

void editFigures(Form &form, Unit &unit, const Situation &situation)
{
    const Scale &scale = situation.battle.scale();
    Creature &creature = unit.creature;
    const FigureForm fields{form, creature};
    if (unit.count > 0) {
        // These come first, as the rest are read in their light.
        form.section(Tr::tr("Details"));
        form.flag("lone", Tr::tr("A lone hero or monster"), creature.lone);
        form.paragraph("abilities", Tr::tr("Abilities"), creature.abilities).kind = Field::Kind::Text;
        form.section({});
        if (int figures = Strength(scale, unit).full;
            form.integer("stands", Tr::tr("Figures"), figures, 1, limits::blockFigures).given)
            unit.count = std::min(figures * (creature.lone ? 1 : scale.figureRatio), limits::figures);
    }
    form.section({});
    if (int files = blockOf(scale, unit).files;
        form.integer("files", Tr::tr("Files"), files, 1, limits::blockFigures).given)
        unit.traits.set("files", files);
    if (unit.count > 0) {
        fields.fighting();
        fields.shooting();
        form.section(Tr::tr("Details"));
        fields.nature();
        guessEmblem(creature, form);
    }
    editHeroes(form, unit, situation.library);
}

} // namespace sandtable::war
