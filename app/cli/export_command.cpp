#include "app/cli/command.h"
#include "core/storage/campaign_file.h"
#include "core/storage/files.h"
#include "core/storage/listings.h"
#include "core/storage/sheet.h"

namespace sandtable::cli {

namespace {

Result<Report> runExport(const QCommandLineParser &parser)
{
    const QStringList arguments = parser.positionalArguments();
    Listing listing{};
    Form what(Inputs{{"what", arguments.at(0)}});
    what.option("what", Tr::tr("What to export"), listing, listingChoices());
    if (!what.status())
        return what.status().error();
    const QString &path = arguments.at(2);
    if (!path.endsWith(".csv", Qt::CaseInsensitive))
        return Error{Tr::tr("%1 should end in .csv.").arg(path)};
    const Result<Campaign> campaign = loadBattle(parser, arguments.at(1));
    if (!campaign)
        return campaign.error();
    const std::vector<QStringList> rows = rowsOf(listing, campaign->history());
    if (const Status written = writeFile(path, csvOf(rows)); !written)
        return written.error();
    return Report{{Tr::tr("Wrote %1.").arg(path)},
                  {{"file", path}, {"rows", static_cast<int>(rows.size()) - 1}}};
}

} // namespace

Command exportCommand()
{
    return {"export",
            Tr::tr("Writes the roster, losses or log as CSV."),
            {"WHAT", "FILE", "OUT.csv"},
            {},
            {battleOption()},
            runExport};
}

} // namespace sandtable::cli
