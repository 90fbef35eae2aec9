#include "core/analysis/commander/duel.h"
#include "core/analysis/forecast.h"
#include "core/model/reserves.h"
#include "tests/support/armies.h"
#include "tests/support/program.h"
#include "tests/support/test_main.h"

#include <QJsonDocument>

using namespace sandtable;
using namespace sandtable::test;

class ForecastTest : public QObject
{
    Q_OBJECT

private slots:
    void aMirroredBattleIsEvenWithinItsMargin_data()
    {
        QTest::addColumn<QString>("rules");
        for (const Rulebook *rulebook : allRulebooks())
            QTest::newRow(qPrintable(rulebook->id())) << rulebook->id();
    }

    void aMirroredBattleIsEvenWithinItsMargin()
    {
        QFETCH(const QString, rules);
        const int runs = std::max(150, qEnvironmentVariableIntValue("SANDTABLE_BATTLES"));
        const Forecast result = *forecast(mirroredBattle(rules, 4)->battle(), library(), {runs});
        const int blue = result.sides.at(Skirmish::blue).wins;
        qInfo("%d to %d, and %d undecided", blue, result.sides.at(Skirmish::red).wins, result.undecided);
        QCOMPARE(blue + result.sides.at(Skirmish::red).wins + result.undecided, runs);
        QVERIFY(result.undecided < runs / 2);
        VERIFY_NEAR(result.shareOf(blue + (result.undecided / 2)), 0.5, result.marginOf(runs / 2));
    }

    void itDependsOnItsSeedAloneAndChangesNothing()
    {
        const auto fight = mirroredBattle("d20", 4, 5);
        const Battle before = fight->battle();
        const Forecast alone = *forecast(fight->battle(), library(), {40, 7, 1});
        QVERIFY(fight->battle() == before);
        QVERIFY(alone == *forecast(before, library(), {40, 7, 3}));
        QVERIFY(alone != *forecast(before, library(), {40, 8, 1}));
        // Or else it would tell the DM what the battle's own dice are about to do.
        VERIFY_OK(fight->apply([](Edit &edit) {
            edit.dice().reseed(99);
            return Status();
        }));
        QVERIFY(alone == *forecast(fight->battle(), library(), {40, 7, 1}));
    }

    void theStrongerSideIsFavouredAndItsUnitsSurvive()
    {
        Skirmish fight;
        const UnitId giants = fight.add("Fire giants", 10, Skirmish::blue, poseAt(20, 24));
        const UnitId peasants = fight.add("Peasants", 30, Skirmish::red, poseAt(20, 12));
        const Forecast result = *forecast(fight.battle(), library(), {50});
        QCOMPARE(std::tuple(result.sides.at(Skirmish::blue).wins, result.survivals.at(giants),
                            result.survivals.at(peasants)),
                 std::tuple(50, 50, 0));
        QCOMPARE(result.sides.at(Skirmish::red).headsLost, 50 * 30);
        QVERIFY(result.marginOf(50) > 0.02 && result.percentile(result.lengths, 90) <= 3);
    }

    void aDuelIsOfJustThoseTwoAsTheyAre()
    {
        const auto fight = mirroredBattle("d20", 3);
        const UnitIds ids = idsOf(fight->battle().onTable());
        VERIFY_OK(fight->edit(ids[0], {{"count", "5"}}));
        const Battle duel = *duelOf(fight->battle(), ids[0], ids[1]);
        QCOMPARE(std::pair(duel.units().size(), gapBetween(*duel.unit(ids[0]), *duel.unit(ids[1]))),
                 std::pair(std::size_t{2}, Length()));
        QCOMPARE(forecast(duel, library(), {30})->sides.at(duel.unit(ids[1])->side).wins, 30);
    }

    void itStopsWhenAskedAndKeepsWhatItHad()
    {
        int seen = 0;
        const Forecast result = *forecast(
            mirroredBattle("d20", 2)->battle(), library(), {100'000}, [&](int) { return seen == 0; },
            [&](const Forecast &soFar) { seen = soFar.runs; });
        QVERIFY(seen > 0 && result.runs >= seen && result.runs < 100'000);
    }

    void withNothingToDecideItSaysSo()
    {
        Skirmish fight;
        fight.add("Orcs", 10, Skirmish::red, poseAt(20, 12));
        VERIFY_REFUSED(forecast(fight.battle(), library(), {}), "decided");
    }

    void theCommandLineForecastsABattleOrADuel()
    {
        const Result<QString> output = runProgram(QString("forecast %1 --runs 10 --json").arg(examplePath));
        VERIFY_OK(output);
        const QJsonDocument json = QJsonDocument::fromJson(output->toUtf8());
        VERIFY_NEAR(json["sides"][0]["wins"].toDouble() + json["sides"][1]["wins"].toDouble()
                        + json["undecided"].toDouble(),
                    1, 1e-9);
        VERIFY_CONTAINS(
            *runProgram(QString("forecast %1 --runs 20 --duel Berserkers,Trolls").arg(examplePath)),
            "Trolls wins");
        VERIFY_REFUSED(runProgram(QString("forecast %1 --duel Trolls").arg(examplePath)), "two units");
    }

    void armiesOfOneKindAndOfThreeSidesComeToAnEnd()
    {
        Skirmish fight(setupFor("army-tactics"));
        fight.add("Orcs", 1000, Skirmish::blue, poseAt(10, 10));
        fight.add("Orcs", 1000, Skirmish::red, poseAt(20, 10));
        QVERIFY(forecast(fight.battle(), library(), {60})->undecided < 30);
        SideId third;
        VERIFY_OK(fight.apply([&](Edit &edit) {
            third = edit.put(makeSide("Green", 2));
            return Status();
        }));
        fight.add("Ogres", 2000, third, poseAt(30, 10));
        QVERIFY(forecast(fight.battle(), library(), {20})->sides.at(third).wins >= 18);
    }

    void aReserveThatWaitsForTheWordJoinsIn()
    {
        Skirmish fight;
        fight.add("Fire giants", 10, Skirmish::blue, poseAt(20, 24));
        fight.add("Peasants", 30, Skirmish::red, poseAt(20, 12));
        VERIFY_OK(fight.apply(
            holdInReserve({fight.add("Peasants", 30, Skirmish::red, poseAt(22, 12))}, std::nullopt)));
        QCOMPARE(forecast(fight.battle(), library(), {10})->sides.at(Skirmish::blue).wins, 10);
    }

    void aConditionLastsAsLongInADuelAsInTheBattle()
    {
        Skirmish fight;
        const UnitId first = fight.add("Ogres", 5, Skirmish::blue, poseAt(20, 24));
        const UnitId second = fight.add("Ogres", 5, Skirmish::red, poseAt(20, 12));
        for (int round = 1; round < 12; ++round)
            VERIFY_OK(fight.resolve("next-round", {}));
        VERIFY_OK(fight.resolve("condition", {first}, {{"condition", "held"}, {"lasts", "1"}}));
        QCOMPARE(duelOf(fight.battle(), first, second)->unit(first)->conditions.at(0).lastRound, 1);
    }
};

SANDTABLE_TEST(ForecastTest)
#include "tst_forecast.moc"
