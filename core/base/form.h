#pragma once

#include "core/base/text.h"

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <vector>

namespace sandtable {

/// What the user has typed or picked, by key: from a panel, a command line or a row of a roster.
using Inputs = std::map<QString, QString>;

struct Choice
{
    QString value;
    QString label;

    bool operator==(const Choice &) const = default;
};
using Choices = std::vector<Choice>;

struct Field
{
    enum class Kind { Text, Paragraph, Integer, Flag, Choice, Emblem, Colour, Button, Secret, Hidden };

    Kind kind = Kind::Text;
    QString key;
    QString label;
    QString value;
    QString section = {};
    QString hint = {}; ///< Stands in an empty box, and is the tooltip.
    Choices choices = {}; ///< For a text field, these are only suggestions.
    int least = 0;
    int most = 0;
    bool given = false; ///< The value is the user's, not the proposal.
};

/// Describes inputs and reads them in one pass, so that what is shown and what is used cannot differ.
///
/// Each call takes a proposed value, replaces it if the user gave one, and records a Field.
/// A bad input leaves the proposal in place; status() reports the first.
class Form
{
public:
    explicit Form(Inputs given = {});

    /// Fields from here on are grouped under this title. An empty one is the top level.
    void section(const QString &title) { m_section = title; }

    Field &text(const QString &key, const QString &label, QString &value);
    Field &paragraph(const QString &key, const QString &label, QString &value);
    Field &colour(const QString &key, const QString &label, QString &value);
    Field &flag(const QString &key, const QString &label, bool &value);
    Field &integer(const QString &key, const QString &label, int &value, int least, int most);
    /// May be left empty.
    Field &integer(const QString &key, const QString &label, std::optional<int> &value, int least, int most);
    /// Takes a choice's value or its label, in any letter case.
    Field &choice(const QString &key, const QString &label, QString &value, Choices choices);
    bool button(const QString &key, const QString &label);

    /// For an enum whose values count up from zero in the order of the choices.
    template <class Enum>
    Field &option(const QString &key, const QString &label, Enum &value, const Choices &choices)
    {
        QString word = choices.at(static_cast<std::size_t>(value)).value;
        Field &field = choice(key, label, word, choices);
        value = static_cast<Enum>(std::ranges::find(choices, word, &Choice::value) - choices.begin());
        return field;
    }

    template <class Tag, std::int64_t PerUnit>
    Field &amount(const QString &key, const QString &label, Quantity<Tag, PerUnit> &value,
                  Quantity<Tag, PerUnit> least, Quantity<Tag, PerUnit> most)
    {
        double units = value.units();
        Field &field = number(key, label, units, least.units(), most.units());
        if (field.given)
            value = Quantity<Tag, PerUnit>::of(units);
        return field;
    }

    /// For a type with a text form of its own. `parse` takes the text and returns a Result.
    template <class T, class Parse>
    Field &parsed(const QString &key, const QString &label, T &value, const QString &shown, Parse parse)
    {
        return add(Field::Kind::Text, key, label, shown, [&](const QString &typed) -> Status {
            const auto result = parse(typed);
            if (!result)
                return result.error();
            value = *result;
            return {};
        });
    }

    const std::deque<Field> &fields() const { return m_fields; }
    Status status() const { return m_status; }
    /// As status(), and also refuses an input that no field asked for.
    Status finish() const;
    /// Drops the inputs that no field asked for.
    void prune(Inputs &inputs) const;

private:
    Field &add(Field::Kind kind, const QString &key, const QString &label, const QString &proposed,
               const std::function<Status(const QString &)> &read);
    Field &number(const QString &key, const QString &label, double &value, double least, double most);

    Inputs m_given;
    std::deque<Field> m_fields; // A deque keeps the returned references valid.
    QString m_section;
    Status m_status;
};

bool isColour(const QString &text);

} // namespace sandtable
