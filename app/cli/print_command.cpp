#include "app/cli/command.h"
#include "core/base/tr.h"
#include "core/rules/unit_input.h"
#include "core/storage/campaign_file.h"
#include "core/storage/library_files.h"
#include "widgets/print/output.h"

#include <QJsonArray>

namespace sandtable::cli {

namespace {

QString optionFor(QString key)
{
    return key.replace(u'_', u'-');
}

/// `uses` names the prints that have the field.
QCommandLineOption optionOf(const Field &field, const QStringList &uses)
{
    QStringList words;
    for (const Choice &choice : field.kind == Field::Kind::Choice ? field.choices : Choices())
        words << (choice.value.startsWith(u'#') ? "SIDE" : choice.value);
    words.removeDuplicates();
    words.removeAll({});
    const QString what = field.hint.isEmpty() ? field.label : field.label + ". " + field.hint;
    const QString help =
        uses.size() == std::ssize(productChoices()) ? what : QString("%1 [%2]").arg(what, uses.join(", "));
    if (field.kind != Field::Kind::Flag)
        return {optionFor(field.key), help, words.isEmpty() ? "VALUE" : words.join(u'|')};
    return field.value == u"yes"
        ? QCommandLineOption("no-" + optionFor(field.key), Tr::tr("Turns off: %1").arg(help))
        : QCommandLineOption(optionFor(field.key), help);
}

/// One for each field of the Print dialog, so that neither can have what the other lacks.
QList<QCommandLineOption> fieldOptions()
{
    const PrintSource source{*newCampaign({}), {}};
    std::vector<Field> fields;
    std::map<QString, QStringList> uses;
    for (std::size_t product = 0; product < productChoices().size(); ++product) {
        Form form(Inputs{{"backs", "by-hand"}});
        PrintRequest request{static_cast<Product>(product)};
        editRequest(form, request, source);
        for (const Field &field : form.fields()) {
            if (!uses.contains(field.key))
                fields.push_back(field);
            uses[field.key] << productChoices()[product].value;
        }
    }
    QList<QCommandLineOption> options;
    for (const Field &field : fields) {
        if (field.key != u"right" && field.key != u"down")
            options << optionOf(field, uses[field.key]);
    }
    return options;
}

Result<Inputs> printInputs(const QCommandLineParser &parser)
{
    Inputs inputs;
    for (const auto &[name, value] : inputsOf(parser)) {
        const bool negated = name.startsWith("no-");
        inputs[name.mid(negated ? 3 : 0).replace(u'-', u'_')] = negated ? "no" : value;
    }
    if (const auto offset = inputs.extract("back_offset")) {
        const QStringList parts = offset.mapped().split(u',');
        if (parts.size() != 2)
            return Error{
                Tr::tr("--back-offset is two numbers of millimetres, right and down, like 1.5,-0.25.")};
        inputs.insert({{"right", parts[0]}, {"down", parts[1]}});
    }
    if (inputs.erase("units") > 0)
        inputs.try_emplace("from", "selection");
    inputs.erase("json");
    inputs.erase("players");
    inputs.erase("battle");
    return inputs;
}

/// An option that this print has no use for is a mistake, but for those that a script gives to every print.
Status checkAllUsed(const Form &form, const Inputs &inputs)
{
    for (const auto &[key, value] : inputs) {
        if (!std::ranges::contains(form.fields(), key, &Field::key)
            && !QStringList{"flip", "right", "down"}.contains(key))
            return Error{Tr::tr("--%1 does not apply to this print.").arg(optionFor(key))};
    }
    return {};
}

void rateBestiary(PrintSource &source, const QString &group)
{
    std::vector<Creature> creatures = source.library.creatures;
    std::erase_if(creatures,
                  [&](const Creature &creature) { return !group.isEmpty() && creature.group != group; });
    const std::vector<rating::Rating> ratings = rating::rateAll(creatures, {}, terminalProgress());
    for (std::size_t i = 0; i < ratings.size(); ++i)
        source.ratings[rating::fingerprintOf(creatures[i])] = ratings[i];
}

Result<Report> runPrint(const QCommandLineParser &parser)
{
    const QStringList arguments = parser.positionalArguments();
    PrintRequest request{.audience = parser.isSet("players") ? Audience::Players : Audience::Dm};
    Form what(Inputs{{"what", arguments.at(0)}});
    what.option("what", Tr::tr("What to print"), request.product, productChoices());
    if (!what.status())
        return what.status().error();
    const Result<Inputs> inputs = printInputs(parser);
    if (!inputs)
        return inputs.error();
    const Result<Campaign> campaign = loadBattle(parser, arguments.at(1));
    if (!campaign)
        return campaign.error();
    const Result<Units> units = findUnits(campaign->history().battle(), parser.value("units"));
    if (!units)
        return units.error();

    PrintSource source{*campaign, libraryFor(*campaign->ledger, loadLibrary()), idsOf(*units)};
    Form form(*inputs);
    editRequest(form, request, source);
    if (const Status status = form.status() ? checkAllUsed(form, *inputs) : optionError(form); !status)
        return status.error();
    if (request.product == Product::Bestiary)
        rateBestiary(source, request.group);
    const Result<Document> document = compose(source, request);
    if (const Status saved =
            document ? saveDocument(*document, arguments.at(2), terminalProgress()) : document.error();
        !saved)
        return saved.error();

    const QStringList files = *filesFor(*document, arguments.at(2));
    QStringList lines = {Tr::tr("Wrote %1.").arg(shortList(files))};
    if (!files.front().endsWith(".html", Qt::CaseInsensitive))
        lines << document->summary;
    return Report{lines,
                  {{"files", QJsonArray::fromStringList(files)},
                   {"sheets", static_cast<int>(document->sheets.size())},
                   {"pages", static_cast<int>(document->pages().size())}}};
}

} // namespace

Command printCommand()
{
    const QList<QCommandLineOption> options = {
        battleOption(),
        {"players", Tr::tr("Only what the players may know.")},
        {"units", Tr::tr("Only these counters: names or #ids, with commas between."), "UNITS"},
        {"back-offset", Tr::tr("Moves the backs right and down, in mm, as a back is read."), "X,Y"}};
    return {
        "print",
        Tr::tr("Prints counters, map, templates, tables, roster, report or alignment to PDF, SVG or PNG."),
        {"WHAT", "FILE", "OUT.pdf"},
        {},
        options + fieldOptions(),
        runPrint};
}

} // namespace sandtable::cli
