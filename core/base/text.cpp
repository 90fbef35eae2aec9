#include "core/base/text.h"

#include "core/base/tr.h"

#include <QLocale>
#include <QRegularExpression>
#include <QTime>

namespace sandtable {

namespace {

QString withPlainMinus(const QString &text)
{
    return text.trimmed().replace(u'−', u'-');
}

} // namespace

QString numberText(double value, int decimals)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const double factor = std::pow(10.0, decimals);
    // Adding zero turns a negative zero into a plain one.
    return locale.toString((std::round(value * factor) / factor) + 0.0, 'f', QLocale::FloatingPointShortest);
}

QString signedText(int value)
{
    return (value < 0 ? u'−' : u'+') + QString::number(std::abs(value));
}

QString percentText(double share)
{
    // A rounded 0% or 100% would promise a certainty that is not there.
    constexpr double noise = 1e-9;
    if (share > noise && share < 0.005)
        return Tr::tr("<1%");
    if (share >= 0.995 && share < 1 - noise)
        return Tr::tr(">99%");
    return Tr::tr("%1%").arg(numberText(share * 100, 0));
}

QString inchesText(Length length)
{
    return numberText(length.units(), length < inches(2) ? 2 : 1) + u'″';
}

QString durationText(Duration duration)
{
    if (duration <= seconds(300))
        return Tr::tr("%1 s").arg(numberText(duration.units(), 1));
    return Tr::tr("%1 min").arg(numberText(duration.units() / 60, 1));
}

QString clockText(Duration sinceMidnight, bool withSeconds)
{
    const auto milliseconds = static_cast<int>(sinceMidnight.raw() % seconds(86'400).raw());
    return QTime::fromMSecsSinceStartOfDay(milliseconds).toString(withSeconds ? "HH:mm:ss" : "HH:mm");
}

Result<double> parseNumber(const QString &text)
{
    static const QRegularExpression decimal(
        R"(^[+-]?([0-9]{1,9}([.,][0-9]*)?|[.,][0-9]+|[0-9]([.,][0-9]+)?E[+-]0[0-8])$)");
    static const QRegularExpression likeThousands(R"(^[+-]?[1-9][0-9]{0,2}([.,])[0-9]{3}$)");
    QString digits = withPlainMinus(text);
    if (!decimal.match(digits).hasMatch())
        return Error{Tr::tr("“%1” is not a number.").arg(text)};
    if (const auto match = likeThousands.match(digits);
        match.hasMatch() && match.captured(1) != QLocale().decimalPoint())
        return Error{Tr::tr("“%1” could be thousands or a decimal. Leave out the separator, or add a fourth "
                            "decimal.")
                         .arg(text)};
    return digits.replace(u',', u'.').toDouble();
}

Result<int> parseInteger(const QString &text)
{
    static const QRegularExpression grouped(R"(^[+-]?[1-9][0-9]{0,2}([.,' \x{a0}\x{202f}][0-9]{3})+$)");
    static const QRegularExpression separators("[^0-9+-]");
    static const QRegularExpression emptyDecimals("[.,]0{1,2}$");
    QString digits = withPlainMinus(text).remove(emptyDecimals);
    if (const QString mark = QLocale().decimalPoint();
        digits.endsWith(mark + "000") && digits.count(mark) == 1)
        return Error{
            Tr::tr("“%1” could be thousands or a decimal. Write it without the separator.").arg(text)};
    if (grouped.match(digits).hasMatch())
        digits.remove(separators);
    // As a spreadsheet writes a number that is formatted as scientific.
    if (const Result<double> number = digits.contains(u'E') ? parseNumber(digits) : Error();
        number && *number == std::round(*number))
        return static_cast<int>(*number);
    bool ok = false;
    const int value = digits.toInt(&ok);
    if (!ok)
        return Error{Tr::tr("“%1” is not a whole number.").arg(text)};
    return value;
}

Result<Duration> parseClock(const QString &text)
{
    const QTime time = QTime::fromString(text.trimmed(), "H:mm");
    if (!time.isValid())
        return Error{Tr::tr("“%1” is not a time such as 17:30.").arg(text)};
    return Duration::fromRaw(time.msecsSinceStartOfDay());
}

Result<bool> parseFlag(const QString &text)
{
    const QString word = text.trimmed().toLower();
    if (QStringList{"yes", "y", "true", "1", "x", "on", "ja", "j", "wahr", "oui", "vrai"}.contains(word))
        return true;
    if (QStringList{"no", "n", "false", "0", "", "off", "nein", "falsch", "non", "faux"}.contains(word))
        return false;
    return Error{Tr::tr("“%1” is neither yes nor no.").arg(text)};
}

QString listText(QStringList items)
{
    return items.replaceInStrings(" ", "\u00a0").join("\u00a0· ");
}

} // namespace sandtable
