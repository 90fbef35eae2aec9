#include "core/history/counter_actions.h"
#include "core/storage/campaign_file.h"
#include "core/storage/campaign_json.h"
#include "core/storage/files.h"
#include "core/storage/uvtt.h"
#include "core/storage/zip_archive.h"
#include "tests/support/skirmish.h"
#include "tests/support/test_main.h"

#include <QTemporaryDir>

using namespace sandtable;
using namespace sandtable::test;

namespace {

constexpr auto dungeon = R"({"format": "0.3", "image": "",
    "resolution": {"map_origin": {"x": 46, "y": 41}, "map_size": {"x": 10, "y": 12}, "pixels_per_grid": 128},
    "line_of_sight": [[{"x": 47, "y": 42}, {"x": 51, "y": 42}], [{"x": 51, "y": 42}, {"x": 51, "y": 45}],
                      [{"x": 1, "y": 1}, {"x": 5, "y": 1}]],
    "objects_line_of_sight": [[{"x": 43, "y": 47}, {"x": 59, "y": 47}]],
    "portals": [{"bounds": [{"x": 51, "y": 45}, {"x": 51, "y": 46}], "closed": false}]})";

MapPlan picture()
{
    return {makePicture("a map", "png"), 7200, {7200, 4800}};
}

Status lay(Skirmish &fight, const MapPlan &plan, const Inputs &inputs)
{
    Form form(inputs);
    const Action action = layMap(form, plan, fight.battle());
    return form.finish() ? fight.apply(action) : form.finish();
}

} // namespace

class MapsTest : public QObject
{
    Q_OBJECT

private slots:
    void wallsAndDoorsAreTakenFromTheOrigin()
    {
        const Result<MapPlan> plan = parseUniversalVtt(dungeon);
        VERIFY_OK(plan);
        QCOMPARE(plan->size, QSizeF(10, 12));
        QCOMPARE(plan->terrain.size(), 3U);
        QVERIFY(plan->terrain[0].points == pathOf({{1, 1}, {5, 1}, {5, 4}}));
        QVERIFY(plan->terrain[1].points == pathOf({{-3, 6}, {13, 6}}));
        QVERIFY(plan->terrain[2].kind == Terrain::Gate && plan->terrain[2].open);
        QVERIFY(!plan->terrain[0].secret);
    }

    void aSquareIsWhatTheDmSaysItIs()
    {
        Skirmish fight;
        VERIFY_OK(lay(fight, *parseUniversalVtt(dungeon), {{"square", "15 ft"}, {"adopt", "no"}}));
        QCOMPARE(fight.battle().setup().table(), QRectF(0, 0, 5, 6));
        QCOMPARE(fight.battle().setup().gridSquare, inches(0.5));
        QVERIFY(fight.battle().terrain().begin()->second->points.back() == positionAt({2.5, 2}));

        VERIFY_OK(lay(fight, *parseUniversalVtt(dungeon), {}));
        QCOMPARE(fight.battle().setup().table(), QRectF(0, 0, 10, 12));
        QCOMPARE(fight.battle().scale().text(), "1″ = 5 ft · round 10 s · figures 1:1");
        QCOMPARE(fight.battle().terrain().size(), 3U);
    }

    void aBadPlanIsRefusedWithItsCause()
    {
        const auto with = [](const char *before, const char *after) {
            return parseUniversalVtt(QByteArray(dungeon).replace(before, after));
        };
        VERIFY_OK(parseUniversalVtt("\xef\xbb\xbf" + QByteArray(dungeon)));
        QVERIFY(isUniversalVtt("\xef\xbb\xbf\r\n" + QByteArray(dungeon)));
        VERIFY_REFUSED(parseUniversalVtt(QByteArray(dungeon).left(90)), "at byte");
        VERIFY_REFUSED(with("map_size", "size"), "not a Universal VTT map");
        VERIFY_REFUSED(with(R"("y": 12)", R"("y": 0)"), "is empty");
        VERIFY_REFUSED(with(R"("x": 47)", R"("x": "47")"), "“line_of_sight” does not have numbers");
        VERIFY_REFUSED(parseUniversalVtt(R"({"resolution": {"map_size": {"x": 4, "y": 4}}})"),
                       "neither a picture nor any wall");
    }

    void aGridOfFractionalPixelsDoesNotDrift()
    {
        constexpr double cell = 69.4;
        for (const bool typed : {true, false}) {
            Skirmish fight;
            VERIFY_OK(lay(fight, picture(), {}));
            const auto onTable = [&](QPointF pixel) {
                const Backdrop &backdrop = fight.battle().setup().backdrop;
                return backdrop.corner.point() + pixel * backdrop.width.units() / backdrop.pixelsAcross;
            };
            const QPointF first = typed ? QPointF() : QPointF(20, 31);
            Form form(typed ? Inputs{{"cell_pixels", "69,4"}} : Inputs{{"cells", "10"}});
            VERIFY_OK(fight.apply(
                typed ? resizeBackdrop(form, fight.battle())
                      : scaleBackdropByGrid(form, fight.battle(),
                                            {onTable(first), onTable(first + QPointF(10, 7) * cell)})));
            const QPointF far = onTable(first + QPointF(100, 60) * cell);
            VERIFY_NEAR(norm(far - far.toPoint()), 0, 1e-4);
            VERIFY_NEAR(far.x() - onTable(first).x(), 100, 1e-4);
        }
    }

    void aPictureOfHexesIsFittedByTheirCentres()
    {
        for (const char *shape : {"hex-columns", "hex-rows"}) {
            Skirmish fight;
            VERIFY_OK(lay(fight, picture(), {}));
            const QLineF line(QPointF(7, 9),
                              QPointF(7, 9) + heading(degrees(shape[4] == 'c' ? 180 : 90)) * 6);
            Form form({{"grid_shape", shape}, {"cells", "4"}});
            VERIFY_OK(fight.apply(scaleBackdropByGrid(form, fight.battle(), line)));
            const Setup &setup = fight.battle().setup();
            for (const QPointF end : {line.p1(), line.p2()}) {
                const QPointF now = setup.backdrop.corner.point() + end * 4 / 6;
                VERIFY_NEAR(norm(setup.cells().centreOf(setup.cells().cellAt(now)) - now), 0, 1e-4);
            }
        }
    }

    void aKnownDistanceSetsTheSizeAndLeavesCountersOnTheTable()
    {
        Skirmish fight;
        fight.add("Orcs", 20, Skirmish::red, poseAt(40, 5));
        VERIFY_OK(lay(fight, picture(), {}));
        Form form(Inputs{{"distance", "50 yd"}});
        VERIFY_OK(fight.apply(scaleBackdropByDistance(form, fight.battle(), {{1, 1}, {7, 9}})));
        QCOMPARE(fight.battle().setup().backdrop.width, inches(24));
        QCOMPARE(fight.battle().setup().width, inches(41));
    }

    void eachPictureIsSavedOnceEvenIfOnlyUndoNeedsIt()
    {
        Skirmish fight;
        const UnitIds orcs = {fight.add("Orcs", 20, Skirmish::red, poseAt(4, 5)),
                              fight.add("Orcs", 20, Skirmish::red, poseAt(6, 5))};
        VERIFY_OK(fight.apply(setPortrait(orcs, makePicture("a face", "png"))));
        VERIFY_OK(lay(fight, picture(), {}));
        VERIFY_OK(fight.apply(removeBackdrop()));
        const QTemporaryDir folder;
        const QString path = folder.filePath("war.sandtable");
        VERIFY_OK(saveCampaign(fight.campaign(), path));
        QCOMPARE(unzipped(*readFile(path, 1 << 20), "pictures/", 1 << 20)->size(), 2U);

        History history = loadCampaign(path)->history();
        history.undo();
        QCOMPARE(history.battle().setup().backdrop.picture.bytes, "a map");
        QCOMPARE(history.battle().unit(orcs[1])->portrait.bytes, "a face");
        QCOMPARE(unitsFromJson(unitsToJson(history.battle().onTable())).at(1).portrait.bytes, "a face");
        VERIFY_REFUSED(campaignFromJson(campaignToJson(fight.campaign())), "picture is in the file");
    }
};

SANDTABLE_TEST(MapsTest)
#include "tst_maps.moc"
