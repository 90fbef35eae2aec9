#include "core/history/battle_actions.h"
#include "core/history/counter_actions.h"
#include "core/history/fog_actions.h"
#include "core/history/terrain_actions.h"
#include "tests/support/skirmish.h"
#include "tests/support/test_main.h"

#include <QRandomGenerator>

using namespace sandtable;
using namespace sandtable::test;

namespace {

struct Lookout : Skirmish
{
    const Fog &fog() const { return battle().setup().fog; }
    void look(Length range = inches(60)) { VERIFY_OK(apply(revealWhatIsSeen(blue, range))); }

    UnitId scouts = add("Longbowmen", 10, blue, poseAt(10, 20));
};

} // namespace

class FogTest : public QObject
{
    Q_OBJECT

private slots:
    void aBrushAndAShapeClearJustWhatTheyCover()
    {
        Lookout field;
        VERIFY_OK(field.apply(paintAllFog(Fogging::Cover)));
        VERIFY_OK(field.apply(paintFog({{10, 10}, {20, 10}}, inches(2), Fogging::Reveal)));
        VERIFY_OK(field.apply(paintFog({{30, 20}, {40, 20}, {30, 30}}, {}, Fogging::Reveal)));
        for (const QPointF clear : {QPointF(15, 10.8), QPointF(9.2, 10), QPointF(32, 22)})
            QVERIFY(!field.fog().covers(clear));
        for (const QPointF dark :
             {QPointF(15, 11.2), QPointF(21.2, 10), QPointF(36, 26), QPointF(0, 0), QPointF(48, 36)})
            QVERIFY(field.fog().covers(dark));
        QVERIFY(field.fog().coversAll({1, 12, 20, 20}));
        QVERIFY(!field.fog().coversAll({1, 10.5, 20, 20}));
        VERIFY_OK(field.apply(paintAllFog(Fogging::Reveal)));
        QVERIFY(!field.fog().isOn());
    }

    void packingLosesNothingAndSofteningUncoversNothing()
    {
        QRandomGenerator random(2);
        const QRectF table(0, 0, 20.3, 11);
        Raster raster = unpacked({}, table);
        for (int i = 0; i < 40; ++i) {
            raster.stroke(
                {{random.bounded(22.0), random.bounded(12.0)}, {random.bounded(22.0), random.bounded(12.0)}},
                random.bounded(3.0), i % 2 == 0 ? fogged : 0);
            QVERIFY(unpacked(packed(raster), table) == raster);
            QVERIFY(std::ranges::equal(raster.values(), softened(raster).values(), std::less_equal()));
        }
    }

    void fogKeepsItsGroundAndCoversWhatIsAdded()
    {
        Lookout field;
        VERIFY_OK(field.apply(paintFog({{10, 10}}, inches(4), Fogging::Cover)));
        const Battle before = field.battle();
        VERIFY_OK(field.apply(rescale({*parseGround("5 yd")}, Keep::Ground)));
        QVERIFY(field.fog().covers({23, 20}) && !field.fog().covers({25, 20}));
        VERIFY_OK(field.apply(rescale({}, Keep::Ground)));
        QVERIFY(field.fog() == before.setup().fog);
        VERIFY_OK(field.apply(changeTable({{"width", "60"}})));
        QVERIFY(field.fog().covers({55, 20}) && !field.fog().covers({47, 20}));
    }

    void sightStopsAtAWallOrShutDoorEvenFromCloseBy()
    {
        Lookout field;
        field.draw(Terrain::Wall, {{10.55, 0}, {10.55, 36}});
        const FeatureId door = field.draw(Terrain::Gate, {{10.55, 19.5}, {10.55, 20.5}});
        field.look();
        QVERIFY(!field.fog().covers({2, 3}));
        QVERIFY(field.fog().coversAll({11, 0, 37, 36}));
        VERIFY_OK(field.apply(swingGate(door)));
        field.look();
        QVERIFY(!field.fog().covers({30, 20}));
        QVERIFY(field.fog().covers({12, 30}));
    }

    void noRaySlipsThroughAThinSlantingWall()
    {
        QRandomGenerator random(3);
        for (int i = 0; i < 12; ++i) {
            Lookout field;
            const QPointF across = heading(degrees(random.bounded(360.0)));
            const QPointF foot = QPointF(10, 20) + across * 2;
            Feature wall = makeFeature(Terrain::Wall);
            wall.width = inches(0.02);
            wall.points =
                pathOf({foot - rotated(across, degrees(90)) * 99, foot + rotated(across, degrees(90)) * 99});
            VERIFY_OK(field.apply(putFeature(wall)));
            field.look();
            for (int j = 0; j < 3000; ++j) {
                const QPointF point(random.bounded(48.0), random.bounded(36.0));
                QVERIFY(QPointF::dotProduct(point - foot, across) < 0.45 || field.fog().covers(point));
            }
        }
    }

    void woodsAndHillsHideWhatIsBehindThemButNotFromAbove()
    {
        for (const Terrain kind : {Terrain::Woods, Terrain::Hill}) {
            Lookout field;
            field.draw(kind, {{15, 10}, {21, 10}, {21, 30}, {15, 30}});
            field.look();
            QVERIFY(!field.fog().covers({15.7, 20}));
            QVERIFY(field.fog().covers({25, 20}));
            VERIFY_OK(field.apply(setLevel({field.scouts}, Level::Flying)));
            field.look(inches(20));
            QVERIFY(!field.fog().covers({25, 20}));
            QVERIFY(field.fog().covers({31, 20}));
        }
    }

    void aHiddenCounterLightsNothing()
    {
        Lookout field;
        field.add("Wolves", 5, Skirmish::blue, poseAt(40, 5), {{"hidden", "yes"}});
        field.look(inches(5));
        QVERIFY(field.fog().covers({40, 5}));
        VERIFY_REFUSED(field.apply(revealWhatIsSeen(Skirmish::red, inches(5))), "no counter");
    }

    void aCounterJustBehindAWallIsNotSeenButOneBeforeItIs()
    {
        for (const double wall : {15.0, 15.04, 15.09}) {
            Lookout field;
            field.draw(Terrain::Wall, {{wall, 0}, {wall, 36}});
            field.look();
            QVERIFY(field.fog().hides({wall + 0.1, 20}));
            QVERIFY(!field.fog().hides({wall - 0.3, 20}));
        }
    }

    void whatIsHigherIsSeenOverAWallUnlessItReachesTheRoof()
    {
        for (const bool tall : {false, true}) {
            Lookout field;
            field.draw(Terrain::Hill, {{25, 10}, {35, 10}, {35, 30}, {25, 30}});
            Feature wall = *field.battle().feature(field.draw(Terrain::Wall, {{10.55, 0}, {10.55, 36}}));
            wall.tall = tall;
            VERIFY_OK(field.apply(putFeature(wall)));
            field.add("Orcs", 5, Skirmish::red, poseAt(20, 25), {{"height", "flying"}});
            field.look();
            QVERIFY(field.fog().covers({20, 20}));
            QCOMPARE(field.fog().hides({27, 20}), tall);
            QCOMPARE(field.fog().hides({20, 25}), tall);
            QCOMPARE(field.prepare("missiles", {field.scouts})
                         ->warnings.join(u' ')
                         .contains("no line of sight (Wall)"),
                     tall);
        }
    }

    void thoseInABuildingSeeOutOfIt()
    {
        Lookout field;
        field.draw(Terrain::Building, {{10, 20}});
        field.look();
        QVERIFY(!field.fog().covers({30, 20}));
    }
};

SANDTABLE_TEST(FogTest)
#include "tst_fog.moc"
