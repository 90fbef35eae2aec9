
#include "core/storage/campaign_json.h"
#include "core/storage/cells.h"
#include "core/storage/importing.h"
#include "core/storage/listings.h"
#include "tests/support/random_play.h"
#include "tests/support/skirmish.h"
#include "tests/support/test_main.h"

#include <QRandomGenerator>

#include <ranges>

using namespace sandtable;
using namespace sandtable::test;

namespace {

Reading read(const QByteArray &bytes, SheetKind kind = SheetKind::Roster)
{
    const Sheet sheet =
        *parseSheet(bytes, [kind](const QStringList &cells) { return isHeader(cells, kind); });
    QStringList guesses;
    Reading reading =
        readRows(sheet, guessColumns(sheet, kind, "d20", guesses), kind, Skirmish().battle(), library());
    reading.notices << guesses;
    return reading;
}

} // namespace

class SheetsTest : public QObject
{
    Q_OBJECT

private slots:
    void cellsAsTheBooksWriteThem_data()
    {
        QTest::addColumn<QString>("column");
        QTest::addColumn<QString>("cell");
        QTest::addColumn<QString>("plain");
        const std::vector<std::array<const char *, 3>> rows = {
            {"move", "12\"", "12"},      {"move", "120'", "12"},
            {"move", "90’ (30’)", "9"},  {"move", "15 ft", "1.5"},
            {"move:feet", "60", "6"},    {"move", "4,5", "4,5"},
            {"move", "12 (6)", "12"},    {"move", "120 (40)", "12"},
            {"ac:19", "15 [4]", "4"},    {"damage", "2-8", "2d4"},
            {"damage", "3-18", "3d6"},   {"damage", "2-7", "1d6+1"},
            {"damage", "4-14", "2d6+2"}, {"damage", "1–3/1–3/1-6", "1d3/1d3/1d6"},
            {"damage", "0-1", "1d2-1"},  {"damage", "2d6-1", "2d6-1"},
            {"ac", "7 [12]", "7"},       {"ac", "-1[20]", "-1"},
            {"ac:19", "12", "7"},        {"ac:20", "12", "8"},
            {"thac0", "19 [0]", "19"},   {"hd", "1-1", "1-1"},
            {"hd", "3** (13hp)", "3**"}, {"notes", "-", ""},
            {"name", "-", "-"}};
        for (const auto &[column, cell, plain] : rows)
            QTest::addRow("%s %s", column, cell) << column << cell << plain;
    }

    void cellsAsTheBooksWriteThem()
    {
        QFETCH(QString, column);
        QFETCH(QString, cell);
        QFETCH(QString, plain);
        QCOMPARE(*plainCell(column, cell), plain);
    }

    void hitDiceThatBecameADateAreNamed()
    {
        for (const char *date : {"01-Jan", "2-Feb-27", "Jan-01", "2027-01-02", "1/2/2027", "01.02.2027",
                                 "02. Jan", "46389", "02/08/27", "01/02", "2027-01-01 00:00:00"})
            VERIFY_REFUSED(plainCell("hd", date), "looks like a date");
    }

    void aBestiaryKeepsWhatItUnderstandsAndNamesTheRest()
    {
        const Reading reading = read(
            "Monster,Number,AC,MV,HD,Atk,Dam,HD#,Special\nMould,1d4,9,0,1/"
            "6,0,1d6,0.2,-\nGrue,1,2,12,6+3,2,1d6,6,Dark\nImp,1,low,6,1,1,1,1,-\ngrue,1,2,12,6,2,1d6,6,-\n",
            SheetKind::Bestiary);
        const std::vector<Creature> creatures = creaturesOf(reading.entries);
        QCOMPARE(creatures.size(), 2U);
        QCOMPARE(creatures[0].routine.at(0).damage.most(), 0);
        QCOMPARE(creatures[1].hitDice, (HitDice{6, 3}));
        QCOMPARE(creatures[1].routinesARound, 2);
        QCOMPARE(creatures[1].notes, "Dark");
        VERIFY_CONTAINS(reading.faults.at(0).message, "Row 4, column “AC”");
        VERIFY_CONTAINS(reading.faults.at(1).message, "Row 5, column “Monster”");
        VERIFY_CONTAINS(reading.notices.join(u' '), "“Number”, “HD#”");
    }

    void aGuessFromTheFiguresIsNeverSilent()
    {
        const Reading reading = read("name,count,ac,move\nOrcs,5,13,120\nZombies,5,9,60\nOgres,5,14,90\n");
        QCOMPARE(reading.entries.at(1).recruit.unit.creature.armourClass, 10);
        QCOMPARE(reading.entries.at(1).recruit.unit.creature.move, listed(6));
        VERIFY_CONTAINS(reading.notices.join(u' '), "taken for ascending");
        VERIFY_CONTAINS(reading.notices.join(u' '), "taken for feet");
        QCOMPARE(read("name,count,Descending AC\nOrcs,5,13").entries.at(0).recruit.unit.creature.armourClass,
                 13);
    }

    void aSpreadsheetRunsNoCellThatIsExported()
    {
        const QStringList cells = {"=1+1", "+cmd", "@SUM(A1)",  "-2+3", "1-1",
                                   "1/2",  "'=1",  "'Ard Boyz", "-4",   "a \"b\",\nc"};
        const QByteArray csv = csvOf({cells});
        VERIFY_CONTAINS(QByteArray(csv).replace('"', ""),
                        "'=1+1,'+cmd,'@SUM(A1),'-2+3,'1-1,'1/2,''=1,'Ard Boyz,-4");
        QCOMPARE(parseSheet(csv, [](const QStringList &row) { return row.size() == 10; })->header.cells,
                 cells);
    }

    void whatIsExportedReadsBackTheSame()
    {
        for (const quint32 seed : {1U, 2U, 3U}) {
            Skirmish fight;
            QRandomGenerator random(seed);
            fight.add("Knights", 20, Skirmish::red, poseAt(1.125, 7),
                      {{"name", "=1+1"}, {"hd", "1-1"}, {"add_leader", "Lord"}, {"notes", "a;\nb"}});
            for (int i = 0; i < 150; ++i)
                std::ignore = fight.apply(randomAction(fight, random));

            const Reading reading = read(csvOf(rowsOf(Listing::Roster, fight.history())));
            QCOMPARE(reading.faults.empty() ? QString() : reading.faults.front().message, QString());
            QCOMPARE(reading.entries.size(), fight.battle().units().size());
            auto entry = reading.entries.begin();
            for (const auto &[id, unit] : fight.battle().units()) {
                const Unit back = offTheTable(entry->recruit.unit);
                Unit original = offTheTable(*unit);
                original.portrait = {};
                QVERIFY2(back == original, unitsToJson({&back, &original}));
                QCOMPARE(entry->recruit.unit.pose, unit->pose);
                QCOMPARE((entry++)->side, fight.battle().side(unit->side)->name);
            }
            for (const Listing listing : {Listing::Losses, Listing::Log}) {
                const std::vector<QStringList> rows = rowsOf(listing, fight.history());
                const Result<Sheet> sheet =
                    parseSheet(csvOf(rows), [&](const QStringList &row) { return row == rows.front(); });
                QVERIFY(std::ranges::equal(sheet->rows, rows | std::views::drop(1), {}, &Sheet::Row::cells));
            }
        }
    }
};

SANDTABLE_TEST(SheetsTest)
#include "tst_sheets.moc"
