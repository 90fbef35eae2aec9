#include "core/model/phrase.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <QRegularExpression>

#include <array>

namespace sandtable {

namespace {

double toHundredths(double value)
{
    return std::round(value * 100) / 100;
}

Phrase groundPhrase(const Ground &ground, double count)
{
    constexpr std::array keys = {"feet", "yards", "miles", "metres", "kilometres"};
    return {keys.at(static_cast<std::size_t>(ground.unit)), {{"count", count}}};
}

QString sayFact(const QJsonValue &fact, const Phrasebook &book)
{
    if (fact.isDouble())
        return numberText(fact.toDouble()).replace(u'-', u'−');
    if (fact.isObject())
        return say({fact["key"].toString(), fact["facts"].toObject()}, book);
    if (!fact.isArray())
        return fact.toString();
    QStringList parts;
    for (const QJsonValue part : fact.toArray())
        parts << sayFact(part, book);
    return parts.join(", ");
}

} // namespace

Phrase::operator QJsonValue() const
{
    return QJsonObject{{"key", key}, {"facts", facts}};
}

Phrase measured(Length length, const Scale &scale)
{
    const Ground ground = scale.onGround(length);
    const double count = ground.count() < 10 ? toHundredths(ground.count()) : std::round(ground.count());
    return {"measure",
            {{"inches", std::round(length.units() * 10) / 10}, {"ground", groundPhrase(ground, count)}}};
}

Phrase scalePhrase(const Scale &scale)
{
    return {"scale",
            {{"ground", groundPhrase(scale.ground, toHundredths(scale.ground.count()))},
             {"seconds", toHundredths(scale.round().units())},
             {"ratio", scale.figureRatio}}};
}

QString say(const Phrase &phrase, const Phrasebook &book)
{
    static const QRegularExpression blank(R"(\{(\w+)\})");
    const auto entry = book.find(phrase.key);
    if (entry == book.end())
        return phrase.key;
    const QString pattern = Tr::tr(entry->second, nullptr, phrase.facts["n"].toInt(-1));
    // One pass over the pattern, so that braces in a unit's name stay as they are.
    QString words;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : blank.globalMatch(pattern)) {
        words +=
            pattern.mid(done, match.capturedStart() - done) + sayFact(phrase.facts[match.captured(1)], book);
        done = match.capturedEnd();
    }
    return words + pattern.mid(done);
}

} // namespace sandtable
