#include "core/history/battle_actions.h"
#include "core/history/crowding.h"
#include "tests/support/skirmish.h"

using namespace sandtable;
using namespace sandtable::test;

class ScaleTest : public QObject
{
    Q_OBJECT

private slots:
    void publishedTable_data()
    {
        QTest::addColumn<QString>("ground");
        QTest::addColumn<int>("ratio");
        QTest::addColumn<bool>("indoors");
        QTest::addColumn<double>("round");
        QTest::addColumn<double>("fireball");
        QTest::addColumn<double>("fireballFeet");
        QTest::addColumn<double>("range");
        QTest::addColumn<int>("normal");
        QTest::addColumn<int>("most");
        QTest::newRow("10 yd") << "10 yd" << 20 << false << 60.0 << 4.0 << 120.0 << 12.0 << 100 << 250;
        QTest::newRow("10 yd, 1:1") << "10yd" << 1 << false << 60.0 << 4.0 / 3 << 40.0 << 12.0 << 100 << 250;
        QTest::newRow("10 ft") << "10 ft" << 1 << true << 20.0 << 4.0 << 40.0 << 12.0 << 11 << 27;
        QTest::newRow("5 ft") << "5'" << 1 << true << 10.0 << 8.0 << 40.0 << 24.0 << 2 << 6;
        QTest::newRow("25 yd") << "25 Yards" << 50 << false << 150.0 << 4.0 << 300.0 << 4.8 << 625 << 1562;
        QTest::newRow("50 yd") << "50 yd" << 100 << false << 300.0 << 4.0 << 600.0 << 2.4 << 2500 << 6250;
    }

    void publishedTable()
    {
        QFETCH(QString, ground);
        QFETCH(int, ratio);
        QFETCH(bool, indoors);
        QFETCH(double, fireball);
        QFETCH(double, fireballFeet);
        const Scale scale{*parseGround(ground), ratio, indoors};
        QTEST(scale.round().units(), "round");
        VERIFY_NEAR(scale.areaOnTable(listed(4)).units(), fireball, 1e-6);
        VERIFY_NEAR(scale.onGround(scale.areaOnTable(listed(4))).distance / feet(1), fireballFeet, 1e-4);
        QTEST(scale.rangeOnTable(listed(12)).units(), "range");
        QTEST(scale.stackLimits().normal, "normal");
        QTEST(scale.stackLimits().most, "most");
    }

    void aTableOfFiveByTenFeetIs600By1200Yards()
    {
        QCOMPARE(Scale().onGround(inches(60)).text(), "600 yd");
        QCOMPARE(Scale().onGround(inches(120)).text(), "1200 yd");
    }

    void anAreaIsNeverSmallerThanItsRealSize()
    {
        const Scale scale{*parseGround("5 ft"), 20};
        QCOMPARE(scale.areaOnTable(listed(4)), inches(8));
        VERIFY_CONTAINS(scale.areaReason(), "never smaller");
        QCOMPARE((Scale{.figureRatio = 10}).areaOnTable(listed(3)), inches(3));
        QCOMPARE((Scale{.figureRatio = 9}).areaOnTable(listed(3)), inches(1));
    }

    void theDmCanRaiseRangesAndUnlinkTheRound()
    {
        const Scale scale{.ground = *parseGround("10 ft"),
                          .unlinkedRound = seconds(60),
                          .outdoorRangeInch = *parseGround("20 yd")};
        QCOMPARE(scale.rangeOnTable(listed(12)), inches(72));
        QCOMPARE(scale.text(), "1″ = 10 ft · round 60 s (unlinked) · figures 1:20");
    }

    void castingTimesFollowTheRoundUnlessFixed()
    {
        Scale scale{*parseGround("5 ft")};
        QCOMPARE(scale.castingDelay(3), 0);
        QCOMPARE(scale.castingDelay(10), 0);
        QCOMPARE(scale.castingDelay(11), 1);
        scale.fixedCastingTimes = true;
        QCOMPARE(scale.castingDelay(0), 0);
        QCOMPARE(scale.castingDelay(3), 1);
        QCOMPARE(scale.castingDelay(10), 5);
    }

    void tenGoblinsOrSixTrollsLineAnInch()
    {
        QCOMPARE(Scale().frontage(inches(1), library().creature("Goblins")->size, false), 10);
        QCOMPARE(Scale().frontage(inches(1), library().creature("Trolls")->size, false), 6);
        QCOMPARE(Scale().frontage(inches(1), men(1), true), 16);
        QCOMPARE(Scale{*parseGround("5 ft")}.frontage(inches(1), men(25), false), 1);
    }

    void aScaleNeedsItsUnit()
    {
        VERIFY_REFUSED(parseGround("10"), "with its unit");
        VERIFY_REFUSED(parseGround("0 yd"), "between 1 ft and 1 mile");
        QCOMPARE(parseGround("9.144 metres")->distance, yards(10));
    }

    void keepingTheGroundThereAndBackMovesNothing()
    {
        Skirmish fight;
        const UnitId orcs = fight.add("Orcs", 20, Skirmish::red, poseAt(10.001, 7.333, 15));
        VERIFY_OK(fight.move({orcs}, 13.777, 9.119));
        VERIFY_OK(fight.resolve("cast", {}, {{"spell", "Wall of ice"}, {"path", "1.111,2.223 5.557,3.001"}}));
        const Battle before = fight.battle();
        for (const char *ground : {"5 ft", "7 m", "25 yd", "33.3 yd", "97 m"}) {
            const Scale other{*parseGround(ground)};
            VERIFY_OK(fight.apply(rescale(other, Keep::Ground)));
            VERIFY_NEAR(other.onGround(fight[orcs].pose.at.x).distance / yards(1), 137.77, 1e-3);
            VERIFY_OK(fight.apply(rescale(before.scale(), Keep::Ground)));
            QVERIFY2(fight.battle() == before, ground);
        }
    }

    void aRescaleMarksCrowdsAndRemovesNobody()
    {
        Skirmish fight;
        const UnitId spears = fight.add("Spearmen", 60, Skirmish::blue, poseAt(10, 10));
        fight.add("Trolls", 12, Skirmish::blue, poseAt(10, 10));
        VERIFY_OK(fight.resolve("wounds", {spears}, {{"amount", "7"}}));
        VERIFY_OK(fight.apply(rescale({*parseGround("10 ft")}, Keep::Table)));
        QCOMPARE(fight[spears].pose, poseAt(10, 10));
        QCOMPARE(crowdedUnits(fight.battle(), fight.rules()).size(), 2U);

        VERIFY_OK(fight.apply(spreadCrowded(fight.rules())));
        int heads = 0;
        HitPoints damage;
        for (const Unit *unit : fight.battle().onTable()) {
            heads += unit->heads();
            damage += unit->damage;
            QCOMPARE(fight.rules().load(fight.battle(), *unit).state, Load::State::Normal);
        }
        QCOMPARE(heads, 72);
        QCOMPARE(damage, hitDie * 7);
    }
};

SANDTABLE_TEST(ScaleTest)
#include "tst_scale.moc"
