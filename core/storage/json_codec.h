#pragma once

#include "core/base/ids.h"
#include "core/base/quantities.h"
#include "core/base/result.h"
#include "core/base/tr.h"

#include <QJsonArray>
#include <QJsonObject>

#include <map>
#include <tuple>
#include <vector>

/// Turns values into JSON and back from one list of fields, so the two directions cannot drift apart.
namespace sandtable::json {

/// For plain types, json_codec.cpp defines these two. The specialisations below cover the rest.
template <class T>
struct Codec
{
    static QJsonValue write(const T &value);
    static Status read(const QJsonValue &json, T &value);
};

/// Specialise for a struct with a tuple of Member, or for an enum with an array of names.
template <class T>
constexpr auto schema = nullptr;

template <class Record, class T>
struct Member
{
    const char *key;
    T Record::*pointer;
};
template <class Record, class T>
Member(const char *, T Record::*) -> Member<Record, T>;

template <class T>
concept Described = !std::is_null_pointer_v<std::remove_cv_t<decltype(schema<T>)>>;
template <class T>
concept Structured = Described<T> && std::is_class_v<T>;
template <class T>
concept Enumerated = Described<T> && std::is_enum_v<T>;

template <class T>
QJsonValue write(const T &value)
{
    return Codec<T>::write(value);
}

/// A struct keeps what it had for any field that is missing. An error's `field` is the path to the fault.
template <class T>
Status read(const QJsonValue &json, T &value)
{
    return Codec<T>::read(json, value);
}

Status expect(bool found, const char *what);
Status inside(const QString &key, const Status &status);
bool isBlank(const QJsonValue &json);
/// An error from read() as one sentence.
QString describe(const Error &error);

/// Only the fields that differ. Reading it over `from` gives `to`.
template <Structured T>
QJsonObject patch(const T &from, const T &to)
{
    QJsonObject object;
    const auto compare = [&]<class Value>(Member<T, Value> member) {
        if (from.*member.pointer == to.*member.pointer)
            return;
        if constexpr (Structured<Value>)
            object[QLatin1String(member.key)] = patch(from.*member.pointer, to.*member.pointer);
        else
            object[QLatin1String(member.key)] = write(to.*member.pointer);
    };
    std::apply([&](auto... members) { (compare(members), ...); }, schema<T>);
    return object;
}

template <Structured T>
struct Codec<T>
{
    static QJsonValue write(const T &record)
    {
        static const T blank{};
        QJsonObject object;
        const auto put = [&](auto member) {
            const QJsonValue value = json::write(record.*member.pointer);
            if (!isBlank(value) || record.*member.pointer != blank.*member.pointer)
                object[QLatin1String(member.key)] = value;
        };
        std::apply([&](auto... members) { (put(members), ...); }, schema<T>);
        return object;
    }

    static Status read(const QJsonValue &json, T &record)
    {
        const QJsonObject object = json.toObject();
        Status status = expect(json.isObject(), QT_TRANSLATE_NOOP("Sandtable", "an object"));
        const auto get = [&](auto member) {
            if (const QJsonValue value = object[QLatin1String(member.key)]; status && !value.isUndefined()) {
                if (const Status part = json::read(value, record.*member.pointer); !part)
                    status = inside(member.key, part);
            }
        };
        std::apply([&](auto... members) { (get(members), ...); }, schema<T>);
        return status;
    }
};

template <Enumerated T>
struct Codec<T>
{
    static QJsonValue write(T value) { return schema<T>.at(static_cast<std::size_t>(value)); }

    static Status read(const QJsonValue &json, T &value)
    {
        const auto found = std::ranges::find(schema<T>, json.toString());
        if (found != schema<T>.end())
            value = static_cast<T>(found - schema<T>.begin());
        return expect(found != schema<T>.end(),
                      QT_TRANSLATE_NOOP("Sandtable", "a word that this version knows"));
    }
};

template <class T>
struct Codec<std::optional<T>>
{
    static QJsonValue write(const std::optional<T> &value)
    {
        return value ? json::write(*value) : QJsonValue();
    }

    static Status read(const QJsonValue &json, std::optional<T> &value)
    {
        value.reset();
        return json.isNull() ? Status() : json::read(json, value.emplace(T{}));
    }
};

template <class T>
struct Codec<std::vector<T>>
{
    static QJsonValue write(const std::vector<T> &values)
    {
        QJsonArray array;
        for (const T &value : values)
            array << json::write(value);
        return array;
    }

    static Status read(const QJsonValue &json, std::vector<T> &values)
    {
        values.clear();
        for (const QJsonValue element : json.toArray()) {
            if (const Status status = json::read(element, values.emplace_back()); !status)
                return inside(QString::number(values.size() - 1), status);
        }
        return expect(json.isArray(), QT_TRANSLATE_NOOP("Sandtable", "a list"));
    }
};

template <class Tag>
struct Codec<Id<Tag>>
{
    static QJsonValue write(Id<Tag> id) { return id.value; }
    static Status read(const QJsonValue &json, Id<Tag> &id) { return json::read(json, id.value); }
};

/// Lengths, distances and times are whole numbers of a small unit. The rest are plain decimals.
template <class Tag, std::int64_t PerUnit>
struct Codec<Quantity<Tag, PerUnit>>
{
    using Value = Quantity<Tag, PerUnit>;
    static constexpr bool whole =
        std::is_same_v<Value, Length> || std::is_same_v<Value, Distance> || std::is_same_v<Value, Duration>;

    static QJsonValue write(Value value)
    {
        return whole ? QJsonValue(static_cast<qint64>(value.raw())) : QJsonValue(value.units());
    }

    static Status read(const QJsonValue &json, Value &value)
    {
        const double raw = json.toDouble() * (whole ? 1 : PerUnit);
        const bool fits = json.isDouble() && std::abs(raw) < 9e15;
        if (fits)
            value = Value::fromRaw(std::llround(raw));
        return expect(fits, QT_TRANSLATE_NOOP("Sandtable", "a number in range"));
    }
};

} // namespace sandtable::json
