#include "core/storage/json_codec.h"

#include "core/base/picture.h"
#include "core/base/traits.h"
#include "core/dice/dice.h"

namespace sandtable::json {

namespace {

QJsonValue toJson(const Dice &dice)
{
    return dice.text();
}

QJsonValue toJson(const HitDice &dice)
{
    return dice.text();
}

/// Its bytes are kept apart from the JSON, once for all who use them.
QJsonValue toJson(const Picture &picture)
{
    return picture.name;
}

/// As text, because a JSON number holds only 53 bits.
QJsonValue toJson(std::uint64_t value)
{
    return QString::number(value);
}

QJsonValue toJson(const Traits &traits)
{
    QJsonObject object;
    for (const auto &[key, word] : traits.all().asKeyValueRange())
        object[key] = word;
    return object;
}

template <class T>
QJsonValue toJson(const T &value)
{
    return value;
}

template <class T>
Status take(const Result<T> &parsed, T &value)
{
    if (parsed)
        value = *parsed;
    return expect(static_cast<bool>(parsed), QT_TRANSLATE_NOOP("Sandtable", "dice within the limits"));
}

Status fromJson(const QJsonValue &json, Dice &dice)
{
    return take(parseDice(json.toString()), dice);
}

Status fromJson(const QJsonValue &json, HitDice &dice)
{
    return take(parseHitDice(json.toString()), dice);
}

Status fromJson(const QJsonValue &json, std::uint64_t &value)
{
    bool ok = false;
    value = json.toString().toULongLong(&ok);
    return expect(ok, QT_TRANSLATE_NOOP("Sandtable", "a whole number in quotation marks"));
}

Status fromJson(const QJsonValue &json, int &value)
{
    value = json.toInt();
    return expect(json.isDouble() && value == json.toDouble(),
                  QT_TRANSLATE_NOOP("Sandtable", "a whole number"));
}

Status fromJson(const QJsonValue &json, bool &value)
{
    value = json.toBool();
    return expect(json.isBool(), QT_TRANSLATE_NOOP("Sandtable", "true or false"));
}

Status fromJson(const QJsonValue &json, QString &value)
{
    value = json.toString();
    return expect(json.isString(), QT_TRANSLATE_NOOP("Sandtable", "text"));
}

Status fromJson(const QJsonValue &json, Picture &picture)
{
    picture = {};
    return fromJson(json, picture.name);
}

Status fromJson(const QJsonValue &json, QJsonObject &value)
{
    value = json.toObject();
    return expect(json.isObject(), QT_TRANSLATE_NOOP("Sandtable", "an object"));
}

Status fromJson(const QJsonValue &json, Traits &traits)
{
    QJsonObject object;
    Status status = fromJson(json, object);
    QMap<QString, QString> words;
    for (auto entry = object.begin(); status && entry != object.end(); ++entry)
        status = inside(entry.key(), fromJson(entry.value(), words[entry.key()]));
    traits = Traits(words);
    return status;
}

} // namespace

template <class T>
QJsonValue Codec<T>::write(const T &value)
{
    return toJson(value);
}

template <class T>
Status Codec<T>::read(const QJsonValue &json, T &value)
{
    return fromJson(json, value);
}

Status expect(bool found, const char *what)
{
    return found ? Status() : Error{Tr::tr(what)};
}

Status inside(const QString &key, const Status &status)
{
    return status ? status : Error{status.error().message, u'/' + key + status.error().field};
}

bool isBlank(const QJsonValue &json)
{
    return json.isNull() || (json.isArray() && json.toArray().isEmpty())
        || (json.isString() && json.toString().isEmpty()) || (json.isObject() && json.toObject().isEmpty());
}

QString describe(const Error &error)
{
    return Tr::tr("%1 should be %2.").arg(error.field, error.message);
}

template struct Codec<bool>;
template struct Codec<int>;
template struct Codec<std::uint64_t>;
template struct Codec<QString>;
template struct Codec<QJsonObject>;
template struct Codec<Traits>;
template struct Codec<Dice>;
template struct Codec<HitDice>;
template struct Codec<Picture>;

} // namespace sandtable::json
