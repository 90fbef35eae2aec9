#include "app/cli/command.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/rules/book_of_war/conversion.h"
#include "core/rules/d20/hit_table.h"
#include "core/scale/scale_form.h"

#include <QJsonArray>

// The commands that work something out, and need no file.
namespace sandtable::cli {

namespace {

Result<Report> runScale(const QCommandLineParser &parser)
{
    Form form(inputsOf(parser));
    Scale scale;
    Listed area = listed(4);
    Listed range = listed(12);
    editScale(form, scale);
    form.amount("area", "--area", area, {}, limits::listedInches);
    form.amount("range", "--range", range, {}, limits::listedInches);
    if (!form.status())
        return form.status().error();
    Report report{{scale.text()},
                  {{"round_seconds", scale.round().units()},
                   {"area_table_inches", scale.areaOnTable(area).units()},
                   {"range_table_inches", scale.rangeOnTable(range).units()},
                   {"stack_normal", scale.stackLimits().normal},
                   {"stack_max", scale.stackLimits().most}}};
    for (const ScaleEffect &effect : effectsOf(scale, area, range))
        report.lines << "  " + effect.label.leftJustified(24) + effect.value;
    report.lines << scale.areaReason();
    return report;
}

/// A table of whole numbers, whose rows and columns have names. `corner` heads those of its rows.
Report reportOf(const QString &title, const Table &table, const QString &corner, const QString &key)
{
    qsizetype width = 0;
    for (const QStringList &cells : table.rows)
        width = std::max(width, std::ranges::max(cells.mid(1), {}, &QString::size).size() + 1);
    Report report{{title}};
    QJsonArray rows;
    for (const QStringList &cells : table.rows) {
        QString line = (cells.front().isEmpty() ? corner : cells.front()).rightJustified(5) + u' ';
        QJsonArray row;
        for (const QString &cell : cells.mid(1)) {
            line += cell.rightJustified(width);
            row << cell.toInt();
        }
        report.lines << line;
        if (!cells.front().isEmpty())
            rows << row;
    }
    report.json[key] = rows;
    return report;
}

Report hitTable(int attackers)
{
    return reportOf(Tr::tr("Hits by %n attacker(s), for each number needed:", nullptr, attackers),
                    d20::hitTable(attackers), Tr::tr("Roll", "noun"), "table");
}

Result<Report> runConversion(const QCommandLineParser &parser)
{
    Form form(inputsOf(parser));
    war::Conversion conversion;
    editConversion(form, conversion);
    if (!form.status())
        return optionError(form);
    const Table table = conversion.table();
    return reportOf(Tr::tr("%1. %2.").arg(table.title, table.note), table, {}, "targets");
}

Result<Report> runHits(const QCommandLineParser &parser)
{
    Form form(inputsOf(parser));
    std::optional<int> attackers;
    std::optional<int> need;
    std::optional<int> roll;
    form.integer("attackers", "--attackers", attackers, 1, limits::figures);
    form.integer("need", "--need", need, -limits::bonus, limits::bonus);
    form.integer("roll", "--roll", roll, 1, 20);
    if (!form.status())
        return form.status().error();
    if (!attackers)
        return Error{Tr::tr("Say how many attack, with --attackers.")};
    if (!need && !roll)
        return hitTable(*attackers);
    if (!need || !roll)
        return Error{Tr::tr("Give both --need and --roll, or neither for the whole table.")};
    const int hits = d20::hitsFor(*attackers, *need, *roll);
    return Report{{Tr::tr("%n hit(s)", nullptr, hits)}, {{"hits", hits}}};
}

} // namespace

QList<QCommandLineOption> scaleOptions()
{
    return {
        {"ground", Tr::tr("What one inch stands for, such as 10yd (the default), 5ft or 2m."), "DISTANCE"},
        {"ratio", Tr::tr("The figure ratio, such as 20 (the default) or 1:20."), "N"},
        {"indoors", Tr::tr("Ranges are 10 ft to a listed inch, not 10 yd.")}};
}

Command scaleCommand()
{
    QList<QCommandLineOption> options = scaleOptions();
    options << QCommandLineOption("area", Tr::tr("A listed area, in inches (default 4)."), "INCHES")
            << QCommandLineOption("range", Tr::tr("A listed range, in inches (default 12)."), "INCHES");
    return {"scale", Tr::tr("Works out a scale."), {}, {}, options, runScale};
}

Command hitsCommand()
{
    return {"hits",
            Tr::tr("Reads the hit tables: one result, or the whole table."),
            {},
            {},
            {{"attackers", Tr::tr("How many attack, up to a million."), "N"},
             {"need", Tr::tr("The number that each needs on a d20."), "T"},
             {"roll", Tr::tr("The d20 that was rolled."), "R"}},
            runHits};
}

Command conversionCommand()
{
    return {"conversion",
            Tr::tr("Works out the Book of War’s d6 targets."),
            {},
            {},
            {{"die", Tr::tr("Sides of the hit and damage die (default 6)."), "N"},
             {"rounds", Tr::tr("Rounds to a turn, from 1 to 6 (default 3)."), "N"},
             {"frontage", Tr::tr("Men along a figure’s front (default 5)."), "N"},
             {"men", Tr::tr("Men to a figure (default 10)."), "N"}},
            runConversion};
}

} // namespace sandtable::cli
