#include "core/history/crowding.h"
#include "core/storage/files.h"
#include "core/storage/importing.h"
#include "tests/support/skirmish.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace sandtable;
using namespace sandtable::test;

namespace {

constexpr auto clean = "name,side,count,hd,ac,thac0,move,damage,x,y,hidden\n"
                       "Berserkers,The March,8,1,7,19,12,1d8,10.5,12,no\n"
                       "Trolls,Die Höllenhorde,12,6+6,4,,12,1d4+4/1d4+4/2d6,10.5,11,yes\n";

struct Import
{
    explicit Import(const QByteArray &bytes)
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("roster.csv");
        if (writeFile(path, bytes))
            campaign =
                newCampaign({}, [&](Edit &edit) { return importRoster(edit, path, library(), notices); });
    }

    const Battle &battle() const { return campaign->history().battle(); }
    Units units() const { return battle().onTable(); }

    QStringList notices;
    Result<Campaign> campaign = Error{"The roster could not be written"};
};

} // namespace

class RosterTest : public QObject
{
    Q_OBJECT

private slots:
    void theBestiarySuppliesWhatARowLeavesOut()
    {
        const Import import(clean);
        VERIFY_OK(import.campaign);
        const Units units = import.units();
        QCOMPARE(units[0]->pose, poseAt(10.5, 12));
        QCOMPARE(units[1]->pose, poseAt(10.5, 11, 180));
        QCOMPARE(units[1]->total(), hitDie * 88);
        QCOMPARE(units[1]->creature.regeneration, hitPoints(3));
        QCOMPARE(units[1]->creature.size, men(2.2));
        QVERIFY(units[1]->hidden);
        QCOMPARE(import.battle().side(units[1]->side)->name, "Die Höllenhorde");
        QVERIFY(import.notices.isEmpty());
    }

    void aThac0InTheRosterIsTheWholeFigure()
    {
        const Import import(clean);
        Form form;
        const Situation situation{import.battle(), library(), {import.units().front()}};
        QCOMPARE(valueOf(*import.campaign->history().rulebook().procedure("melee")->prepare(situation, form),
                         "Needs"),
                 "15");
    }

    void filesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray text = clean;
        const auto with = [&](const char *before, const char *after) {
            return QByteArray(text).replace(before, after);
        };
        QTest::newRow("byte-order mark") << "\xEF\xBB\xBF" + text;
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringConverter::Utf16, QStringConverter::Flag::WriteBom)(QString(text)));
        QTest::newRow("Windows-1252") << QString(text).toLatin1();
        QTest::newRow("the old books") << with("1d4+4/1d4+4/2d6", "5-8/5-8/2-12")
                                              .replace(",12,1d8", ",120' (40'),1-8")
                                              .replace("6+6,4,,", "6+6** (33hp),4 [15],-,");
        QTest::newRow("ascending armour class") << with(",7,19", ",12,19").replace(",4,,", ",15,,");
        QTest::newRow("fenced, with an exponent") << "```csv\n" + with("10.5", "1.05E+01") + "```\n";
        QTest::newRow("CRLF") << with("\n", "\r\n");
        QTest::newRow("tabs") << with(",", "\t");
        QTest::newRow("semicolons and decimal commas") << "sep=;\n" + with(",", ";").replace("10.5", "10,5");
        QTest::newRow("title and empty rows") << "Order of battle,,\n\n" + with("\n", "\n,,,\n\n");
        QTest::newRow("headings") << with("name,side,count,hd,ac",
                                          " Name , SIDE ,Figures,Hit Dice,Armor Class");
        QTest::newRow("quotes and inch marks") << with(",12,1d8", R"(,"12""","1D8")").replace("yes", "TRUE");
        QTest::newRow("trailing separators") << with("\n", ",,\n");
        QTest::newRow("total") << text + "Grand total:,,20\n";
    }

    void filesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, bytes);
        const Import import(bytes);
        VERIFY_OK(import.campaign);
        QVERIFY(std::ranges::equal(import.units(), Import(clean).units(),
                                   [](const Unit *a, const Unit *b) { return *a == *b; }));
    }

    void aFaultIsNamedByRowAndColumn_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("date") << QByteArray("name,count,HD\r\n\r\nRats,9,01-Feb")
                              << "Row 3, column “HD”. “01-Feb” looks like a date";
        QTest::newRow("no count") << QByteArray("name,count\nOrcs,")
                                  << "Row 2, column “count”. The cell is empty";
        QTest::newRow("zero") << QByteArray("name,count\nOrcs,0") << "0 is not between 1 and";
        QTest::newRow("half a place") << QByteArray("name,count,x,y\nOrcs,5,3,") << "both x and y";
        QTest::newRow("emblem") << QByteArray("name,count,emblem\nOrcs,5,teapot") << "“teapot” is not one of";
        QTest::newRow("stray separator") << QByteArray("name,count\nOrcs, black,5") << "Row 2 has more cells";
        QTest::newRow("open quote") << QByteArray("name,count\nOrcs,5\n\"Elves,5\nOgres,5")
                                    << "Row 3 opens a quotation mark";
        QTest::newRow("twice") << QByteArray("name,count,ac,AC\nOrcs,5,6,7") << "two columns for “ac”";
        QTest::newRow("spaced digits") << QByteArray("name,count,hd\nOrcs,5,1 1") << "“1 1” is not hit dice";
        QTest::newRow("three decimals") << QByteArray("name,count\nOrcs,12.000") << "thousands or a decimal";
        QTest::newRow("no header") << QByteArray("Orcs,5") << "No row has the headings";
        QTest::newRow("too wide") << "name,count\nOrcs,5" + QByteArray(300, ',') + "x"
                                  << "more than 256 columns";
        QTest::newRow("too long") << "name,count\n" + QByteArray("a,1\n").repeated(60'000)
                                  << "more than 50000 rows";
        QTest::newRow("no rows") << QByteArray("name,count") << "no rows";
        QTest::newRow("not text") << QByteArray("PK\3\4\0\0name,count", 16) << "CSV UTF-8";
        QTest::newRow("too many") << QByteArray("name,count,copies\nOrcs,5,50000\nOrcs,5,1")
                                  << "at most 50000 counters";
    }

    void aFaultIsNamedByRowAndColumn()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const Import import(bytes);
        VERIFY_REFUSED(import.campaign, cause);
        VERIFY_REFUSED(import.campaign, "roster.csv");
    }

    void anUnknownCreatureIsAnOrdinaryManWithANotice()
    {
        const Import import("name,count,mood\nTurnip guard,10,glum\n");
        QCOMPARE(import.units().front()->creature.calling, Calling::ManAtArms);
        VERIFY_CONTAINS(import.notices.join(u' '), "“Turnip guard” is not in the bestiary");
        VERIFY_CONTAINS(import.notices.join(u' '), "“mood”");
    }

    void sidesAreDrawnUpFacingEachOther()
    {
        const Import import("name,count,side,copies\nSpearmen,100,A,700\nOrc,100,B,3\nGoblins,100,C,40\n");
        QCOMPARE(import.units().size(), 743U);
        const Length middle = import.battle().setup().depth / 2;
        for (const Unit *unit : import.units()) {
            QCOMPARE(unit->pose.facing, degrees(unit->pose.at.y > middle ? 0 : 180));
            QCOMPARE(import.campaign->history().rulebook().load(import.battle(), *unit).men, men(100));
        }
    }

    void anOverfullRowIsMarkedAndKept()
    {
        const Import import("name,count\nOrcs,\"1,200\"\n");
        QCOMPARE(import.units().front()->count, 1200);
        QCOMPARE(crowdedUnits(import.battle(), import.campaign->history().rulebook()).size(), 1U);
    }

    void whatIsAssumedIsSaid()
    {
        const Import import("name,count,side,hd\nWizard,1,Tower,12\nOrcs,5,,\n");
        QVERIFY(!import.units().front()->creature.thac0);
        VERIFY_CONTAINS(import.notices.join(u' '), "its THAC0 follows from them");
        VERIFY_CONTAINS(import.notices.join(u' '), "“Orcs” has no side");
        VERIFY_REFUSED(Import("name,count,x,y\n" + QByteArray("Orcs,1,5,5\n").repeated(1001)).campaign,
                       "on one spot");
    }

    void aRostersOwnSidesReplaceThoseThatANewBattleStartsWith()
    {
        Campaign campaign = *newCampaign({});
        const Sheet sheet{{1, {"name", "count", "side"}},
                          {{2, {"Orcs", "12", "Raiders"}}, {3, {"Pikemen", "9", "Barony"}}}};
        const Battle &battle = campaign.history().battle();
        VERIFY_OK(campaign.history().apply(addRoster(
            readRows(sheet, {"name", "count", "side"}, SheetKind::Roster, battle, library()).entries)));
        QCOMPARE(battle.sides().size(), 2U);
        QCOMPARE(battle.sides().begin()->second->name, "Raiders");
    }

    void aNewNameTakesTheEmblemThatItSuggests()
    {
        const Import import(
            "name,count,hd\nOrc crossbowmen,5,1\nRoyal Halberdiers,5,1\nTrolls of the Fen,2,6\nZzyzx,1,2\n");
        VERIFY_OK(import.campaign);
        QStringList emblems;
        for (const Unit *unit : import.units())
            emblems << unit->creature.emblem;
        QCOMPARE(
            emblems,
            QStringList({"crossbow", "halberd", library().creature("Troll")->emblem, ordinaryMan().emblem}));
    }

    void aSideIsTheSameHoweverItsAccentsAreEncoded()
    {
        const Import import("name,count,side\nOrcs,5,H\u00f6hle\nOrcs,5,HO\u0308HLE\n");
        VERIFY_OK(import.campaign);
        QCOMPARE(import.units()[0]->side, import.units()[1]->side);
    }

    void aNameWithNoHitDiceIsTakenForItsLastWord()
    {
        const Import import("name,count\nThe Baron's\u00a0Pikemen,40\nDragon slayers,5\n");
        VERIFY_OK(import.campaign);
        QCOMPARE(import.units()[0]->name, "The Baron's Pikemen");
        QVERIFY(import.units()[0]->creature.routine == library().creature("Pikemen")->routine);
        QCOMPARE(import.units()[1]->creature.hitDice, ordinaryMan().hitDice);
        QCOMPARE(import.notices.filter("taken for").size(), 2);
    }

    void germanAndFrenchSheetsReadAsEnglishOnes()
    {
        const Import english(clean);
        for (const char *headings :
             {"Name;Partei;Anzahl;TW;Rüstungsklasse;ETW0;Bewegung;Schaden;x;y;Verborgen",
              "Unité;Camp;Effectif;Dés de vie;CA;TAC0;Déplacement;Degats;x;y;Caché"}) {
            const Import import(
                QByteArray(headings)
                + "\nBerserkers;The March;8;1;7;19;12;1W8;10,5;12;nein"
                  "\nTrolls;Die Höllenhorde;12;6+6;4;;12;1W4+4/1w4+4/2d6;10,5;11;oui\nSumme;;20\n");
            VERIFY_OK(import.campaign);
            QCOMPARE(import.units().size(), 2U);
            QVERIFY(*import.units()[0] == *english.units()[0] && *import.units()[1] == *english.units()[1]);
        }
        const Import both("Name,Nom,Count,Camp,Side\nOrcs,Orques,10,Riverside,Red\n");
        VERIFY_OK(both.campaign);
        QCOMPARE(both.units()[0]->name, "Orcs");
        QCOMPARE(both.battle().side(both.units()[0]->side)->name, "Red");
    }
};

SANDTABLE_TEST(RosterTest)
#include "tst_roster.moc"
