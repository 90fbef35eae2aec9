#include "core/storage/cells.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/dice/dice.h"

#include <QRegularExpression>

namespace sandtable {

namespace {

bool looksLikeADate(const QString &cell)
{
    static const QRegularExpression pattern(
        R"(^([0-9]{1,2}[-. /]+\p{L}{3,9}\.?([-. /]+[0-9]{2,4})?|\p{L}{3,9}\.?[-. /]+[0-9]{1,4}|[0-9]{4}[-/.][0-9]{1,2}[-/.][0-9]{1,2}|[0-9]{1,2}([-/.])[0-9]{1,2}\3(19|20)[0-9]{2}|[34][0-9]{4})([ T][0-9:]{4,8})?$)");
    static const QRegularExpression leadingZero("^([0-9]+/)*0[0-9](/[0-9]+)*$");
    return pattern.match(cell).hasMatch() || (cell.contains(u'/') && leadingZero.match(cell).hasMatch());
}

/// Dice with just that range. Any such have the same mean, so the likeliest are picked.
Dice diceForRange(int least, int most)
{
    const auto isUsual = [](int sides) { return QList{2, 3, 4, 6, 8, 10, 12, 20}.contains(sides); };
    if (least > 0 && most % least == 0 && isUsual(most / least))
        return {least, most / least};
    for (int count = 1; count <= most - least; ++count) {
        if (const auto [faces, rest] = std::div(most - least, count); rest == 0 && isUsual(faces + 1))
            return {count, faces + 1, least - count};
    }
    return {0, 0, least};
}

QString plainDamage(const QString &cell)
{
    static const QRegularExpression range(R"(^\s*([0-9]{1,3})\s*[-–]\s*([0-9]{1,3})\s*$)");
    QStringList attacks = cell.split(u'/');
    for (QString &attack : attacks) {
        const auto match = range.match(attack);
        if (const int least = match.captured(1).toInt(), most = match.captured(2).toInt(); least < most)
            attack = diceForRange(least, most).text();
    }
    return attacks.join(u'/');
}

Result<QString> plainMove(const QString &cell, bool inFeet)
{
    // What is in brackets is the pace in an encounter, which follows from the other.
    static const QRegularExpression pattern(
        R"(^([0-9.,]+)\s*(?:("|''|″|”|in\.?)|('|′|’|ft\.?))?\s*(\([0-9]+\s*('|′|’|ft\.?)?\))?$)");
    const auto match = pattern.match(cell);
    if (!match.hasMatch())
        return cell;
    if (match.capturedLength(2) > 0
        || (!inFeet && match.capturedLength(3) + match.capturedLength(5) == 0
            && (match.capturedLength(4) == 0 || match.captured(1).toInt() < 60)))
        return match.captured(1);
    const Result<double> feet = parseNumber(match.captured(1));
    return feet ? Result(numberText(*feet / 10)) : feet.error();
}

/// Some lists give the victim's bonus to save where a rating takes his penalty.
QString withPenalties(QString cell)
{
    static const QRegularExpression bonus(R"(\b(Poison|Charm) ?\(\+?([0-9]))",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression penalty(R"(\b(Poison|Charm) ?\(-([0-9]))",
                                            QRegularExpression::CaseInsensitiveOption);
    return cell.replace(bonus, "\\1 (−\\2").replace(penalty, "\\1 (\\2").replace("(−", "(-");
}

Result<QString> plainArmour(const QString &cell, int base)
{
    static const QRegularExpression both(R"(^([-−+]?[0-9]+)\s*[\[(][-−+]?[0-9]+[\])]$)");
    const QString figure = QString(cell).replace(both, "\\1");
    if (base == 0)
        return figure;
    const Result<int> ascending = parseInteger(figure);
    return ascending ? Result(QString::number(qlonglong{base} - *ascending)) : ascending.error();
}

} // namespace

Result<QString> plainCell(const QString &column, const QString &cell)
{
    if (!column.startsWith(u"name") && column != u"side"
        && QStringList{"-", "–", "—", "n/a"}.contains(cell, Qt::CaseInsensitive))
        return QString();
    if (column == u"ehd" || column == u"monstermark")
        return parseNumber(cell) ? cell : QString();
    if (column == u"abilities:bonus")
        return withPenalties(cell);
    if ((column.startsWith(u"hd") || column.startsWith("damage")) && looksLikeADate(cell))
        return Error{Tr::tr("“%1” looks like a date, which is what a spreadsheet makes of 1-1, 1/2 or 2-8. "
                            "Format the column as text, and type it again.")
                         .arg(cell)};
    if (column.startsWith("damage"))
        return plainDamage(cell);
    if (column.startsWith("move"))
        return plainMove(cell, column == u"move:feet");
    if (column.startsWith("ac") || column == u"thac0")
        return plainArmour(cell, column.section(u':', 1).toInt());
    static const QRegularExpression usualPoints(R"(\s*\([0-9]+\s*hp\)$)");
    if (!column.startsWith(u"hd"))
        return cell;
    const QString dice = QString(cell).remove(usualPoints);
    return column == u"hd:d6" && !dice.contains(u'd', Qt::CaseInsensitive)
            && !dice.contains(u'w', Qt::CaseInsensitive)
        ? dice + " d6"
        : dice;
}

} // namespace sandtable
