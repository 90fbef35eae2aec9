#include "app/cli/command.h"
#include "core/base/tr.h"
#include "core/history/chapter_deeds.h"
#include "core/history/crowding.h"
#include "core/rules/d20/strength.h"
#include "core/scale/scale_form.h"
#include "core/storage/campaign_file.h"
#include "core/storage/importing.h"
#include "core/storage/library_files.h"
#include "widgets/pictures/export.h"
#include "widgets/pictures/map_file.h"

#include <QFileInfo>

// The commands that make, list or draw a campaign.
namespace sandtable::cli {

namespace {

Status importMap(Edit &edit, const QCommandLineParser &parser, QStringList &notices)
{
    const Result<LoadedMap> map = readMapFile(parser.value("map"), terminalProgress());
    if (!map)
        return map.error();
    notices << map->notices;

    const QString scale = edit.battle().scale().ground.exactText();
    Inputs inputs;
    if (parser.isSet("map-width"))
        inputs["map_width"] = parser.value("map-width");
    if (map->plan.inSquares || parser.isSet("square"))
        inputs.insert({{"square", parser.isSet("square") ? parser.value("square") : scale}, {"adopt", "no"}});
    if (inputs.contains(map->plan.inSquares ? "map_width" : "square"))
        return Error{Tr::tr("--square is for a Universal VTT file, and --map-width for a picture.")};
    if (map->plan.inSquares && !parser.isSet("square"))
        notices << Tr::tr("The map does not say how large a square is, so it is taken for a table inch, %1. "
                          "Give --square or --ground for another.")
                       .arg(scale);
    Form form(inputs);
    const Action lay = layMap(form, map->plan, edit.battle());
    return form.status() ? lay(edit) : optionError(form);
}

Result<Campaign> makeCampaign(const QCommandLineParser &parser, const Setup &setup, QStringList &notices)
{
    Result<Campaign> blank = newCampaign(setup);
    if (!blank)
        return blank;
    const Result<Reading> own = parser.isSet("bestiary")
        ? readSheetFile(parser.value("bestiary"), SheetKind::Bestiary, blank->history().battle(),
                        loadLibrary())
        : Reading();
    if (!own)
        return own.error();
    notices << own->notices;
    const std::vector<Creature> creatures = creaturesOf(own->entries);
    Result<Campaign> campaign = newCampaign(setup, [&](Edit &edit) {
        const Status laid = parser.isSet("map") ? importMap(edit, parser, notices) : Status();
        return laid && parser.isSet("roster")
            ? importRoster(edit, parser.value("roster"), libraryFor({.creatures = creatures}, loadLibrary()),
                           notices)
            : laid;
    });
    if (!campaign)
        return campaign;
    Annals annals(std::move(*campaign));
    const Status kept = annals.enact(saveCreatures(creatures));
    return kept ? Result(annals.campaign()) : kept.error();
}

Result<Report> runNew(const QCommandLineParser &parser)
{
    const QString path = parser.positionalArguments().at(0);
    if (QFileInfo::exists(path) && !parser.isSet("force"))
        return Error{Tr::tr("%1 exists already. Add --force to replace it.").arg(path)};
    const Result<const Rulebook *> rulebook = findRulebook(parser.value("rules"));
    if (!rulebook)
        return rulebook.error();
    Setup setup =
        (*rulebook)->furnished({.name = QFileInfo(path).completeBaseName(), .rulebook = (*rulebook)->id()});
    Form form(inputsOf(parser));
    (*rulebook)->editScale(form, setup);
    if (!form.status())
        return optionError(form);

    Report report;
    const Result<Campaign> campaign = makeCampaign(parser, setup, report.notices);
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
            {"figures", history.rulebook().face(history.battle().setup(), unit).figures},
            {"ac", unit.creature.armourClass},
            {"hit_dice_total", dice(unit.total())},
            {"hit_dice_left", dice(unit.left())},
            {"hit_points_total", unit.total().units()},
            {"hit_points_left", unit.left().units()},
            {"x", unit.pose.at.x.units()},
            {"y", unit.pose.at.y.units()},
            {"facing", unit.pose.facing.units()},
            {"height", levelChoices().at(static_cast<std::size_t>(unit.level)).value},
            {"reserve", unit.inReserve},
            {"left_the_field", unit.departure != Departure::None},
            {"hidden", unit.hidden}};
}

void listArmies(const Ledger &ledger, Report &report)
{
    QJsonArray armies;
    for (const Side &army : ledger.armies) {
        report.lines << Tr::tr("Standing army: %1").arg(army.name);
        QJsonArray units;
        for (const Troop &troop : ledger.troops) {
            if (troop.raised.side != army.id || troop.disbanded)
                continue;
            const Standing now = standingOf(troop);
            report.lines << "  " + now.unit.name.leftJustified(26) + u' '
                    + Tr::tr("%n figure(s) at %1%", nullptr, now.unit.heads()).arg(now.healthPercent);
            units << QJsonObject{{"name", now.unit.name},
                                 {"count", now.unit.heads()},
                                 {"health_percent", now.healthPercent},
                                 {"prisoners", now.prisoners}};
        }
        armies << QJsonObject{{"name", army.name}, {"units", units}};
    }
    report.json["armies"] = armies;
}

Result<Report> runInfo(const QCommandLineParser &parser)
{
    const Result<Campaign> campaign = loadCampaign(parser.positionalArguments().at(0));
    if (!campaign)
        return campaign.error();
    Report report;
    QJsonArray battles;
    for (const Chapter &chapter : campaign->ledger->chapters) {
        const History &history = campaign->histories.at(chapter.id);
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
                               {"date", chapter.date},
                               {"rules", battle.setup().rulebook},
                               {"round", battle.round()},
                               {"units", units}};
    }
    report.json["battles"] = battles;
    listArmies(*campaign->ledger, report);
    QJsonArray creatures;
    for (const Creature &creature : campaign->ledger->creatures)
        creatures << QJsonObject{{"name", creature.name},
                                 {"hd", creature.hitDice.text()},
                                 {"ac", creature.armourClass},
                                 {"move", creature.move.units()}};
    report.json["creatures"] = creatures;
    if (!creatures.isEmpty())
        report.lines << Tr::tr("%n creature(s) of your own.", nullptr, static_cast<int>(creatures.size()));
    return report;
}

Result<Report> runRender(const QCommandLineParser &parser)
{
    PictureRequest request{parser.isSet("players") ? Audience::Players : Audience::Dm};
    Form form(inputsOf(parser));
    editExtentAndSize(form, request);
    if (!form.status())
        return optionError(form);
    const Result<Campaign> campaign = loadBattle(parser, parser.positionalArguments().at(0));
    if (!campaign)
        return campaign.error();
    const TableView view = viewFor(request.audience, campaign->history());
    const Result<SharedPyramid> picture = pyramidOf(view.ground().backdrop);
    const QString path = parser.positionalArguments().at(1);
    if (const Status status = picture ? exportPicture(view, picture->get(), request, path) : picture.error();
        !status)
        return status.error();
    return Report{{Tr::tr("Drew %1.").arg(path)},
                  {{"file", path}, {"width", request.size.width()}, {"height", request.size.height()}}};
}

} // namespace

Command newCommand()
{
    QList<QCommandLineOption> options = {
        {"roster", Tr::tr("A CSV file with a row for each counter."), "CSV"},
        {"bestiary", Tr::tr("A CSV file with a row for each of your own creatures."), "CSV"},
        {"map", Tr::tr("A PNG, JPEG, WebP, SVG or Universal VTT map."), "FILE"},
        {"map-width", Tr::tr("How wide a picture is on the table (default 48)."), "INCHES"},
        {"square", Tr::tr("The ground across a square of a Universal VTT map, such as 5ft."), "DISTANCE"},
        {"rules", Tr::tr("d20 (the default), book-of-war, hearts-of-tin or army-tactics."), "RULES", "d20"},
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
            Tr::tr("Draws the battle."),
            {"FILE", "OUT.png"},
            {},
            {battleOption(),
             {"players", Tr::tr("Only what the players may know.")},
             {"extent", Tr::tr("battle (the default) or table."), "WHAT"},
             {"size", Tr::tr("In pixels (default 1920x1080)."), "WxH"}},
            runRender};
}

} // namespace sandtable::cli
