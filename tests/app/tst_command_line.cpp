#include "core/storage/files.h"
#include "tests/support/program.h"
#include "tests/support/test_main.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace sandtable;
using namespace sandtable::test;

namespace {

QJsonDocument json(const QString &arguments)
{
    return QJsonDocument::fromJson(runProgram(arguments + " --json")->toUtf8());
}

} // namespace

class CommandLineTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QVERIFY(QDir::setCurrent(m_folder.path()));
        VERIFY_OK(writeFile("roster.csv",
                            "name,side,count,hd,ac,thac0,move,damage,x,y,hidden\n"
                            "Berserkers,The March,8,1,7,19,12,1d8,10,12,no\n"
                            "Trolls,The Horde,12,6+6,4,,12,1d4+4/1d4+4/2d6,10,11,no\n"
                            "Goblins,The Horde,20,,,,,,14,11,\n"));
        VERIFY_OK(runProgram("new war.sandtable --roster roster.csv"));
    }

    void infoListsTheUnits()
    {
        const QJsonValue units = json("info war.sandtable")["battles"][0]["units"];
        QCOMPARE(units[1]["name"], "Trolls");
        QCOMPARE(units[1]["side"], "The Horde");
        QCOMPARE(units[1]["count"], 12);
        QCOMPARE(units[1]["ac"], 4);
        QCOMPARE(units[1]["hit_dice_total"], 88);
        QCOMPARE(units[2]["hit_dice_total"], 16);
        VERIFY_CONTAINS(*runProgram("info war.sandtable"), "12 figures · AC 4 · 88 of 88 HD");
    }

    void scaleAndHits()
    {
        QCOMPARE(json("scale --ground 5ft --ratio 1 --indoors --area 4 --range 12").object(),
                 (QJsonObject{{"round_seconds", 10},
                              {"area_table_inches", 8},
                              {"range_table_inches", 24},
                              {"stack_normal", 2},
                              {"stack_max", 6}}));
        QCOMPARE(json("hits --attackers 18 --need 15 --roll 13")["hits"], 6);
        QCOMPARE(json("hits --attackers 8")["table"][12][14], 3);
        QCOMPARE(json("hits --attackers 1000000")["table"][9][10], 500'000);
    }

    void resolveRunsAProcedureAndSavesOnlyWhenAsked()
    {
        VERIFY_CONTAINS(*runProgram("resolve war.sandtable"), "melee: Melee");
        const QString fight = "resolve war.sandtable melee unit=berserkers target=Trolls";
        VERIFY_CONTAINS(*runProgram(fight + " --dice 13,6,2,5 --save after.sandtable"), "Trolls: 4 HD lost");
        QCOMPARE(json("info after.sandtable")["battles"][0]["units"][1]["hit_dice_left"], 84);
        QCOMPARE(json("info war.sandtable")["battles"][0]["units"][1]["hit_dice_left"], 88);
        QCOMPARE(json(fight + " --seed 7")["rolls"], json(fight + " --seed 7")["rolls"]);
        QVERIFY(json(fight + " --seed 7")["rolls"] != json(fight + " --seed 8")["rolls"]);
    }

    void renderDrawsBothSides()
    {
        VERIFY_OK(runProgram("render war.sandtable war.png --size 640x360"));
        const QImage picture("war.png");
        QCOMPARE(picture.size(), QSize(640, 360));
        std::map<QString, int> pixels;
        for (int y = 0; y < picture.height(); y += 2) {
            for (int x = 0; x < picture.width(); x += 2)
                ++pixels[picture.pixelColor(x, y).name()];
        }
        QVERIFY(pixels["#2d5f9a"] > 500 && pixels["#a23b2a"] > 1000);
    }

    void everyCommandHasHelp()
    {
        for (const QString command : {"new", "info", "scale", "hits", "resolve", "render"}) {
            VERIFY_CONTAINS(*runProgram(command + " --help"), "Usage: sandtable " + command);
            VERIFY_CONTAINS(*runProgram("--help"), command);
        }
    }

    void anErrorNamesItsCauseAndLeavesNothing_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("new war.sandtable") << "--force";
        QTest::newRow("new out --roster none.csv") << "none.csv: No such file";
        QTest::newRow("new out --rules chess") << "no rulebook “chess”";
        QTest::newRow("new out --ground 10") << "with its unit";
        QTest::newRow("info roster.csv") << "not a Sandtable campaign";
        QTest::newRow("info") << "FILE is missing";
        QTest::newRow("scale --ratio 0") << "not a ratio";
        QTest::newRow("hits --attackers 1000001") << "not between 1 and 1000000";
        QTest::newRow("hits --attackers 8 --need 15") << "both --need and --roll";
        QTest::newRow("hits --atackers 8") << "atackers";
        QTest::newRow("resolve war.sandtable melee --save out") << "unit=NAME";
        QTest::newRow("resolve war.sandtable melee unit=Elves --save out") << "no counter “Elves”";
        QTest::newRow("resolve war.sandtable melee unit=Trolls chrage=yes --save out") << "no input “chrage”";
        QTest::newRow("resolve war.sandtable melee unit=Berserkers --dice 13 --save out")
            << "1d20 for Trolls, Claw";
        QTest::newRow("render war.sandtable out.png --size 99999x5") << "--size";
        QTest::newRow("render war.sandtable out/x.png") << "Cannot write";
        QTest::newRow("resolve war.sandtable cast spell=Fireball --save out") << "where to aim";
        QTest::newRow("conquer") << "neither a command nor a file";
    }

    void anErrorNamesItsCauseAndLeavesNothing()
    {
        QFETCH(QString, cause);
        VERIFY_REFUSED(runProgram(QTest::currentDataTag()), cause);
        QCOMPARE(QDir().entryList({"out*"}), QStringList());
    }

private:
    QTemporaryDir m_folder;
};

SANDTABLE_TEST(CommandLineTest)
#include "tst_command_line.moc"
