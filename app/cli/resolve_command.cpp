#include "app/cli/command.h"
#include "core/base/tr.h"
#include "core/rules/unit_input.h"
#include "core/storage/campaign_file.h"
#include "core/storage/library_files.h"

namespace sandtable::cli {

namespace {

constexpr auto unitKey = "unit";

/// The inputs depend on who acts, so each procedure is prepared for the first unit that it is open to.
Report listProcedures(const History &history, const Library &library)
{
    constexpr std::size_t mostChoices = 8;
    std::vector<Units> selections;
    for (const Unit *unit : history.battle().onTable())
        selections.push_back({unit});
    selections.emplace_back();
    Report report;
    QJsonArray procedures;
    for (const Procedure &procedure : history.rulebook().procedures()) {
        const auto open = std::ranges::find_if(selections, [&](const Units &units) {
            return procedure.fit({history.battle(), library, units}) > 0;
        });
        Form form;
        QString actors;
        if (open == selections.end() || !open->empty())
            form.text(unitKey, Tr::tr("Who acts: names or #ids, with commas between"), actors);
        if (open != selections.end())
            std::ignore = procedure.prepare({history.battle(), library, *open}, form);
        report.lines << procedure.id + ": " + procedure.name;
        QJsonArray inputs;
        for (const Field &field : form.fields()) {
            QStringList choices;
            for (const Choice &choice : field.choices)
                choices << choice.value;
            const bool listed =
                !choices.isEmpty() && field.choices.size() <= mostChoices && !choices.back().startsWith(u'#');
            report.lines << "  " + field.key.leftJustified(16) + field.label
                    + (listed ? " (" + choices.join(", ") + u')' : QString());
            inputs << QJsonObject{{"name", field.key},
                                  {"label", field.label},
                                  {"choices", QJsonArray::fromStringList(choices)}};
        }
        procedures << QJsonObject{{"name", procedure.id}, {"label", procedure.name}, {"inputs", inputs}};
    }
    report.json["procedures"] = procedures;
    return report;
}

Result<Preparation> prepare(const History &history, const Library &library, const QStringList &words)
{
    const Procedure *procedure = history.rulebook().procedure(words.front());
    if (!procedure)
        return Error{Tr::tr("There is no procedure “%1”. Leave it out to list them.").arg(words.front())};
    Inputs inputs;
    for (const QString &word : words.mid(1)) {
        if (!word.contains(u'='))
            return Error{Tr::tr("“%1” is not an input. Write it as name=value.").arg(word)};
        inputs[word.section(u'=', 0, 0).toLower()] = word.section(u'=', 1);
    }
    const Result<Units> units = findUnits(history.battle(), inputs[unitKey]);
    inputs.erase(unitKey);
    if (!units)
        return units.error();
    const Situation situation{history.battle(), library, *units};
    if (procedure->fit(situation) == 0)
        return Error{units->empty() ? Tr::tr("Say who acts, with unit=NAME.")
                                    : Tr::tr("%1 is not open to %2.").arg(procedure->id, namesOf(*units))};
    Form form(inputs);
    const Result<Preparation> preparation = procedure->prepare(situation, form);
    if (const std::optional<Area> area = preparation ? preparation->sketch.area : std::nullopt;
        area && !area->id) {
        const bool aroundCaster = area->caster && area->spell.isRound() && area->spell.range == Listed();
        if (!aroundCaster && !inputs.contains("path") && (!inputs.contains("x") || !inputs.contains("y")))
            return Error{Tr::tr("Say where to aim it, with x= and y= in table inches.")};
    }
    const Status status = preparation ? form.finish() : form.status();
    return status ? preparation : status.error();
}

QJsonArray oddsJson(const Preparation &preparation)
{
    QJsonArray sections;
    for (const Section &section : preparation.sections) {
        QJsonObject outcomes;
        for (const auto &[outcome, chance] : section.chart)
            outcomes[QString::number(outcome)] = chance;
        QJsonObject object{{"title", section.title}, {"outcomes", outcomes}};
        for (const Chance &chance : section.chances)
            object[chance.key] = chance.value;
        sections << object;
    }
    return sections;
}

/// With --dice alone, every roll must be typed. With --seed too, the rest come from the seed.
Result<Change> resolve(History &history, const Preparation &preparation, const QCommandLineParser &parser)
{
    const Result<std::vector<int>> typed = parseRolls(parser.value("dice"));
    if (!typed)
        return typed.error();
    bool seeded = false;
    const std::uint64_t seed = parser.value("seed").toULongLong(&seeded);
    if (parser.isSet("seed") && !seeded)
        return Error{Tr::tr("--seed takes a whole number of 0 or more.")};
    Result<Change> change = history.apply(
        [&](Edit &edit) {
            if (seeded)
                edit.dice().reseed(seed);
            return preparation.resolve(edit);
        },
        {*typed, seeded || !parser.isSet("dice")});
    if (!change && change.error().kind == Error::Kind::RollWanted)
        return Error{
            Tr::tr("Another roll is needed: %1. Add it to --dice, or add --seed to have the rest rolled.")
                .arg(change.error().message)};
    return change;
}

Result<Report> runResolve(const QCommandLineParser &parser)
{
    const QStringList arguments = parser.positionalArguments();
    Result<Campaign> campaign = loadCampaign(arguments.front());
    if (!campaign)
        return campaign.error();
    History &history = campaign->history();
    const Library library = libraryFor(*campaign->ledger, loadLibrary());
    if (arguments.size() == 1)
        return listProcedures(history, library);

    const Result<Preparation> preparation = prepare(history, library, arguments.mid(1));
    if (!preparation)
        return preparation.error();
    const std::size_t before = history.done();
    if (const Result<Change> change = resolve(history, *preparation, parser); !change)
        return change.error();
    if (const Status saved = parser.isSet("save") ? saveCampaign(*campaign, parser.value("save")) : Status();
        !saved)
        return saved.error();

    const Step step = history.done() > before ? history.steps().back() : Step();
    Report report{.notices = preparation->warnings};
    QJsonArray events;
    for (const Event &event : step.events) {
        report.lines << say(event.phrase, history.rulebook().phrasebook());
        events << QJsonObject{
            {"kind", event.phrase.key}, {"facts", event.phrase.facts}, {"text", report.lines.back()}};
    }
    QJsonArray rolls;
    for (const Roll &roll : step.rolls)
        rolls << roll.result;
    report.json = {{"odds", oddsJson(*preparation)},
                   {"warnings", QJsonArray::fromStringList(preparation->warnings)},
                   {"rolls", rolls},
                   {"events", events}};
    return report;
}

} // namespace

Command resolveCommand()
{
    return {"resolve",
            Tr::tr("Runs one of the rulebook’s procedures, or lists them with their inputs."),
            {"FILE"},
            "[PROCEDURE name=value…]",
            {{"dice", Tr::tr("Real dice, in the order that they are rolled, such as 13,2."), "ROLLS"},
             {"seed", Tr::tr("Roll from this seed instead of the battle’s own dice."), "N"},
             {"save", Tr::tr("Save the result here. Without it, nothing is changed."), "OUT"}},
            runResolve};
}

} // namespace sandtable::cli
