#include "core/model/forms.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

namespace sandtable {

namespace {

constexpr auto ownKey = "own";

void editDisclosure(Form &form, std::optional<Disclosure> &shown)
{
    Choices choices = disclosureChoices();
    const std::size_t asItsSide = choices.size();
    choices.push_back({"side", Tr::tr("As for its side")});
    std::size_t chosen = shown ? static_cast<std::size_t>(*shown) : asItsSide;
    form.option("shown", Tr::tr("The players see"), chosen, choices);
    shown = chosen == asItsSide ? std::nullopt : std::optional(static_cast<Disclosure>(chosen));
}

Choices shapeChoices()
{
    return {{"circle", Tr::tr("Circle")},
            {"cone", Tr::tr("Cone")},
            {"line", Tr::tr("Line")},
            {"rectangle", Tr::tr("Rectangle")},
            {"wall", Tr::tr("Wall", "of fire")},
            {"ring", Tr::tr("Ring")},
            {"aura", Tr::tr("Aura")}};
}

} // namespace

Choices gridShapeChoices()
{
    return {{"squares", Tr::tr("Squares")},
            {"hex-columns", Tr::tr("Hexes in columns")},
            {"hex-rows", Tr::tr("Hexes in rows")}};
}

void editTable(Form &form, Setup &setup, Duration &clock)
{
    form.text("name", Tr::tr("Battle"), setup.name);
    form.parsed("clock", Tr::tr("Time of day"), clock, clockText(clock, false), parseClock);
    form.amount("width", Tr::tr("Table width (″)"), setup.width, inches(2), limits::tableSide);
    form.amount("depth", Tr::tr("Table depth (″)"), setup.depth, inches(2), limits::tableSide);
    form.option("grid_shape", Tr::tr("Grid"), setup.gridShape, gridShapeChoices());
    form.amount("grid_square", Tr::tr("Across a cell (″)"), setup.gridSquare, inches(0.1), inches(100));
    form.flag("grid", Tr::tr("Show the grid"), setup.grid);
    form.flag("snap", Tr::tr("Snap to the grid"), setup.snapToGrid);
    form.flag("coordinates", Tr::tr("Coordinates"), setup.coordinates);
}

void chooseSide(Form &form, const QString &key, const QString &label, SideId &side, const Battle &battle,
                const QString &none)
{
    Choices choices;
    for (const auto &[id, each] : battle.sides())
        choices.push_back({referenceTo(id), each->name});
    if (!none.isEmpty())
        choices.push_back({referenceTo(SideId()), none});
    QString chosen = referenceTo(side);
    form.choice(key, label, chosen, choices);
    side = {chosen.mid(1).toInt()};
}

Field &chooseEmblem(Form &form, Creature &creature, const Library &library)
{
    Choices emblems;
    for (const QString &name : library.emblems)
        emblems.push_back({name, Tr::tr(name.toUtf8().constData())});
    Field &field = form.choice("emblem", Tr::tr("Emblem"), creature.emblem, emblems);
    field.kind = Field::Kind::Emblem;
    return field;
}

void editCounter(Form &form, Unit &unit, const Battle &battle, const Library &library, bool headsAreFigures)
{
    form.text("name", Tr::tr("Name"), unit.name);
    chooseSide(form, "side", Tr::tr("Side"), unit.side, battle);
    const QString heads = headsAreFigures ? Tr::tr("Figures") : Tr::tr("Head count");
    form.integer("count", unit.leaders.empty() ? heads : Tr::tr("Rank and file"), unit.count,
                 unit.leaders.empty() ? 1 : 0, limits::figures)
        .hint = Tr::tr("At full strength, not counting leaders");

    form.section(Tr::tr("Counter"));
    const Field &emblem = chooseEmblem(form, unit.creature, library);
    if (emblem.given || (unit.portrait && form.button("no_portrait", Tr::tr("Remove its picture"))))
        unit.portrait = {};
    form.colour("colour", Tr::tr("Colour"), unit.colour).hint = Tr::tr("its side’s");
    form.amount("facing", Tr::tr("Facing (°)"), unit.pose.facing, degrees(-360), degrees(360));
    unit.pose.facing = normalised(unit.pose.facing);
    form.option("height", Tr::tr("Height"), unit.level, levelChoices());
    editDisclosure(form, unit.shown);
    form.flag("hidden", Tr::tr("Hidden"), unit.hidden);
    form.paragraph("notes", Tr::tr("Notes"), unit.notes);
}

void chooseCondition(Form &form, std::optional<Condition> &condition, std::vector<Condition> known,
                     bool mayBeNone)
{
    if (condition && !std::ranges::contains(known, condition->key, &Condition::key))
        known.push_back(*condition);
    Choices choices;
    if (mayBeNone)
        choices.push_back({"none", Tr::tr("None")});
    for (const Condition &each : known)
        choices.push_back({each.key, each.name});
    choices.push_back({ownKey, Tr::tr("Your own…")});
    const QString was = condition ? condition->key : "none";
    QString key = was;
    form.choice("condition", Tr::tr("Condition"), key, choices);
    if (key == ownKey) {
        QString name = Tr::tr("Marked");
        form.text("condition_name", Tr::tr("Called"), name);
        // The mark keeps its key clear of the built-in ones, whose keys the rules know.
        condition = Condition{u'+' + name.toLower().left(limits::nameLength - 1), name,
                              QString::fromStdU32String(name.toStdU32String().substr(0, 2))};
    } else if (key != was) {
        const auto chosen = std::ranges::find(known, key, &Condition::key);
        condition = chosen == known.end() ? std::nullopt : std::optional(*chosen);
    }
}

void editCondition(Form &form, Condition &condition)
{
    const int most = limits::modifier;
    form.integer("lasts", Tr::tr("Rounds that it lasts"), condition.rounds, 0, limits::rounds).hint =
        Tr::tr("0 lasts until it is removed");
    form.integer("to_hit", Tr::tr("To hit"), condition.toHit, -most, most);
    form.integer("exposure", Tr::tr("Foes’ bonus to hit"), condition.exposure, -most, most);
    form.integer("saves", Tr::tr("Saving throws"), condition.save, -most, most);
    form.integer("morale", Tr::tr("Morale"), condition.morale, -most, most);
    form.integer("move", Tr::tr("Move (%)"), condition.movePercent, 0, 400);
    form.flag("helpless", Tr::tr("Cannot strike, shoot or cast"), condition.helpless);
}

void editRealDie(Form &form, std::vector<RealDie> &dice, std::size_t index)
{
    RealDie &die = dice.at(index);
    form.text("name", Tr::tr("Name"), die.name);
    form.flag("in_use", Tr::tr("Count the rolls that I type in battle for this die"), die.inUse);
    for (RealDie &other : dice)
        other.inUse =
            other.inUse && (&other == &die || !die.inUse || other.counts.size() != die.counts.size());

    QStringList counts;
    for (const int count : die.counts)
        counts << QString::number(count);
    form.parsed(
        "tallies", Tr::tr("Tally for each face"), die.counts, counts.join(u' '), [&](const QString &text) {
            Result<std::vector<int>> tallies = parseRolls(text);
            const auto isTally = [](int count) { return count >= 0 && count <= limits::tally; };
            if (tallies && (tallies->size() != die.counts.size() || !std::ranges::all_of(*tallies, isTally)))
                tallies = Error{Tr::tr("Give a count for each of the %1 faces.").arg(die.counts.size())};
            return tallies;
        });
    form.parsed("rolls", Tr::tr("Add rolls"), die.counts, {},
                [&](const QString &text) -> Result<std::vector<int>> {
                    const Result<std::vector<int>> rolls = parseRolls(text);
                    if (!rolls)
                        return rolls.error();
                    std::vector<int> tallies = die.counts;
                    for (const int roll : *rolls) {
                        if (roll < 1 || roll > std::ssize(tallies))
                            return Error{Tr::tr("This die has no face %1.").arg(roll)};
                        ++tallies[static_cast<std::size_t>(roll - 1)];
                    }
                    return tallies;
                })
        .hint = Tr::tr("like 13 2 20, then Enter");
}

Field &editDice(Form &form, const QString &key, const QString &label, std::optional<Dice> &dice)
{
    return form.parsed(key, label, dice, dice ? dice->text() : QString(),
                       [](const QString &typed) -> Result<std::optional<Dice>> {
                           if (typed.trimmed().isEmpty())
                               return std::optional<Dice>();
                           const Result<Dice> parsed = parseDice(typed);
                           if (!parsed)
                               return parsed.error();
                           return std::optional(*parsed);
                       });
}

void editSpellSize(Form &form, Spell &spell)
{
    const QString asListed = Tr::tr("In inches, as the rulebook lists it");
    form.amount("size", spell.isRound() ? Tr::tr("Diameter (″)") : Tr::tr("Length (″)"), spell.size,
                listed(0.1), limits::listedInches)
        .hint = asListed;
    if (!spell.isRound() || spell.shape == Shape::Ring)
        form.amount("width", Tr::tr("Width (″)"), spell.width, listed(0.01), limits::listedInches).hint =
            asListed;
    form.amount("range", Tr::tr("Range (″)"), spell.range, {}, limits::listedInches).hint =
        Tr::tr("0 starts at the caster");
}

void editSpell(Form &form, Spell &spell, const Library &library)
{
    form.text("name", Tr::tr("Name"), spell.name);
    form.option("shape", Tr::tr("Shape"), spell.shape, shapeChoices());
    editSpellSize(form, spell);
    editDice(form, "damage", Tr::tr("Damage"), spell.damage).hint = Tr::tr("none");
    form.option("save_effect", Tr::tr("A save"), spell.save,
                {{"none", Tr::tr("Is not allowed")},
                 {"half", Tr::tr("Halves it")},
                 {"negates", Tr::tr("Negates it")}});
    form.option(
        "affects", Tr::tr("Affects"), spell.affects,
        {{"all", Tr::tr("Everyone")}, {"friends", Tr::tr("Friends")}, {"enemies", Tr::tr("Enemies")}});
    form.integer("max_hd", Tr::tr("Up to hit dice"), spell.maxHitDice, 1, limits::hitDice).hint =
        Tr::tr("any");
    chooseCondition(form, spell.condition, library.conditions, true);
    form.integer("segments", Tr::tr("Casting segments"), spell.castingSegments, 0, limits::rounds).hint =
        Tr::tr("Ten to a round; 0 for a breath or innate power");
    form.integer("delay", Tr::tr("Rounds of delay"), spell.delayRounds, 0, limits::rounds);
    form.integer("rounds", Tr::tr("Rounds on the map"), spell.rounds, 0, limits::rounds);
    form.flag("repeats", Tr::tr("Strikes every round that it stays"), spell.repeats);
    form.colour("colour", Tr::tr("Colour"), spell.colour);
    form.section(Tr::tr("What the condition does"));
    if (spell.condition)
        editCondition(form, *spell.condition);
}

} // namespace sandtable
