#include "app/cli/command.h"
#include "core/base/tr.h"
#include "core/history/crowding.h"
#include "core/rules/d20/strength.h"
#include "core/scale/scale_form.h"
#include "core/storage/campaign_file.h"
#include "core/storage/files.h"
#include "core/storage/library_files.h"
#include "core/storage/roster.h"
#include "widgets/paint/table_painter.h"

#include <QBuffer>
#include <QFileInfo>
#include <QRegularExpression>

// The commands that make, list or draw a campaign.
namespace sandtable::cli {

namespace {

Result<Report> runNew(const QCommandLineParser &parser)
{
    const QString path = parser.positionalArguments().at(0);
    if (QFileInfo::exists(path) && !parser.isSet("force"))
        return Error{Tr::tr("%1 exists already. Add --force to replace it.").arg(path)};
    Setup setup{.name = QFileInfo(path).completeBaseName(), .rulebook = parser.value("rules")};
    Form form(inputsOf(parser));
    editScale(form, setup.scale);
    if (!form.status())
        return form.status().error();

    Report report;
    const Result<Campaign> campaign = newCampaign(setup, [&](Edit &edit) {
        return parser.isSet("roster")
            ? importRoster(edit, parser.value("roster"), loadLibrary(), report.notices)
            : Status();
    });
    if (!campaign)
        return campaign.error();
    if (const Status saved = saveCampaign(*campaign, path); !saved)
        return saved.error();
    const Battle &battle = campaign->history().battle();
    if (const Units crowded = crowdedUnits(battle, campaign->history().rulebook()); !crowded.empty())
        report.notices
            << Tr::tr("Over the stacking maximum, and marked as crowded: %1.").arg(namesOf(crowded));
    const auto counters = static_cast<int>(battle.units().size());
    report.lines << Tr::tr("Made %1, with %n counter(s).", nullptr, counters).arg(path);
    report.json = {
        {"file", path}, {"counters", counters}, {"notices", QJsonArray::fromStringList(report.notices)}};
    return report;
}

QJsonObject unitJson(const History &history, const Unit &unit)
{
    const auto dice = [](HitPoints amount) { return d20::shownAmount(amount, d20::DamageLevel::HitDice); };
    return {{"id", referenceTo(unit.id)},
            {"name", unit.name},
            {"side", history.battle().side(unit.side)->name},
            {"count", unit.heads()},
            {"figures", history.rulebook().face(unit).figures},
            {"ac", unit.creature.armourClass},
            {"hit_dice_total", dice(unit.total())},
            {"hit_dice_left", dice(unit.left())},
            {"hit_points_total", unit.total().units()},
            {"hit_points_left", unit.left().units()},
            {"x", unit.pose.at.x.units()},
            {"y", unit.pose.at.y.units()},
            {"facing", unit.pose.facing.units()},
            {"hidden", unit.hidden}};
}

Result<Report> runInfo(const QCommandLineParser &parser)
{
    const Result<Campaign> campaign = loadCampaign(parser.positionalArguments().at(0));
    if (!campaign)
        return campaign.error();
    Report report;
    QJsonArray battles;
    for (const History &history : campaign->battles) {
        const Battle &battle = history.battle();
        report.lines << Tr::tr("%1 · %2").arg(battle.setup().name, stageText(battle))
                     << battle.scale().text();
        QJsonArray units;
        std::map<SideId, QStringList> bySide;
        for (const auto &[id, unit] : battle.units()) {
            units << unitJson(history, *unit);
            bySide[unit->side] << "  " + referenceTo(id).leftJustified(6) + unit->name.leftJustified(20)
                    + u' ' + history.rulebook().summary(battle, *unit).front();
        }
        for (const auto &[id, side] : battle.sides())
            report.lines << side->name << bySide[id];
        battles << QJsonObject{{"name", battle.setup().name},
                               {"rules", battle.setup().rulebook},
                               {"round", battle.round()},
                               {"units", units}};
    }
    report.json["battles"] = battles;
    return report;
}

Result<Report> runRender(const QCommandLineParser &parser)
{
    constexpr int least = 16;
    constexpr int most = 16'384;
    const auto match = QRegularExpression("^([0-9]{1,6})[xX×]([0-9]{1,6})$").match(parser.value("size"));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size != size.expandedTo({least, least}).boundedTo({most, most}))
        return Error{
            Tr::tr("--size is written like 1920x1080, with each side from %1 to %2.").arg(least).arg(most)};
    const QString path = parser.positionalArguments().at(1);
    if (!path.endsWith(".png", Qt::CaseInsensitive))
        return Error{Tr::tr("The picture is a PNG, so %1 should end in .png.").arg(path)};
    const Result<Campaign> campaign = loadCampaign(parser.positionalArguments().at(0));
    if (!campaign)
        return campaign.error();

    constexpr int quickCompression = 80;
    QBuffer png;
    const History &history = campaign->history();
    if (!renderTable(TableView(history.battle(), history.rulebook()), size)
             .save(&png, "PNG", quickCompression))
        return Error{Tr::tr("There is not enough memory for a picture of that size.")};
    if (const Status written = writeFile(path, png.data()); !written)
        return written.error();
    return Report{{Tr::tr("Drew %1.").arg(path)},
                  {{"file", path}, {"width", size.width()}, {"height", size.height()}}};
}

} // namespace

Command newCommand()
{
    QList<QCommandLineOption> options = {{"roster", Tr::tr("A CSV file with a row for each counter."), "CSV"},
                                         {"rules", Tr::tr("The rulebook (default d20)."), "RULES", "d20"},
                                         {"force", Tr::tr("Replace OUT if it exists.")}};
    return {"new", Tr::tr("Makes a campaign of one battle."), {"OUT"}, {}, options << scaleOptions(), runNew};
}

Command infoCommand()
{
    return {"info", Tr::tr("Lists what a campaign holds."), {"FILE"}, {}, {}, runInfo};
}

Command renderCommand()
{
    return {"render",
            Tr::tr("Draws the battle as the DM sees it."),
            {"FILE", "OUT.png"},
            {},
            {{"size", Tr::tr("In pixels (default 1920x1080)."), "WxH", "1920x1080"}},
            runRender};
}

} // namespace sandtable::cli
