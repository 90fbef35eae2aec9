#include "core/storage/columns.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QHash>
#include <QRegularExpression>

#include <array>

namespace sandtable {

namespace {

struct ColumnKind
{
    const char *key;
    const char *label;
    const char *headings;
    bool rosterOnly = false;
    const char *rules = nullptr; ///< Its headings are too common to mean this under any other rulebook.
};

constexpr auto book = "book-of-war";
constexpr auto tin = "hearts-of-tin";

constexpr std::array columnKinds = {
    ColumnKind{"name", QT_TRANSLATE_NOOP("Sandtable", "Name"),
               "name unit unitname monster creature troop troops"},
    ColumnKind{"name:lone", QT_TRANSLATE_NOOP("Sandtable", "Name of a lone figure"), "solo"},
    ColumnKind{"count", QT_TRANSLATE_NOOP("Sandtable", "Figures"),
               "count figures number no qty quantity men strength", true},
    ColumnKind{"side", QT_TRANSLATE_NOOP("Sandtable", "Side"), "side army faction team", true},
    ColumnKind{"hd", QT_TRANSLATE_NOOP("Sandtable", "Hit dice"), "hd hitdice hitdie"},
    ColumnKind{"hd:d6", QT_TRANSLATE_NOOP("Sandtable", "Six-sided hit dice"), "hdd6"},
    ColumnKind{"hp", QT_TRANSLATE_NOOP("Sandtable", "Hit points"), "hp hitpoints"},
    ColumnKind{"ac", QT_TRANSLATE_NOOP("Sandtable", "Armour class"),
               "ac armourclass armorclass dac descendingac"},
    ColumnKind{"ac:19", QT_TRANSLATE_NOOP("Sandtable", "Ascending AC, 19 − it"), "aac ascendingac"},
    ColumnKind{"ac:20", QT_TRANSLATE_NOOP("Sandtable", "Ascending AC, 20 − it"), "aac20"},
    ColumnKind{"thac0", QT_TRANSLATE_NOOP("Sandtable", "THAC0"), "thac0 thaco"},
    ColumnKind{"move", QT_TRANSLATE_NOOP("Sandtable", "Move"), "move mv movement movein"},
    ColumnKind{"move:feet", QT_TRANSLATE_NOOP("Sandtable", "Move in feet"), "moveft movefeet mvft"},
    ColumnKind{"attacks", QT_TRANSLATE_NOOP("Sandtable", "Attacks"), "attacks atk atks att at noofattacks"},
    ColumnKind{"damage", QT_TRANSLATE_NOOP("Sandtable", "Damage"), "damage dmg dam damageattack"},
    ColumnKind{"damage_large", QT_TRANSLATE_NOOP("Sandtable", "Against large"), "damagelarge"},
    ColumnKind{"save", QT_TRANSLATE_NOOP("Sandtable", "Saving throw"), "savingthrow"},
    ColumnKind{"morale", QT_TRANSLATE_NOOP("Sandtable", "Morale"), "moralescore"},
    ColumnKind{"size", QT_TRANSLATE_NOOP("Sandtable", "Size, in men"), "size"},
    ColumnKind{"emblem", QT_TRANSLATE_NOOP("Sandtable", "Emblem"), "emblem"},
    ColumnKind{"notes", QT_TRANSLATE_NOOP("Sandtable", "Notes"), "notes note"},
    ColumnKind{"abilities", QT_TRANSLATE_NOOP("Sandtable", "Abilities"), "abilities special specials"},
    ColumnKind{"abilities:bonus", QT_TRANSLATE_NOOP("Sandtable", "Abilities, with a save’s bonus"),
               "abilitiesbonus"},
    ColumnKind{"ehd", QT_TRANSLATE_NOOP("Sandtable", "EHD in its source"), "ehd"},
    ColumnKind{"monstermark", QT_TRANSLATE_NOOP("Sandtable", "Monstermark in its source"), "mm monstermark"},
    ColumnKind{"health", QT_TRANSLATE_NOOP("Sandtable", "Book of War: health"), "health", false, book},
    ColumnKind{"armour", QT_TRANSLATE_NOOP("Sandtable", "Book of War: armour"), "armor armour", false, book},
    ColumnKind{"dice", QT_TRANSLATE_NOOP("Sandtable", "Book of War: attack dice"), "attackdice"},
    ColumnKind{"points", QT_TRANSLATE_NOOP("Sandtable", "Book of War: damage"), "damagepoints"},
    ColumnKind{"shots", QT_TRANSLATE_NOOP("Sandtable", "Book of War: shooting dice"), "rate", false, book},
    ColumnKind{"reach", QT_TRANSLATE_NOOP("Sandtable", "Book of War: range"), "range", false, book},
    ColumnKind{"base", QT_TRANSLATE_NOOP("Sandtable", "Book of War: base in ¼″"), "width base", false, book},
    ColumnKind{"align", QT_TRANSLATE_NOOP("Sandtable", "Book of War: alignment"), "align alignment", false,
               book},
    ColumnKind{"cost", QT_TRANSLATE_NOOP("Sandtable", "Book of War: cost"), "cost", false, book},
    ColumnKind{"files", QT_TRANSLATE_NOOP("Sandtable", "Book of War: files"), "files", true, book},
    ColumnKind{"arm", QT_TRANSLATE_NOOP("Sandtable", "Hearts of Tin: arm"), "arm", false, tin},
    ColumnKind{"brigade", QT_TRANSLATE_NOOP("Sandtable", "Hearts of Tin: brigade"), "brigade", true, tin},
    ColumnKind{"quality", QT_TRANSLATE_NOOP("Sandtable", "Hearts of Tin: quality"), "quality", false, tin},
    ColumnKind{"firearm", QT_TRANSLATE_NOOP("Sandtable", "Hearts of Tin: firearm"), "firearm", false, tin},
    ColumnKind{"formation", QT_TRANSLATE_NOOP("Sandtable", "Hearts of Tin: formation"), "formation", true,
               tin},
    ColumnKind{"colour", QT_TRANSLATE_NOOP("Sandtable", "Colour"), "colour color", true},
    ColumnKind{"copies", QT_TRANSLATE_NOOP("Sandtable", "Copies"), "copies", true},
    ColumnKind{"x", QT_TRANSLATE_NOOP("Sandtable", "Across (″)"), "x", true},
    ColumnKind{"y", QT_TRANSLATE_NOOP("Sandtable", "Down (″)"), "y", true},
    ColumnKind{"facing", QT_TRANSLATE_NOOP("Sandtable", "Facing (°)"), "facing", true},
    ColumnKind{"height", QT_TRANSLATE_NOOP("Sandtable", "Height"), "height", true},
    ColumnKind{"hidden", QT_TRANSLATE_NOOP("Sandtable", "Hidden"), "hidden", true},
    ColumnKind{"details", QT_TRANSLATE_NOOP("Sandtable", "Exported details"), "sandtabledetails"},
};

/// The usual German and French headings, by the English ones that they stand for.
const QHash<QString, QString> &foreignHeadings()
{
    static const QHash<QString, QString> all = [] {
        QHash<QString, QString> english;
        for (const auto &[meant, words] : std::to_array<std::pair<const char *, const char *>>(
                 {{"name", "einheit kreatur nom unite monstre"},
                  {"count", "anzahl figuren nombre effectif effectifs figurines"},
                  {"side", "partei seite armee camp"},
                  {"hd", "tw trefferwurfel dv desdevie"},
                  {"hp", "tp trefferpunkte pv pointsdevie"},
                  {"ac", "rk rustungsklasse ca classedarmure"},
                  {"thac0", "etw0 tac0 taco"},
                  {"move", "bw bewegung deplacement mouvement mvt"},
                  {"attacks", "angriffe attaques"},
                  {"damage", "schaden degats"},
                  {"savingthrow", "rettungswurf jetdesauvegarde"},
                  {"notes", "notizen remarques"},
                  {"colour", "farbe couleur"},
                  {"copies", "kopien exemplaires"},
                  {"hidden", "verborgen versteckt cache"}})) {
            for (const QString &word : QString(words).split(u' '))
                english[word] = meant;
        }
        return english;
    }();
    return all;
}

QString headingWord(const QString &heading)
{
    // HD# is another column than HD. Accents are split off, and go with the punctuation.
    return heading.normalized(QString::NormalizationForm_D)
        .toLower()
        .replace("d#", "dn")
        .removeIf([](QChar letter) { return letter > u'z' || !letter.isLetterOrNumber(); });
}

QString columnFor(const QString &heading, SheetKind kind)
{
    static const QHash<QString, const ColumnKind *> byHeading = [] {
        QHash<QString, const ColumnKind *> all;
        for (const ColumnKind &column : columnKinds) {
            for (const QString &word : QString(column.headings).split(u' '))
                all[word] = &column;
        }
        return all;
    }();
    const QString word = headingWord(heading);
    const ColumnKind *column = byHeading.value(foreignHeadings().value(word, word));
    return column && (kind == SheetKind::Roster || !column->rosterOnly) ? column->key : QString();
}

bool mostAreOver(const Sheet &sheet, qsizetype column, int figure)
{
    static const QRegularExpression bracket(R"([\[(])");
    int balance = 0;
    for (const Sheet::Row &row : sheet.rows) {
        if (const Result<int> value = parseInteger(row.cells.value(column).section(bracket, 0, 0)))
            balance += *value > figure ? 1 : -1;
    }
    return balance > 0;
}

/// Drops the guesses that nothing else in the sheet bears out.
void keepThoseBorneOut(QStringList &columns, const QString &rules)
{
    // A list for the Book of War has armour and health where any other has armour class and hit dice.
    const bool isBookList = columns.contains("armour") && columns.contains("health")
        && !columns.contains("hd") && !columns.contains("ac");
    for (const ColumnKind &kind : columnKinds) {
        if (kind.rules && rules != QLatin1String(kind.rules)
            && !(isBookList && QLatin1String(kind.rules) == QLatin1String(book)))
            std::ranges::replace(columns, QString(kind.key), QString());
    }
    if (columns.contains("name"))
        std::ranges::replace(columns, QString("name:lone"), QString());
    if (columns.contains("health")) {
        std::ranges::replace(columns, QString("attacks"), QString("dice"));
        std::ranges::replace(columns, QString("damage"), QString("points"));
    }
}

/// Words such as “No.” and “Strength” stand for the count only where nothing says so more plainly.
bool isLoose(const QString &heading)
{
    static const QStringList loose = {"monster",     "creature", "troop",    "troops",  "no",   "qty",
                                      "quantity",    "men",      "strength", "faction", "team", "aac",
                                      "ascendingac", "special",  "movement", "at",      "solo"};
    return loose.contains(headingWord(heading));
}

bool givesWay(const QString &heading)
{
    return isLoose(heading) || foreignHeadings().contains(headingWord(heading));
}

void explainGuess(const QString &column, const QString &heading, QStringList &notices)
{
    if (column == u"hd:d6")
        notices << Tr::tr("With a column of EHD, the hit dice are taken for six-sided. Write 2 d8 for "
                          "eight-sided ones.");
    if (column == u"count" && isLoose(heading))
        notices << Tr::tr("“%1” is taken for the number of figures.").arg(heading);
    if (column == u"ac:19")
        notices << Tr::tr("“%1” is taken for ascending armour class, so 12 is 7. Head it “AAC20” if 12 "
                          "is 8, or “Descending AC”.")
                       .arg(heading);
    if (column == u"move:feet")
        notices << Tr::tr("“%1” is taken for feet, so 120 is 12″. Head it “Move (in)” if it is inches.")
                       .arg(heading);
}

} // namespace

Choices columnChoices(SheetKind kind)
{
    Choices choices = {{{}, Tr::tr("Leave out")}};
    for (const ColumnKind &column : columnKinds) {
        if (kind == SheetKind::Roster || !column.rosterOnly)
            choices.push_back({column.key, Tr::tr(column.label)});
    }
    return choices;
}

bool isHeader(const QStringList &cells, SheetKind kind)
{
    // With the wrong separator, every row of a file is one long cell.
    if (cells.size() < 2)
        return false;
    QStringList columns;
    for (const QString &cell : cells.mid(0, limits::sheetColumns))
        columns << columnFor(cell, kind);
    columns.removeAll({});
    columns.replaceInStrings("name:lone", "name");
    return columns.contains("name")
        && (kind == SheetKind::Roster ? columns.contains("count") : columns.size() > 1);
}

QString fieldOf(const QString &column)
{
    return column.section(u':', 0, 0);
}

QStringList guessColumns(const Sheet &sheet, SheetKind kind, const QString &rules, QStringList &notices)
{
    const QStringList &headings = sheet.header.cells;
    QStringList columns;
    QStringList plain;
    for (const QString &heading : headings) {
        columns << columnFor(heading, kind);
        plain << (givesWay(heading) ? QString() : fieldOf(columns.back()));
    }
    keepThoseBorneOut(columns, rules);
    for (qsizetype i = 0; i < columns.size(); ++i) {
        QString &column = columns[i];
        if (givesWay(headings[i]) && plain.contains(fieldOf(column)))
            column.clear();
        if (column == u"ac" && !headingWord(headings[i]).startsWith(u'd') && mostAreOver(sheet, i, 10))
            column = "ac:19";
        if (column == u"move" && headingWord(headings[i]) != u"movein" && mostAreOver(sheet, i, 59))
            column = "move:feet";
        if (column == u"abilities" && headings.contains("HDD", Qt::CaseInsensitive))
            column = "abilities:bonus";
        if (column == u"hd" && columns.contains("ehd"))
            column = "hd:d6";
        explainGuess(column, headings[i], notices);
    }
    return columns;
}

} // namespace sandtable
