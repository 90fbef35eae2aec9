#include "core/storage/campaign_json.h"

#include "core/base/tr.h"
#include "core/storage/history_json.h"
#include "core/storage/schema.h"

#include <QJsonDocument>

namespace sandtable {

namespace {

constexpr auto formatName = "sandtable";

/// Format 1 has no ledger, and keeps the DM's templates in each battle.
QJsonObject ledgerOfFormatOne(const QJsonArray &battles)
{
    QJsonArray chapters;
    QJsonArray spells;
    for (const QJsonValue battle : battles) {
        const auto id = chapters.size() + 1;
        chapters << QJsonObject{{"id", id}, {"origin", id}, {"fight", id}};
        for (const QJsonValue spell : battle["setup"]["ownSpells"].toArray())
            spells << spell;
    }
    return {{"chapters", chapters}, {"spells", spells}};
}

} // namespace

QByteArray campaignToJson(const Campaign &campaign)
{
    QJsonArray battles;
    for (const History *history : campaign.battles())
        battles << writeHistory(*history);
    const std::vector<Chapter> &chapters = campaign.ledger->chapters;
    const QJsonObject measures{{"table", "microinch"}, {"ground", "micrometre"}, {"time", "millisecond"}};
    return QJsonDocument(QJsonObject{{"format", formatName},
                                     {"version", formatVersion},
                                     {"measures", measures},
                                     {"current", static_cast<int>(&campaign.chapter() - chapters.data())},
                                     {"lastSerial", campaign.lastSerial},
                                     {"ledger", json::write(*campaign.ledger)},
                                     {"battles", battles}})
        .toJson(QJsonDocument::Compact);
}

Result<Campaign> campaignFromJson(const QByteArray &text, const Pictures &pictures)
{
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (document.isNull() && text.left(100).contains('{'))
        return damaged(Tr::tr("%1, at byte %2.").arg(error.errorString(), QString::number(error.offset)));
    if (document["format"] != formatName)
        return Error{text.isEmpty() ? Tr::tr("It is empty.") : Tr::tr("It is not a Sandtable campaign.")};
    const int version = document["version"].toInt();
    if (version > formatVersion)
        return Error{Tr::tr("It was saved by a newer Sandtable, in format %1; this one reads up to format "
                            "%2. Update Sandtable to open it.")
                         .arg(QString::number(version), QString::number(formatVersion))};
    const QJsonArray battles = document["battles"].toArray();
    const int current = document["current"].toInt();
    if (version < 1 || current < 0 || current >= battles.size())
        return damaged(Tr::tr("it has no version, or no battle to open."));

    Campaign campaign;
    Ledger ledger;
    const bool listed = !document["ledger"].isUndefined();
    campaign.lastSerial = listed ? document["lastSerial"].toInt() : static_cast<int>(battles.size());
    if (const Status status = readLedger(listed ? document["ledger"] : ledgerOfFormatOne(battles), ledger,
                                         campaign.lastSerial, pictures);
        !status)
        return status.error();
    if (std::ssize(ledger.chapters) != battles.size())
        return damaged(Tr::tr("its list of battles does not match the battles in it."));

    for (const Chapter &chapter : ledger.chapters) {
        const auto index = static_cast<qsizetype>(campaign.histories.size());
        Result<History> history = readHistory(battles[index], "battles/" + QString::number(index), pictures);
        if (!history)
            return history.error();
        campaign.histories.emplace(chapter.id, std::move(*history));
    }
    campaign.current = ledger.chapters.at(static_cast<std::size_t>(current)).id;
    campaign.ledger = std::make_shared<const Ledger>(std::move(ledger));
    return campaign;
}

Pictures picturesOf(const Campaign &campaign)
{
    Pictures pictures;
    collectPictures(*campaign.ledger, pictures);
    for (const History *history : campaign.battles())
        collectPictures(*history, pictures);
    return pictures;
}

QByteArray unitsToJson(const Units &units)
{
    QJsonArray array;
    QJsonObject pictures;
    for (const Unit *unit : units) {
        array << json::write(*unit);
        if (unit->portrait && !pictures.contains(unit->portrait.name))
            pictures[unit->portrait.name] = QString::fromLatin1(unit->portrait.bytes.toBase64());
    }
    return QJsonDocument(QJsonObject{{"units", array}, {"pictures", pictures}})
        .toJson(QJsonDocument::Compact);
}

std::vector<Unit> unitsFromJson(const QByteArray &text)
{
    const QJsonDocument document = QJsonDocument::fromJson(text);
    Pictures pictures;
    for (const QString &name : document["pictures"].toObject().keys())
        pictures[name] = QByteArray::fromBase64(document["pictures"][name].toString().toLatin1());
    std::vector<Unit> units;
    const bool whole = json::read(document["units"], units) && std::ranges::all_of(units, [&](Unit &unit) {
                           return static_cast<bool>(attach(&unit.portrait, pictures));
                       });
    return whole ? units : std::vector<Unit>();
}

} // namespace sandtable
