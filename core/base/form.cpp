#include "core/base/form.h"

#include "core/base/limits.h"
#include "core/base/names.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace sandtable {

namespace {

template <class T>
Result<T> within(Result<T> value, T least, T most)
{
    if (value && (*value < least || *value > most))
        return Error{Tr::tr("%1 is not between %2 and %3.")
                         .arg(numberText(*value, 4), numberText(least), numberText(most))};
    return value;
}

Result<QString> noLongerThan(const QString &text, int most)
{
    if (text.size() > most)
        return Error{Tr::tr("The text is longer than %1 characters.").arg(most)};
    return text;
}

const Choices &namedColours()
{
    static const Choices colours = {
        {"#2d5f9a", "blue"},   {"#a23b2a", "red"},   {"#3d7a3f", "green"},  {"#6b4596", "purple"},
        {"#c26a17", "orange"}, {"#1f7a78", "teal"},  {"#d9b62c", "yellow"}, {"#6e4b2a", "brown"},
        {"#26282c", "black"},  {"#ece8dc", "white"}, {"#6c727b", "grey"},   {"#6c727b", "gray"},
    };
    return colours;
}

const Choice *match(const Choices &choices, const QString &typed)
{
    for (const auto member : {&Choice::value, &Choice::label}) {
        for (const Choice &choice : choices) {
            if (typed.trimmed().compare(choice.*member, Qt::CaseInsensitive) == 0)
                return &choice;
        }
    }
    return nullptr;
}

} // namespace

bool isColour(const QString &text)
{
    static const QRegularExpression hex("^#[0-9a-fA-F]{6}$");
    return hex.match(text).hasMatch();
}

Form::Form(Inputs given)
    : m_given(std::move(given))
{}

Field &Form::add(Field::Kind kind, const QString &key, const QString &label, const QString &proposed,
                 const std::function<Status(const QString &)> &read)
{
    Field &field = m_fields.emplace_back(Field{kind, key, label, proposed, m_section});
    const auto typed = m_given.find(key);
    if (typed == m_given.end())
        return field;
    field.value = typed->second;
    const Status status = read(typed->second);
    field.given = static_cast<bool>(status);
    if (!status && m_status)
        m_status = Error{Tr::tr("%1: %2").arg(label, status.error().message), key};
    return field;
}

Field &Form::text(const QString &key, const QString &label, QString &value)
{
    return parsed(key, label, value, value,
                  [](const QString &typed) { return noLongerThan(typed.simplified(), limits::nameLength); });
}

Field &Form::paragraph(const QString &key, const QString &label, QString &value)
{
    Field &field = parsed(key, label, value, value,
                          [](const QString &typed) { return noLongerThan(typed, limits::notesLength); });
    field.kind = Field::Kind::Paragraph;
    return field;
}

Field &Form::colour(const QString &key, const QString &label, QString &value)
{
    Field &field = parsed(key, label, value, value, [](const QString &typed) -> Result<QString> {
        if (const Choice *named = match(namedColours(), typed))
            return named->value;
        if (typed.isEmpty() || isColour(typed))
            return typed.toLower();
        return Error{Tr::tr("“%1” is not a colour. Write one such as red or #2d5f9a.").arg(typed)};
    });
    field.kind = Field::Kind::Colour;
    return field;
}

Field &Form::flag(const QString &key, const QString &label, bool &value)
{
    Field &field = parsed(key, label, value, {}, parseFlag);
    field.kind = Field::Kind::Flag;
    field.value = value ? "yes" : "no";
    return field;
}

Field &Form::integer(const QString &key, const QString &label, int &value, int least, int most)
{
    Field &field = parsed(key, label, value, QString::number(value),
                          [&](const QString &typed) { return within(parseInteger(typed), least, most); });
    field.kind = Field::Kind::Integer;
    field.least = least;
    field.most = most;
    return field;
}

Field &Form::integer(const QString &key, const QString &label, std::optional<int> &value, int least, int most)
{
    return parsed(key, label, value, value ? QString::number(*value) : QString(),
                  [&](const QString &typed) -> Result<std::optional<int>> {
                      if (typed.trimmed().isEmpty())
                          return std::optional<int>();
                      const Result<int> number = within(parseInteger(typed), least, most);
                      if (!number)
                          return number.error();
                      return std::optional(*number);
                  });
}

Field &Form::number(const QString &key, const QString &label, double &value, double least, double most)
{
    static const QRegularExpression inchMark(R"(\s*("|″|”|in)\s*$)");
    return parsed(key, label, value, numberText(value, 3),
                  [&](QString typed) { return within(parseNumber(typed.remove(inchMark)), least, most); });
}

Field &Form::choice(const QString &key, const QString &label, QString &value, Choices choices)
{
    Field &field = parsed(key, label, value, {}, [&](const QString &typed) -> Result<QString> {
        if (const Choice *found = match(choices, typed))
            return found->value;
        if (const Choice *found = match(choices, inThisLanguage(typed.trimmed())))
            return found->value;
        QStringList values;
        for (const Choice &each : choices)
            values << (each.value.startsWith(u'#') ? each.label : each.value);
        return Error{Tr::tr("“%1” is not one of: %2.").arg(typed, values.join(", "))};
    });
    field.kind = Field::Kind::Choice;
    field.value = value;
    field.choices = std::move(choices);
    return field;
}

bool Form::button(const QString &key, const QString &label)
{
    bool pressed = false;
    flag(key, label, pressed).kind = Field::Kind::Button;
    return pressed;
}

void Form::prune(Inputs &inputs) const
{
    std::erase_if(inputs, [this](const auto &input) {
        return !std::ranges::contains(m_fields, input.first, &Field::key);
    });
}

Status Form::finish() const
{
    if (!m_status)
        return m_status;
    for (const auto &[key, value] : m_given) {
        if (std::ranges::contains(m_fields, key, &Field::key))
            continue;
        QStringList keys;
        for (const Field &field : m_fields)
            keys << field.key;
        return Error{Tr::tr("There is no input “%1”. The inputs are: %2.").arg(key, keys.join(", ")), key};
    }
    return {};
}

} // namespace sandtable
