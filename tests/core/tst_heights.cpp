#include "core/history/counter_actions.h"
#include "core/history/movement.h"
#include "core/history/terrain_actions.h"
#include "tests/support/skirmish.h"
#include "tests/support/test_main.h"

using namespace sandtable;
using namespace sandtable::test;

namespace {

/// Orcs below a wall, with bowmen on it.
struct Castle : Skirmish
{
    MoveCost crossing(double x) const
    {
        return costOf({{orcs}, {(*this)[orcs].pose.at, positionAt({x, 18})}}, battle(), rules());
    }

    FeatureId wall = draw(Terrain::Wall, {{0, 20}, {30, 20}});
    UnitId guards = add("Longbowmen", 20, blue, poseAt(10, 20, 180), {{"height", "wall"}});
    UnitId orcs = add("Orcs", 20, red, poseAt(10, 21));
};

} // namespace

class HeightsTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyCountersAtOneLevelShareTheRoom()
    {
        Skirmish fight;
        const UnitId levy = fight.add("Militia", 200, Skirmish::blue, poseAt(5, 5));
        const UnitId fliers = fight.add("Militia", 100, Skirmish::blue, poseAt(9, 5), {{"height", "flying"}});
        VERIFY_OK(fight.move({fliers}, 5, 5));
        QCOMPARE(fight.battle().stackOf(fight[levy]).size(), 1U);
        QCOMPARE(fight.rules().load(fight.battle(), fight[fliers]).men, men(100));
        VERIFY_REFUSED(fight.apply(setLevel({fliers}, Level::Ground)), "Too crowded");
    }

    void aFlierCrossesAnythingSwoopsAndIsOutOfReach()
    {
        Castle castle;
        VERIFY_OK(castle.apply(setLevel({castle.orcs}, Level::Flying)));
        QCOMPARE(castle.crossing(10).barredBy, "");
        const UnitId spears = castle.add("Spearmen", 20, Skirmish::blue, poseAt(10, 22));
        QCOMPARE(castle.prepare("melee", {spears})->warnings,
                 QStringList("Spearmen: cannot reach a flying target."));
        const Preparation swoop = *castle.prepare("melee", {castle.orcs}, {{"target", "Spearmen"}});
        QCOMPARE(swoop.warnings, QStringList());
        QCOMPARE(valueOf(swoop, "Higher ground"), "−1");
        QCOMPARE(swoop.sections.size(), 2U);
    }

    void aTemplateStrikesTheGroundOrTheAir()
    {
        for (const auto &[height, ground, air] :
             {std::tuple("ground", true, false), {"air", false, true}, {"both", true, true}}) {
            Castle castle;
            const UnitId fliers =
                castle.add("Orcs", 20, Skirmish::red, poseAt(10, 21), {{"height", "flying"}});
            VERIFY_OK(castle.resolve(
                "cast", {}, {{"spell", "Fireball"}, {"x", "10"}, {"y", "20.5"}, {"height", height}}));
            QCOMPARE(castle[castle.orcs].destroyed(), ground);
            QCOMPARE(castle[castle.guards].destroyed(), ground);
            QCOMPARE(castle[fliers].destroyed(), air);
        }
    }

    void thoseOnAWallAreCoveredHigherAndFreeToWalkIt()
    {
        Castle castle;
        const Preparation storm = *castle.prepare("melee", {castle.orcs});
        VERIFY_CONTAINS(storm.warnings.join(u' '), "needs ladders");
        QCOMPARE(valueOf(storm, "Behind walls"), "+4");
        QCOMPARE(valueOf(*castle.prepare("missiles", {castle.guards}), "Higher ground"), "−1");
        VERIFY_OK(castle.move({castle.guards}, 15, 20));
        VERIFY_CONTAINS(castle.log(), "moved 5″ (50 yd).");
        QVERIFY(castle[castle.guards].level == Level::Wall);
        VERIFY_OK(castle.move({castle.guards}, 15, 18));
        QVERIFY(castle[castle.guards].level == Level::Ground);
    }

    void aGateTakesThePlaceOfTheWallAndOpens()
    {
        Castle castle;
        const FeatureId gate = castle.draw(Terrain::Gate, {{9.4, 20.2}, {10.6, 19.9}});
        QCOMPARE(castle.battle().terrain().size(), 3U);
        QVERIFY(castle.battle().feature(gate)->points == pathOf({{9.4, 20}, {10.6, 20}}));
        QCOMPARE(castle.crossing(10).barredBy, "Gate");
        VERIFY_OK(castle.apply(swingGate(gate)));
        QCOMPARE(castle.crossing(10).barredBy, "");
        QCOMPARE(castle.crossing(14).barredBy, "Wall");
    }

    void blowsWearDownOneStretchUntilItIsBreached()
    {
        Castle castle;
        VERIFY_OK(castle.resolve("batter", {castle.orcs}, {{"damage", "28"}}));
        VERIFY_CONTAINS(castle.log(), "2 of 30 structure points left");
        QCOMPARE(castle.told(), "Orcs: battering, but it holds.");
        QCOMPARE(castle.crossing(10).barredBy, "Wall");

        VERIFY_NEAR(chanceOf(castle.prepare("batter", {castle.orcs})->sections.front(), "breach"), 2.0 / 3,
                    1e-9);
        VERIFY_OK(castle.resolve("batter", {castle.orcs}, {}, {2}));
        VERIFY_CONTAINS(castle.log(), "breached");
        QCOMPARE(castle.battle().terrain().size(), 3U);
        QCOMPARE(castle.crossing(10).barredBy, "");
        QCOMPARE(castle.crossing(14).barredBy, "Wall");
        QVERIFY(castle[castle.guards].level == Level::Ground);
    }

    void aCounterComesDownWhenItsWallIsTakenAway()
    {
        Castle castle;
        for (const Action &action : {removeFeature(castle.wall), generateBattlefield(Country::Bare, 1)}) {
            VERIFY_OK(castle.apply(action));
            QVERIFY(castle[castle.guards].level == Level::Ground);
            castle.history().undo();
        }
    }
};

SANDTABLE_TEST(HeightsTest)
#include "tst_heights.moc"
