#include "core/base/traits.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"

namespace sandtable {

Choices choicesOf(Words words)
{
    Choices choices;
    for (const Word &word : words)
        choices.push_back({word.key, Tr::tr(word.label)});
    return choices;
}

/// There are only a few, and a search by key would first have to make a QString of it.
const QString *Traits::find(const char *key) const
{
    const QLatin1String wanted(key);
    for (auto entry = m_words.cbegin(); entry != m_words.cend(); ++entry) {
        if (entry.key() == wanted)
            return &entry.value();
    }
    return nullptr;
}

QString Traits::word(const char *key) const
{
    const QString *saved = find(key);
    return saved ? *saved : QString();
}

std::optional<int> Traits::number(const char *key, int least, int most) const
{
    const QString *saved = find(key);
    return saved ? std::optional(std::clamp(saved->toInt(), least, most)) : std::nullopt;
}

int Traits::count(const char *key) const
{
    return number(key, 0, limits::tally).value_or(0);
}

std::optional<double> Traits::figure(const char *key) const
{
    const QString *saved = find(key);
    return saved && saved->toDouble() >= 0 && saved->toDouble() <= limits::figures
        ? std::optional(saved->toDouble())
        : std::nullopt;
}

void Traits::set(const char *key, const QString &word)
{
    if (!word.isEmpty())
        m_words.insert(key, word);
    else if (has(key))
        m_words.remove(key);
}

void editFlag(Form &form, Traits &traits, const char *key, const QString &label)
{
    bool on = traits.has(key);
    form.flag(key, label, on);
    traits.mark(key, on);
}

Field &editNumber(Form &form, Traits &traits, const char *key, const QString &label, int least, int most)
{
    std::optional<int> value = traits.number(key, least, most);
    Field &field = form.integer(key, label, value, least, most);
    traits.set(key, value ? QString::number(*value) : QString());
    return field;
}

Field &editFigure(Form &form, Traits &traits, const char *key, const QString &label)
{
    QString word = traits.word(key);
    const std::optional<double> figure = traits.figure(key);
    Field &field =
        form.parsed(key, label, word, figure ? numberText(*figure) : QString(),
                    [](const QString &typed) -> Result<QString> {
                        const Result<double> number = typed.trimmed().isEmpty() ? 0.0 : parseNumber(typed);
                        if (!number || *number < 0 || *number > limits::figures)
                            return Error{Tr::tr("“%1” is not a number from 0 to a million.").arg(typed)};
                        return typed.trimmed().isEmpty() ? QString() : QString::number(*number);
                    });
    traits.set(key, word);
    return field;
}

} // namespace sandtable
