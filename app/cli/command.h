#pragma once

#include "core/base/form.h"
#include "core/base/ticker.h"
#include "core/history/campaign.h"

#include <QCommandLineParser>
#include <QJsonObject>

namespace sandtable::cli {

/// The same result for people and for scripts. Nothing is printed until the command has succeeded.
struct Report
{
    QStringList lines = {};
    QJsonObject json = {};
    QStringList notices = {}; ///< For standard error.
};

struct Command
{
    QString name;
    QString summary;
    QStringList required; ///< The names of its positional arguments.
    QString optional; ///< How any further ones look. With none, no more are taken.
    QList<QCommandLineOption> options;
    Result<Report> (*run)(const QCommandLineParser &);
};

Command newCommand();
Command infoCommand();
Command renderCommand();
Command printCommand();
Command exportCommand();
Command scaleCommand();
Command hitsCommand();
Command conversionCommand();
Command resolveCommand();
Command rateCommand();
Command forecastCommand();

/// The options that were given, for a Form. A flag is "yes".
Inputs inputsOf(const QCommandLineParser &parser);
/// The form's error, under the name of the option at fault.
Error optionError(const Form &form);
/// Shows a percentage on standard error, if that is a terminal.
Ticker terminalProgress();
QList<QCommandLineOption> scaleOptions();
QCommandLineOption battleOption();
QCommandLineOption threadsOption();
/// Zero for one on each core.
int threadsFor(Form &form);
/// With the battle open that the option names, or else the one that was open when it was saved.
Result<Campaign> loadBattle(const QCommandLineParser &parser, const QString &path);

} // namespace sandtable::cli
