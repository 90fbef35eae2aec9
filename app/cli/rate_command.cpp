#include "app/cli/command.h"
#include "core/analysis/rating/monstermark.h"
#include "core/analysis/rating/stat_block.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/history/campaign.h"
#include "core/storage/importing.h"
#include "core/storage/library_files.h"

#include <QJsonArray>

namespace sandtable::cli {

namespace {

using namespace rating;

Result<std::vector<Creature>> creaturesFor(const QCommandLineParser &parser, QStringList &notices)
{
    Library library = loadLibrary();
    if (parser.isSet("bestiary")) {
        const Result<Reading> reading = readSheetFile(parser.value("bestiary"), SheetKind::Bestiary,
                                                      newCampaign({})->history().battle(), library);
        if (!reading)
            return reading.error();
        notices << reading->notices;
        library.creatures = creaturesOf(reading->entries);
    }
    const QString name = parser.positionalArguments().join(u' ');
    if (name.isEmpty())
        return library.creatures;
    // Where both editions have it, the original comes first, as the method was made for that.
    std::vector<Creature> found;
    for (const Creature *creature : {library.creature(name + " (0e)"), library.creature(name)}) {
        if (creature)
            found.push_back(*creature);
    }
    if (found.empty())
        return Error{
            Tr::tr("There is no creature called “%1”. Leave the name out to rate them all.").arg(name)};
    return found;
}

template <class Number>
QJsonValue orNull(const std::optional<Number> &number)
{
    return number ? QJsonValue(*number) : QJsonValue();
}

QJsonObject jsonOf(const Creature &creature, const Rating &rating)
{
    const std::optional<double> mark = monstermarkOf(creature);
    QJsonArray fighters;
    for (const double count : rating.fighters)
        fighters << count;
    return {{"name", creature.name},
            {"ehd", orNull(rating.ehd)},
            {"error", rating.ehd ? QJsonValue(rating.error) : QJsonValue()},
            {"at_least", rating.atLeast},
            {"xp", orNull(rating.experience())},
            {"monstermark", orNull(mark)},
            {"monstermark_xp", mark ? QJsonValue(std::round(10 * *mark)) : QJsonValue()},
            {"listed_ehd", orNull(listedRating(creature))},
            {"fighters", rating.ehd ? fighters : QJsonArray()},
            {"undefined", rating.reason},
            {"unknown", QJsonArray::fromStringList(unknownKeywords(creature))}};
}

QString rowOf(const QString &name, const QStringList &cells, const QString &remark = {})
{
    QString row = name.leftJustified(28);
    for (const QString &cell : cells)
        row += cell.rightJustified(14);
    return remark.isEmpty() ? row : row + "  " + remark;
}

QString rowOf(const Creature &creature, const Rating &rating)
{
    const auto text = [](std::optional<double> figure, int decimals) {
        return figure ? numberText(*figure, decimals) : "–";
    };
    return rowOf(creature.name,
                 {rating.text(), text(listedRating(creature), 1), text(rating.experience(), 0),
                  text(monstermarkOf(creature), 1)},
                 rating.reason);
}

Result<Report> runRate(const QCommandLineParser &parser)
{
    Form form(inputsOf(parser));
    Settings settings;
    editSettings(form, settings);
    const int threads = threadsFor(form);
    if (!form.status())
        return optionError(form);
    Report report{{rowOf({}, {Tr::tr("EHD"), Tr::tr("In its source"), Tr::tr("XP"), Tr::tr("Monstermark")})}};
    const Result<std::vector<Creature>> creatures = creaturesFor(parser, report.notices);
    if (!creatures)
        return creatures.error();

    const std::vector<Rating> ratings = rateAll(*creatures, settings, terminalProgress(), threads);
    QJsonArray monsters;
    std::int64_t fights = 0;
    for (std::size_t i = 0; i < ratings.size(); ++i) {
        const Creature &creature = creatures->at(i);
        fights += ratings[i].fights;
        for (const QString &problem : problemsWith(creature))
            report.notices << Tr::tr("%1: %2").arg(creature.name, problem);
        if (parser.isSet("revised") && !isRevised(creature, ratings[i]))
            continue;
        monsters << jsonOf(creature, ratings[i]);
        report.lines << rowOf(creature, ratings[i]);
        if (!parser.positionalArguments().isEmpty())
            report.lines << "  " + statBlockOf(creature, ratings[i]);
    }
    report.json = {{"monsters", monsters}, {"fights", static_cast<qint64>(fights)}};
    return report;
}

} // namespace

Command rateCommand()
{
    return {"rate",
            Tr::tr("Rates one creature, or all, by simulated fights."),
            {},
            "[MONSTER]",
            {{"bestiary", Tr::tr("A CSV file of creatures, in place of the built-in ones."), "CSV"},
             {"fights", Tr::tr("Fights a point (default 1000)."), "N"},
             {"armour", Tr::tr("The fighters’ armour: leather, chain (the default) or plate."), "ARMOUR"},
             {"magic", Tr::tr("Their chance of a plus at each level (default 15)."), "PERCENT"},
             {"seed", Tr::tr("The same seed gives the same answer (default 1)."), "N"},
             {"revised", Tr::tr("Only those whose rating differs from the file’s.")},
             threadsOption()},
            runRate};
}

} // namespace sandtable::cli
