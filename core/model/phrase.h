#pragma once

#include "core/base/ids.h"
#include "core/scale/scale.h"

#include <QJsonArray>
#include <QJsonObject>

#include <map>

namespace sandtable {

/// Something to say, kept as data so that it is put into words in the reader's language.
///
/// A fact is text, a number, another phrase, or an array of those. The fact `n` picks the plural form.
struct Phrase
{
    QString key;
    QJsonObject facts = {};

    bool operator==(const Phrase &) const = default;
    operator QJsonValue() const;
};

/// One line of the log.
struct Event
{
    Phrase phrase;
    std::vector<UnitId> units = {}; ///< Those it tells of.
    bool headline = false; ///< A result, rather than the working that led to it.

    bool operator==(const Event &) const = default;
};

/// One line for the players. It is worded from what they knew then, and holds nothing else.
struct Tiding
{
    Phrase phrase;
    std::vector<int> dice = {}; ///< Rolls that they may see.

    bool operator==(const Tiding &) const = default;
};

Phrase measured(Length length, const Scale &scale);
Phrase scalePhrase(const Scale &scale);

/// Patterns by key, such as "{unit}: moved {distance}." Keys and fact names are part of the save format.
using Phrasebook = std::map<QString, const char *>;

/// The phrases that every rulebook shares.
Phrasebook commonPhrases();
QString say(const Phrase &phrase, const Phrasebook &book);

} // namespace sandtable
