#pragma once

#include "core/base/form.h"

#include <QMap>
#include <QString>

#include <optional>
#include <span>

namespace sandtable {

/// One value of an enum: how it is saved, and what it is called.
struct Word
{
    const char *key;
    const char *label;
};

using Words = std::span<const Word>;

Choices choicesOf(Words words);

template <class Enum>
const Word &wordFor(Words words, Enum value)
{
    return words[static_cast<std::size_t>(value)];
}

/// What one rulebook keeps on a record and the model need not understand. Copies share their storage.
///
/// A file may hold anything here, so each reading is bounded.
class Traits
{
public:
    Traits() = default;
    explicit Traits(QMap<QString, QString> words)
        : m_words(std::move(words))
    {}

    bool operator==(const Traits &) const = default;

    const QMap<QString, QString> &all() const { return m_words; }
    bool has(const char *key) const { return find(key) != nullptr; }
    QString word(const char *key) const;
    std::optional<int> number(const char *key, int least, int most) const;
    /// Zero if there is none.
    int count(const char *key) const;
    /// From zero to a million.
    std::optional<double> figure(const char *key) const;

    template <class Enum>
    Enum option(const char *key, Words words, Enum standard) const
    {
        const QString *saved = find(key);
        for (std::size_t i = 0; saved && i < words.size(); ++i) {
            if (*saved == QLatin1String(words[i].key))
                return static_cast<Enum>(i);
        }
        return standard;
    }

    /// An empty word removes it.
    void set(const char *key, const QString &word);
    void set(const char *key, int number) { set(key, QString::number(number)); }
    void mark(const char *key, bool on = true) { set(key, on ? QStringLiteral("yes") : QString()); }
    void remove(const char *key) { set(key, QString()); }

private:
    const QString *find(const char *key) const;

    QMap<QString, QString> m_words;
};

/// Each keeps the value only if it is not the standard one.
void editFlag(Form &form, Traits &traits, const char *key, const QString &label);
Field &editNumber(Form &form, Traits &traits, const char *key, const QString &label, int least, int most);
Field &editFigure(Form &form, Traits &traits, const char *key, const QString &label);

template <class Enum>
Enum editOption(Form &form, Traits &traits, const char *key, const QString &label, Words words, Enum standard)
{
    Enum value = traits.option(key, words, standard);
    if (form.option(key, label, value, choicesOf(words)).given)
        traits.set(key, value == standard ? QString() : wordFor(words, value).key);
    return value;
}

} // namespace sandtable
