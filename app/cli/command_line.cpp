#include "app/cli/command_line.h"

#include "app/cli/command.h"
#include "app/language.h"
#include "core/base/tr.h"
#include "core/storage/campaign_file.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QTextStream>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace sandtable::cli {

namespace {

std::vector<Command> commands()
{
    return {newCommand(),        infoCommand(),    scaleCommand(),   hitsCommand(),
            conversionCommand(), resolveCommand(), renderCommand(),  printCommand(),
            exportCommand(),     rateCommand(),    forecastCommand()};
}

void print(FILE *stream, const QStringList &lines)
{
    QTextStream out(stream);
    for (const QString &line : lines)
        out << line << '\n';
}

Report overview()
{
    Report report{{Tr::tr("Usage: sandtable [FILE]        opens the window"),
                   Tr::tr("       sandtable COMMAND …     needs no display; each has --help and --json"),
                   {}}};
    for (const Command &command : commands())
        report.lines << "  " + command.name.leftJustified(12) + command.summary;
    return report;
}

Result<Report> runCommand(const Command &command, const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.options);
    parser.addOptions({{"json", Tr::tr("Print JSON.")}, {{"h", "help"}, Tr::tr("Show this help.")}});
    const QString usage =
        (QStringList{"sandtable", command.name} << command.required << command.optional).join(u' ').trimmed();
    if (!parser.parse(arguments))
        return Error{parser.errorText()};
    if (parser.isSet("help"))
        return Report{
            {Tr::tr("Usage: %1 [options]").arg(usage), parser.helpText().section(u'\n', 1).trimmed()}};
    const qsizetype given = parser.positionalArguments().size();
    if (given < command.required.size())
        return Error{Tr::tr("%1 is missing. Usage: %2").arg(command.required[given], usage)};
    if (given > command.required.size() && command.optional.isEmpty())
        return Error{Tr::tr("“%1” is one argument too many. Usage: %2")
                         .arg(parser.positionalArguments().at(command.required.size()), usage)};

    Result<Report> report = command.run(parser);
    if (report && parser.isSet("json"))
        report->lines = {QString::fromUtf8(QJsonDocument(report->json).toJson(QJsonDocument::Compact))};
    return report;
}

Result<Report> dispatch(const QStringList &arguments)
{
    const QString &first = arguments.front();
    if (first == u"--help" || first == u"-h" || first == u"help")
        return overview();
    if (first == u"--version" || first == u"-v")
        return Report{{"Sandtable " + QCoreApplication::applicationVersion()}};
    for (const Command &command : commands()) {
        if (command.name == first)
            return runCommand(command, arguments);
    }
    return Error{Tr::tr("“%1” is neither a command nor a file. Try sandtable --help.").arg(first)};
}

} // namespace

bool wantsNoWindow(const QString &firstArgument)
{
    return !QFileInfo(firstArgument).isFile()
        || std::ranges::contains(commands(), firstArgument, &Command::name);
}

int run(int argc, char **argv)
{
    // Only drawing needs fonts, and the offscreen platform has them without a display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QGuiApplication::setDesktopSettingsAware(false);
    const bool draws = QByteArrayList{"render", "print"}.contains(argv[1])
        || std::any_of(argv, argv + argc,
                       [](const char *word) { return QByteArrayView(word).startsWith("--map"); });
    const std::unique_ptr<QCoreApplication> application = draws
        ? std::make_unique<QGuiApplication>(argc, argv)
        : std::make_unique<QCoreApplication>(argc, argv);
    installTranslations(*application);
    const Result<Report> report = dispatch(QCoreApplication::arguments().mid(1));
    if (!report) {
        print(stderr, {"sandtable: " + report.error().message});
        return 1;
    }
    print(stderr, report->notices);
    print(stdout, report->lines);
    return 0;
}

Inputs inputsOf(const QCommandLineParser &parser)
{
    Inputs inputs;
    for (const QString &name : parser.optionNames())
        inputs[name] = parser.values(name).isEmpty() ? "yes" : parser.value(name);
    return inputs;
}

Error optionError(const Form &form)
{
    const Error error = form.status().error();
    const bool isOffset = error.field == u"right" || error.field == u"down";
    return {Tr::tr("%1 (--%2)")
                .arg(error.message, isOffset ? "back-offset" : QString(error.field).replace(u'_', u'-'))};
}

Ticker terminalProgress()
{
    if (isatty(fileno(stderr)) == 0)
        return neverStops;
    return [](int percent) {
        QTextStream(stderr) << percent << "%\r";
        return true;
    };
}

QCommandLineOption battleOption()
{
    return {"battle",
            Tr::tr("Its name, or its place in the campaign from 1. By default, the one that was open."),
            "BATTLE"};
}

QCommandLineOption threadsOption()
{
    return {"threads",
            Tr::tr("How many to use. By default, one for each core. It does not change the answer."), "N"};
}

int threadsFor(Form &form)
{
    int threads = 0;
    form.integer("threads", Tr::tr("Threads"), threads, 1, 256);
    return threads;
}

Result<Campaign> loadBattle(const QCommandLineParser &parser, const QString &path)
{
    Result<Campaign> campaign = loadCampaign(path);
    if (!campaign || !parser.isSet("battle"))
        return campaign;
    Choices battles;
    for (const History *history : campaign->battles())
        battles.push_back({QString::number(battles.size() + 1), history->battle().setup().name});
    std::size_t place = 0;
    Form form(inputsOf(parser));
    form.option("battle", Tr::tr("Battle"), place, battles);
    campaign->current = campaign->ledger->chapters.at(place).id;
    return form.status() ? campaign : optionError(form);
}

} // namespace sandtable::cli
