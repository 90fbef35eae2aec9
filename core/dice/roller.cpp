#include "core/dice/roller.h"

#include "core/base/tr.h"

#include <QRegularExpression>

#include <Random123/philox.h>

namespace sandtable {

namespace {

/// Philox makes any roll from its number alone, the same on every platform.
std::uint64_t randomBits(DiceState state)
{
    return r123::Philox2x64()({{state.used, 0}}, {{state.seed}})[0];
}

} // namespace

Result<std::vector<int>> parseRolls(const QString &text)
{
    static const QRegularExpression separators(R"([\s,;]+)");
    std::vector<int> rolls;
    for (const QString &word : text.split(separators, Qt::SkipEmptyParts)) {
        bool ok = false;
        rolls.push_back(word.toInt(&ok));
        if (!ok)
            return Error{Tr::tr("“%1” is not a roll. Type the number that the dice show.").arg(word)};
    }
    return rolls;
}

Roller::Roller(DiceState state, TypedRolls typed)
    : m_state(state)
    , m_typed(std::move(typed))
{}

int Roller::thrown(Dice dice)
{
    int sum = dice.bonus;
    for (int i = 0; i < dice.count; ++i, ++m_state.used)
        sum += 1 + static_cast<int>(randomBits(m_state) % static_cast<std::uint64_t>(dice.sides));
    return sum;
}

std::optional<int> Roller::nextTyped(int least, int most, const QString &prompt)
{
    if (!m_status)
        return std::nullopt;
    if (m_typedUsed == m_typed.values.size()) {
        if (!m_typed.rollTheRest)
            m_status = Error{prompt, {}, Error::Kind::RollWanted};
        return std::nullopt;
    }
    const int value = m_typed.values[m_typedUsed++];
    if (value >= least && value <= most)
        return value;
    m_status = Error{Tr::tr("%1 cannot be %2: it runs from %3 to %4.")
                         .arg(prompt, QString::number(value), QString::number(least), QString::number(most))};
    return std::nullopt;
}

int Roller::total(Dice dice, const QString &purpose)
{
    if (dice.count == 0)
        return dice.bonus;
    const auto typed = nextTyped(dice.least(), dice.most(), Tr::tr("%1 for %2").arg(dice.text(), purpose));
    return m_rolls
        .emplace_back(
            Roll{dice.count, dice.sides, dice.bonus, typed ? *typed : thrown(dice), 0, typed.has_value()})
        .result;
}

int Roller::successes(int pool, Dice dice, int need, const QString &purpose)
{
    if (pool == 1)
        return total(dice, purpose) >= need ? 1 : 0;
    const auto typed =
        nextTyped(0, pool,
                  Tr::tr("The count of %1 × %2 showing %3 or more for %4")
                      .arg(QString::number(pool), dice.text(), QString::number(need), purpose));
    int count = typed.value_or(0);
    for (int i = 0; !typed && i < pool; ++i)
        count += thrown(dice) >= need ? 1 : 0;
    return m_rolls.emplace_back(Roll{dice.count, dice.sides, dice.bonus, count, pool, typed.has_value()})
        .result;
}

void Roller::shake()
{
    reseed(randomBits(m_state));
}

Status Roller::status() const
{
    if (m_status && m_typedUsed < m_typed.values.size())
        return Error{Tr::tr("Too many rolls: %1 typed, but only %2 needed.")
                         .arg(QString::number(m_typed.values.size()), QString::number(m_typedUsed))};
    return m_status;
}

} // namespace sandtable
