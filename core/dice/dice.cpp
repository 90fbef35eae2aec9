#include "core/dice/dice.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace sandtable {

namespace {

QString compact(const QString &text)
{
    // A space between digits stays, and so fails to parse: "1 1" is not eleven.
    static const QRegularExpression spaces("(?<![0-9]) | (?![0-9])");
    // In German, dice are written 2W6.
    return text.simplified()
        .toLower()
        .remove(spaces)
        .replace(u'−', u'-')
        .replace(u'–', u'-')
        .replace(u'w', u'd');
}

QString bonusText(int bonus)
{
    return bonus == 0 ? QString() : QString::asprintf("%+d", bonus);
}

} // namespace

QString Dice::text() const
{
    if (count == 0)
        return QString::number(bonus);
    return QString::number(count) + u'd' + QString::number(sides) + bonusText(bonus);
}

Result<Dice> parseDice(const QString &text)
{
    static const QRegularExpression pattern(
        R"(^(?:([0-9]{0,6})d([0-9]{1,6})([+-][0-9]{1,6})?|([0-9]{1,6}))$)");
    const auto match = pattern.match(compact(text));
    if (!match.hasMatch())
        return Error{Tr::tr("“%1” is not dice. Write them like 1d8, 2d6+1 or 88.").arg(text)};
    Dice dice{0, 0, match.captured(4).toInt()};
    if (match.captured(4).isEmpty()) {
        const int count = match.captured(1).isEmpty() ? 1 : match.captured(1).toInt();
        dice = {count, match.captured(2).toInt(), match.captured(3).toInt()};
        if (dice.count < 1 || dice.sides < 1)
            return Error{Tr::tr("“%1” has no dice to roll.").arg(text)};
    }
    if (dice.count > limits::diceCount || dice.sides > limits::dieSides || dice.bonus > limits::bonus)
        return Error{Tr::tr("“%1” is over the limit of %2.")
                         .arg(text, Dice{limits::diceCount, limits::dieSides, limits::bonus}.text())};
    if (dice.mean() < HitPoints())
        return Error{Tr::tr("“%1” averages less than nothing.").arg(text)};
    return dice;
}

HitPoints HitDice::mean() const
{
    return oneDie(sides).mean() * dice / divisor + hitPoints(bonus);
}

Dice HitDice::roll() const
{
    return {dice, std::max(1, qRound(static_cast<double>(sides) / divisor)), bonus};
}

HitPoints HitDice::onOtherDice(HitPoints rolled, int otherSides) const
{
    const Dice own = roll();
    const Dice other = HitDice{dice, bonus, divisor, otherSides}.roll();
    const HitPoints least = hitPoints(own.least());
    if (rolled <= least || own.sides == 1)
        return rolled;
    return least + (rolled - least) * (other.sides - 1) / (own.sides - 1);
}

QString HitDice::text() const
{
    const QString count =
        divisor > 1 ? "1/" + QString::number(divisor) : QString::number(dice) + bonusText(bonus);
    return sides == HitDice().sides ? count : count + " d" + QString::number(sides);
}

Result<HitDice> parseHitDice(const QString &text)
{
    static const QRegularExpression pattern(
        R"(^(?:([0-9]{1,4})([+-][0-9]{1,4})?|1/([2-8]))\**(?:d([68]))?$)");
    static const QRegularExpression half("^(½|0?[.,]50?)(?=d|$)");
    const auto match = pattern.match(compact(text).replace(half, "1/2"));
    if (!match.hasMatch())
        return Error{Tr::tr("“%1” is not hit dice. Write them like 1, 6+6, 1-1 or 1/2, in a cell that a "
                            "spreadsheet keeps as text.")
                         .arg(text)};
    const int sides = match.captured(4) == u"6" ? 6 : HitDice().sides;
    if (!match.captured(3).isEmpty())
        return HitDice{1, 0, match.captured(3).toInt(), sides};
    const HitDice dice{match.captured(1).toInt(), match.captured(2).toInt(), 1, sides};
    if (dice.dice < 1 || dice.dice > limits::hitDice || dice.mean() <= HitPoints())
        return Error{
            Tr::tr("“%1” is not between 1/8 and %2 hit dice.").arg(text, QString::number(limits::hitDice))};
    return dice;
}

} // namespace sandtable
