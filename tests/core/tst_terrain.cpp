#include "core/history/battle_actions.h"
#include "core/history/movement.h"
#include "core/history/terrain_actions.h"
#include "core/model/survey.h"
#include "tests/support/skirmish.h"

#include <QRandomGenerator>

using namespace sandtable;
using namespace sandtable::test;

namespace {

/// Longbows and orcs seven inches apart, on a line across the table.
struct Meadow : Skirmish
{
    /// A patch whose sides are straight where that line crosses them.
    void lay(Terrain kind, double left, double right)
    {
        draw(kind, {{left, 10}, {right, 10}, {right, 30}, {left, 30}});
    }
    MoveCost costTo(double x) const
    {
        return costOf({{bows}, {(*this)[bows].pose.at, positionAt({x, 20})}}, battle(), rules());
    }
    Preparation shot(const Inputs &inputs = {}) const { return *prepare("missiles", {bows}, inputs); }

    UnitId bows = add("Longbowmen", 40, blue, poseAt(5, 20));
    UnitId orcs = add("Orcs", 50, red, poseAt(12, 20));
};

} // namespace

class TerrainTest : public QObject
{
    Q_OBJECT

private slots:
    void groundCostsMovementAlongTheWay()
    {
        Meadow field;
        const auto spent = [&](double x) { return 12 - field.costTo(x).left.value_or(Length()).units(); };
        field.lay(Terrain::Woods, 7, 9);
        VERIFY_NEAR(spent(6.5), 1.5, 1e-6);
        VERIFY_NEAR(spent(10), 5 + 2, 1e-6);
        field.lay(Terrain::Marsh, 10, 11);
        VERIFY_NEAR(spent(12), 7 + 2 + 2, 1e-6);
        VERIFY_OK(field.move({field.bows}, 10, 20));
        QCOMPARE(field.rules().moveLeft(field.battle(), field[field.bows]), inches(5));
        VERIFY_OK(field.edit(field.bows, {{"going", "open"}}));
        QCOMPARE(field.rules().moveLeft(field.battle(), field[field.bows]), inches(7));
    }

    void aMoveThatIsTooFarSaysWhy()
    {
        Meadow field;
        const auto why = [&](double x) { return whyTooFar(field.costTo(x), field.battle(), field.rules()); };
        QCOMPARE(why(17), "");
        QCOMPARE(why(18), "Longbowmen: a move of 12″");
        field.lay(Terrain::Woods, 7, 9);
        QCOMPARE(why(17), "Longbowmen: a move of 12″ · the ground adds 2″");
        VERIFY_OK(field.move({field.bows}, 10, 20));
        QCOMPARE(why(17), "Longbowmen: 5″ left of a move of 12″");
    }

    void onlyTheWayUpAHillCostsMore()
    {
        Meadow field;
        field.lay(Terrain::Hill, 6, 10);
        QCOMPARE(field.costTo(11).left, inches(12 - 6 - 2));
    }

    void aRiverBarsTheWayButForAFordOrABridge()
    {
        Meadow field;
        field.draw(Terrain::River, {{8, 0}, {8, 36}});
        QCOMPARE(field.costTo(10).barredBy, "River");
        VERIFY_OK(field.move({field.bows}, 10, 20));
        VERIFY_CONTAINS(field.log(), "the way is barred (River)");
        field.history().undo();
        field.draw(Terrain::Ford, {{7.9, 20}, {8.1, 20}});
        QCOMPARE(field.costTo(10).barredBy, "");
        VERIFY_NEAR(field.costTo(10).left.value_or(Length()).units(), 12 - 5 - (2 * 1.4), 1e-6);
        field.draw(Terrain::Road, {{0, 20}, {20, 20}});
        QCOMPARE(field.costTo(10).left, inches(7));
    }

    void coverAndHeightAreProposedAndCanBeOverruled()
    {
        Meadow field;
        field.lay(Terrain::Woods, 11.5, 14);
        field.lay(Terrain::Hill, 3, 7);
        QCOMPARE(valueOf(field.shot(), "Cover of woods"), "+2");
        QCOMPARE(valueOf(field.shot(), "Higher ground"), "−1");
        QCOMPARE(valueOf(field.shot({{"cover", "none"}, {"high_ground", "no"}}), "Needs"), "15");
        field.draw(Terrain::Wall, {{11.4, 15}, {11.4, 25}});
        QCOMPARE(valueOf(field.shot(), "Behind walls"), "+4");
        QCOMPARE(field.shot().warnings, QStringList());
    }

    void whatBlocksSight()
    {
        for (const Terrain kind : {Terrain::Woods, Terrain::Hill, Terrain::Wall, Terrain::Building}) {
            Meadow field;
            if (footprintOf(kind) == Footprint::Patch)
                field.lay(kind, 8, 10);
            else
                field.draw(kind, kind == Terrain::Wall ? Curve{{9, 15}, {9, 25}} : Curve{{9, 20}});
            VERIFY_CONTAINS(field.shot().warnings.join(u' '), "no line of sight (" + nameOf(kind));
            field.lay(Terrain::Hill, 3, 7);
            QCOMPARE(field.shot().warnings, QStringList());
        }
    }

    void aBuildingFollowsTheGroundScale()
    {
        Feature house = makeFeature(Terrain::Building);
        house.points = {{}};
        const auto length = [&](const char *ground) {
            return Landform(house, {*parseGround(ground)}).curve.at(1).x() * 2;
        };
        VERIFY_NEAR(length("10 yd"), 1.2, 1e-6);
        VERIFY_NEAR(length("5 ft"), 7.2, 1e-6);
    }

    void aSeedGivesTheSameFieldAndSpendsNoDice()
    {
        const auto shapes = [](int seed) {
            Skirmish fight;
            const DiceState dice = fight.battle().progress().dice;
            std::vector<Path> all;
            if (fight.apply(generateBattlefield(Country::RiverValley, seed))
                && fight.battle().progress().dice == dice) {
                for (const auto &[id, feature] : fight.battle().terrain())
                    all.push_back(feature->points);
            }
            return all;
        };
        QVERIFY(shapes(1).size() > 8);
        QVERIFY(shapes(1) == shapes(1));
        QVERIFY(shapes(1) != shapes(2));
    }

    void aSurveyAgreesWithTheGroundUnderEachPoint()
    {
        QRandomGenerator random(8);
        Skirmish fight;
        VERIFY_OK(fight.apply(generateBattlefield(Country::RiverValley, 3)));
        int agreed = 0;
        for (int i = 0; i < 1000; ++i) {
            const QPointF from{random.bounded(48.0), random.bounded(36.0)};
            const QPointF to{random.bounded(48.0), random.bounded(36.0)};
            const double share = random.bounded(0.999);
            const Stretch under = groundAt(fight.battle(), positionAt(from + (to - from) * share));
            const std::vector<Stretch> line = survey(fight.battle(), positionAt(from), positionAt(to));
            const Stretch &there = *std::ranges::lower_bound(line, line.back().to * share, {}, &Stretch::to);
            agreed += there.ground == under.ground && there.height == under.height ? 1 : 0;
        }
        // The round end of a line is surveyed as a square one.
        QVERIFY2(agreed >= 997, qPrintable(QString::number(agreed)));
    }
};

SANDTABLE_TEST(TerrainTest)
#include "tst_terrain.moc"
