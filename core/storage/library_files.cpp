#include "core/storage/library_files.h"

#include "core/base/resource.h"
#include "core/storage/campaign_json.h"
#include "core/storage/schema.h"

#include <QDir>
#include <QJsonDocument>

namespace sandtable {

namespace {

QJsonArray resourceRecords(const QString &name)
{
    return QJsonDocument::fromJson(resourceBytes(":/library/" + name + ".json")).array();
}

/// A record that names one of `known` takes from it whatever it does not say itself.
QJsonValue completed(const QJsonValue &record, const QJsonArray &known, const QString &key)
{
    if (!record.isObject())
        return record;
    for (const QJsonValue each : known) {
        if (each[key] != record[key])
            continue;
        QVariantMap merged = each.toObject().toVariantMap();
        merged.insert(record.toObject().toVariantMap());
        return QJsonObject::fromVariantMap(merged);
    }
    return record;
}

/// Translates the values of the keys that translations/CMakeLists.txt collects.
QJsonValue translated(const QJsonValue &value)
{
    static const QStringList spoken = {"name", "group", "spell", "notes", "mark", "text"};
    if (value.isArray()) {
        QJsonArray array;
        for (const QJsonValue element : value.toArray())
            array << translated(element);
        return array;
    }
    if (!value.isObject())
        return value;
    QJsonObject object = value.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        *entry = spoken.contains(entry.key()) ? Tr::tr(entry->toString().toUtf8().constData())
                                              : translated(*entry);
    return object;
}

template <class T>
std::vector<T> recordsFrom(const QJsonArray &array)
{
    std::vector<T> records;
    if (const Status status = json::read(translated(array), records); !status)
        qFatal("The built-in library is faulty: %s", qPrintable(json::describe(status.error())));
    return records;
}

} // namespace

Library loadLibrary()
{
    const QJsonArray weapons = resourceRecords("weapons");
    const QJsonArray conditions = resourceRecords("conditions");
    QJsonArray creatures;
    for (const QJsonValue record : resourceRecords("bestiary")) {
        QJsonArray routine;
        for (const QJsonValue attack : record["routine"].toArray())
            routine << (attack["damage"].isUndefined() ? completed(attack, weapons, "name") : attack);
        QJsonObject creature = record.toObject();
        creature.insert("routine", routine);
        creature.insert("missile", completed(record["missile"], weapons, "name"));
        creatures << creature;
    }
    QJsonArray spells;
    for (const QJsonValue record : resourceRecords("spells")) {
        QJsonObject spell = record.toObject();
        spell.insert("condition", completed(record["condition"], conditions, "key"));
        spells << spell;
    }
    QStringList emblems;
    for (const QFileInfo &file : QDir(":/emblems").entryInfoList(QDir::Files, QDir::Name))
        emblems << file.baseName();
    return {recordsFrom<Creature>(creatures), recordsFrom<Weapon>(weapons), recordsFrom<Spell>(spells),
            recordsFrom<Condition>(conditions), emblems};
}

Campaign loadExample(const QString &rules)
{
    const QJsonObject english =
        QJsonDocument::fromJson(resourceBytes(":/examples/" + rules + ".json")).object();
    return *campaignFromJson(QJsonDocument(translated(english).toObject()).toJson(QJsonDocument::Compact));
}

} // namespace sandtable
