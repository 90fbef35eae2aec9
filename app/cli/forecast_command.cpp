#include "app/cli/command.h"
#include "core/analysis/commander/duel.h"
#include "core/analysis/forecast.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/rules/unit_input.h"
#include "core/storage/library_files.h"

#include <QJsonArray>

namespace sandtable::cli {

namespace {

Result<Battle> battleFor(const QCommandLineParser &parser, const Battle &battle)
{
    if (!parser.isSet("duel"))
        return battle;
    const Result<Units> units = findUnits(battle, parser.value("duel"));
    if (!units)
        return units.error();
    if (units->size() != 2)
        return Error{Tr::tr("--duel takes two units, with a comma between.")};
    return duelOf(battle, units->front()->id, units->back()->id);
}

Report reportOf(const Forecast &result, const Battle &battle)
{
    Report report{{Tr::tr("%n play-out(s)", nullptr, result.runs)}};
    QJsonArray sides;
    for (const auto &[id, army] : result.sides) {
        const QString &name = battle.side(id)->name;
        report.lines
            << Tr::tr("%1 wins %2 ± %3, and loses %4 of its strength (%5% to %6% in four runs of five).")
                   .arg(name, percentText(result.shareOf(army.wins)), percentText(result.marginOf(army.wins)),
                        percentText(result.meanOf(army.lossPercents) / 100))
                   .arg(result.percentile(army.lossPercents, 10))
                   .arg(result.percentile(army.lossPercents, 90));
        sides << QJsonObject{{"name", name},
                             {"wins", result.shareOf(army.wins)},
                             {"runs_won", army.wins},
                             {"margin", result.marginOf(army.wins)},
                             {"mean_losses", result.meanOf(army.lossPercents) / 100},
                             {"mean_heads_lost", static_cast<double>(army.headsLost) / result.runs}};
    }
    if (result.undecided > 0)
        report.lines << Tr::tr("Undecided: %1").arg(percentText(result.shareOf(result.undecided)));
    report.lines << Tr::tr("It lasts about %1 rounds (%2 to %3).")
                        .arg(numberText(result.meanOf(result.lengths), 1))
                        .arg(result.percentile(result.lengths, 10))
                        .arg(result.percentile(result.lengths, 90))
                 << Tr::tr("Chance to survive");
    QJsonArray units;
    for (const auto &[id, times] : result.survivals) {
        const Unit &unit = *battle.unit(id);
        report.lines << "  " + unit.name.leftJustified(26) + battle.side(unit.side)->name.leftJustified(20)
                + percentText(result.shareOf(times)).rightJustified(5);
        units << QJsonObject{{"id", referenceTo(id)},
                             {"name", unit.name},
                             {"side", battle.side(unit.side)->name},
                             {"survives", result.shareOf(times)}};
    }
    report.json = {{"runs", result.runs},
                   {"sides", sides},
                   {"undecided", result.shareOf(result.undecided)},
                   {"mean_rounds", result.meanOf(result.lengths)},
                   {"units", units}};
    return report;
}

Result<Report> runForecast(const QCommandLineParser &parser)
{
    Form form(inputsOf(parser));
    ForecastRequest request;
    editForecastRequest(form, request);
    request.threads = threadsFor(form);
    if (!form.status())
        return optionError(form);
    const Result<Campaign> campaign = loadBattle(parser, parser.positionalArguments().at(0));
    const Result<Battle> battle =
        campaign ? battleFor(parser, campaign->history().battle()) : campaign.error();
    const Result<Forecast> result = battle
        ? forecast(*battle, libraryFor(*campaign->ledger, loadLibrary()), request, terminalProgress())
        : battle.error();
    return result ? Result(reportOf(*result, *battle)) : result.error();
}

} // namespace

Command forecastCommand()
{
    return {"forecast",
            Tr::tr("Has the computer play the battle out many times."),
            {"FILE"},
            {},
            {{"runs", Tr::tr("How many times (default 1000)."), "N"},
             {"seed", Tr::tr("The same seed gives the same answer (default 1)."), "N"},
             {"duel", Tr::tr("Only these two, face to face: names or #ids, with a comma between."), "UNITS"},
             battleOption(),
             threadsOption()},
            runForecast};
}

} // namespace sandtable::cli
