#include "core/storage/history_json.h"

#include "core/model/invariants.h"
#include "core/storage/schema.h"

#include <QJsonDocument>

// A battle is saved as it stands. Each step is saved as the patch that leads away from that state: backwards
// for the steps that were done, forwards for those that were undone. The battle itself is a patch to an empty
// one.
namespace sandtable {

namespace {

/// Null for a kind of record that has none.
template <class T>
auto *pictureOf(T &record)
{
    if constexpr (std::is_same_v<std::remove_const_t<T>, Setup>)
        return &record.backdrop.picture;
    else if constexpr (std::is_same_v<std::remove_const_t<T>, Unit>)
        return &record.portrait;
    else
        return static_cast<Picture *>(nullptr);
}

template <class T>
void collectFrom(const Delta<T> &delta, Pictures &pictures)
{
    for (const T *record : {delta.before.get(), delta.after.get()}) {
        if (const Picture *picture = record ? pictureOf(*record) : nullptr; picture && *picture)
            pictures.try_emplace(picture->name, picture->bytes);
    }
}

template <class T>
QJsonValue writeDelta(const Delta<T> &delta)
{
    return delta.before ? json::patch(*delta.before, *delta.after) : json::write(*delta.after);
}

template <class T>
void writeDeltas(QJsonObject &object, const QString &key, const Deltas<T> &deltas)
{
    QJsonArray array;
    for (const auto &[id, delta] : deltas) {
        QJsonObject entry = delta.after ? writeDelta(delta).toObject() : QJsonObject{{"gone", true}};
        entry["id"] = id.value;
        array << entry;
    }
    if (!array.isEmpty())
        object[key] = array;
}

QJsonObject writeChange(const Change &change)
{
    QJsonObject object;
    if (change.setup)
        object["setup"] = writeDelta(change.setup);
    if (change.progress)
        object["progress"] = writeDelta(change.progress);
    writeDeltas(object, "sides", change.sides);
    writeDeltas(object, "units", change.units);
    writeDeltas(object, "areas", change.areas);
    writeDeltas(object, "terrain", change.terrain);
    return object;
}

template <class T>
Status readDelta(const QJsonValue &value, const Shared<T> &before, Delta<T> &delta, const Pictures &pictures)
{
    if (value.isUndefined())
        return {};
    T record = before ? *before : T{};
    const Status status = json::read(value, record);
    const Status attached = attach(pictureOf(record), pictures);
    delta = {before, value["gone"].toBool() ? nullptr : std::make_shared<const T>(std::move(record))};
    return status ? attached : status;
}

template <class T>
Status readDeltas(const QJsonValue &value, const Records<T> &records, Deltas<T> &deltas,
                  const Pictures &pictures)
{
    std::vector<QJsonObject> entries;
    Status status = value.isUndefined() ? Status() : json::read(value, entries);
    for (std::size_t i = 0; status && i < entries.size(); ++i) {
        const decltype(T::id) id{entries[i].value("id").toInt()};
        const auto found = records.find(id);
        status = json::expect(id && !deltas.contains(id),
                              QT_TRANSLATE_NOOP("Sandtable", "a record with an id of its own"));
        if (status)
            status =
                readDelta(entries[i], found == records.end() ? nullptr : found->second, deltas[id], pictures);
        status = json::inside(QString::number(i), status);
    }
    return status;
}

/// Applies a patch, and returns the change that it made.
Result<Change> applyPatch(const QJsonValue &patch, Battle &battle, const QString &where,
                          const Pictures &pictures)
{
    Change change;
    const Status status = [&] {
        for (const Status &part :
             {json::expect(patch.isObject(), QT_TRANSLATE_NOOP("Sandtable", "an object")),
              json::inside("setup", readDelta(patch["setup"], battle.sharedSetup(), change.setup, pictures)),
              json::inside("progress",
                           readDelta(patch["progress"], battle.sharedProgress(), change.progress, pictures)),
              json::inside("sides", readDeltas(patch["sides"], battle.sides(), change.sides, pictures)),
              json::inside("units", readDeltas(patch["units"], battle.units(), change.units, pictures)),
              json::inside("areas", readDeltas(patch["areas"], battle.areas(), change.areas, pictures)),
              json::inside("terrain",
                           readDeltas(patch["terrain"], battle.terrain(), change.terrain, pictures))}) {
            if (!part)
                return part;
        }
        return json::expect((!change.setup || change.setup.after)
                                && (!change.progress || change.progress.after),
                            QT_TRANSLATE_NOOP("Sandtable", "a whole battle"));
    }();
    if (!status)
        return damaged(json::describe(json::inside(where, status).error()));
    battle.apply(change);
    if (const Status sound = checkInvariants(battle, change); !sound) {
        battle.apply(change.reversed());
        return damaged(sound.error().message);
    }
    return change;
}

/// The steps in the order that they were taken.
Result<std::vector<Step>> readSteps(const QJsonValue &list, Battle battle, bool backwards,
                                    const QString &where, const Pictures &pictures)
{
    std::vector<QJsonObject> entries;
    if (const Status status = list.isUndefined() ? Status() : json::read(list, entries); !status)
        return damaged(json::describe(json::inside(where, status).error()));
    std::vector<Step> steps(entries.size());
    for (std::size_t n = 0; n < steps.size(); ++n) {
        const std::size_t i = backwards ? steps.size() - 1 - n : n;
        Result<Step> step = readStep(entries[i], battle, where + u'/' + QString::number(i), pictures);
        if (!step)
            return step.error();
        steps[i] = std::move(*step);
        if (backwards)
            steps[i].change = steps[i].change.reversed();
    }
    return steps;
}

} // namespace

Error damaged(const QString &cause)
{
    return {Tr::tr("It is damaged: %1").arg(cause)};
}

Status attach(Picture *picture, const Pictures &pictures)
{
    if (!picture || !*picture)
        return {};
    const auto found = pictures.find(picture->name);
    if (found != pictures.end())
        picture->bytes = found->second;
    return json::expect(found != pictures.end(),
                        QT_TRANSLATE_NOOP("Sandtable", "a record whose picture is in the file"));
}

void collectPictures(const Change &change, Pictures &pictures)
{
    collectFrom(change.setup, pictures);
    for (const auto &[id, delta] : change.units)
        collectFrom(delta, pictures);
}

QJsonObject writeStep(const Step &step, bool backwards)
{
    QJsonObject object{{"round", step.round},
                       {"events", json::write(step.events)},
                       {"rolls", json::write(step.rolls)},
                       {"patch", writeChange(backwards ? step.change.reversed() : step.change)}};
    if (!step.tidings.empty())
        object["tidings"] = json::write(step.tidings);
    return object;
}

Result<Step> readStep(const QJsonObject &entry, Battle &battle, const QString &where,
                      const Pictures &pictures)
{
    Step step;
    for (const Status &status :
         {json::inside("round", json::read(entry["round"], step.round)),
          json::inside("events", json::read(entry["events"], step.events)),
          json::inside("rolls", json::read(entry["rolls"], step.rolls)),
          json::inside("tidings",
                       entry.contains("tidings") ? json::read(entry["tidings"], step.tidings) : Status())}) {
        if (!status)
            return damaged(json::describe(json::inside(where, status).error()));
    }
    Result<Change> change = applyPatch(entry["patch"], battle, where + "/patch", pictures);
    if (!change)
        return change.error();
    step.change = std::move(*change);
    return step;
}

QJsonObject writeHistory(const History &history)
{
    QJsonObject object = writeChange(history.battle().fromNothing());
    QJsonArray done;
    QJsonArray undone;
    for (const Step &step : history.steps()) {
        const bool isDone = std::cmp_less(done.size(), history.done());
        (isDone ? done : undone) << writeStep(step, isDone);
    }
    object["done"] = done;
    object["undone"] = undone;
    return object;
}

Result<History> readHistory(const QJsonValue &object, const QString &where, const Pictures &pictures)
{
    Battle battle;
    if (const Result<Change> made = applyPatch(object, battle, where, pictures); !made)
        return made.error();
    const Result<const Rulebook *> rulebook = findRulebook(battle.setup().rulebook);
    if (!rulebook)
        return rulebook.error();
    Result<std::vector<Step>> steps = readSteps(object["done"], battle, true, where + "/done", pictures);
    if (!steps)
        return steps.error();
    const Result<std::vector<Step>> undone =
        readSteps(object["undone"], battle, false, where + "/undone", pictures);
    if (!undone)
        return undone.error();
    const std::size_t done = steps->size();
    steps->insert(steps->end(), undone->begin(), undone->end());
    return History(**rulebook, std::move(battle), std::move(*steps), done);
}

void collectPictures(const History &history, Pictures &pictures)
{
    collectPictures(history.battle().fromNothing(), pictures);
    for (const Step &step : history.steps())
        collectPictures(step.change, pictures);
}

void collectPictures(const Ledger &ledger, Pictures &pictures)
{
    for (const Troop &troop : ledger.troops) {
        if (const Picture &portrait = troop.raised.portrait)
            pictures.try_emplace(portrait.name, portrait.bytes);
    }
}

Status readLedger(const QJsonValue &value, Ledger &ledger, int lastSerial, const Pictures &pictures)
{
    Status status = json::read(value, ledger);
    for (Troop &troop : ledger.troops)
        status = status ? attach(&troop.raised.portrait, pictures) : status;
    if (!status)
        return damaged(json::describe(json::inside("ledger", status).error()));
    const Status sound = checkLedger(ledger, lastSerial);
    return sound ? sound : damaged(sound.error().message);
}

} // namespace sandtable
