#include "core/model/reserves.h"
#include "tests/support/seat.h"
#include "widgets/theme.h"
#include "widgets/tools/drop_tool.h"
#include "widgets/tools/ruler_tool.h"

#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QMimeData>

using namespace sandtable;
using namespace sandtable::test;

class MapGesturesTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_dm = std::make_unique<Seat>();
        m_dm->openExample();
    }

    void cleanup() { m_dm.reset(); }

    void zoomKeepsThePointUnderTheCursorAndPanFollowsIt()
    {
        const QPoint pixel = m_dm->map().mapFromScene(m_dm->placeOf("Knights"));
        const double before = m_dm->map().pixelsPerInch();
        m_dm->wheel(m_dm->placeOf("Knights"), 3);
        QVERIFY(m_dm->map().pixelsPerInch() > 1.5 * before);
        QVERIFY((m_dm->map().mapFromScene(m_dm->placeOf("Knights")) - pixel).manhattanLength() <= 2);

        m_dm->press(m_dm->placeOf("Knights"), Qt::RightButton);
        m_dm->moveTo(m_dm->map().tableAt(pixel - QPoint(200, 100)));
        m_dm->release(m_dm->placeOf("Knights"), Qt::RightButton);
        QVERIFY(
            (m_dm->map().mapFromScene(m_dm->placeOf("Knights")) - pixel + QPoint(200, 100)).manhattanLength()
            <= 4);
        Seat::key(Qt::Key_0);
        QCOMPARE(m_dm->map().pixelsPerInch(), before);
        QVERIFY(!m_dm->game().isModified());
    }

    void aDragGoesByItsWaypointsAndEscapeCancelsIt()
    {
        const QPointF start = m_dm->placeOf("Berserkers");
        m_dm->press(start);
        m_dm->moveTo(start + QPointF(2, 0));
        Seat::key(Qt::Key_Escape);
        m_dm->release(start + QPointF(2, 0));
        QVERIFY(!m_dm->game().isModified());

        m_dm->press(start);
        m_dm->moveTo(start + QPointF(2, 0));
        Seat::key(Qt::Key_Space);
        Seat::key(Qt::Key_Delete);
        m_dm->moveTo(start + QPointF(2, -2));
        m_dm->release(start + QPointF(2, -2));
        VERIFY_NEAR(m_dm->unit("Berserkers").latest.moved.units(), 4.0, 0.06);
        QCOMPARE(m_dm->unit("Berserkers").latest.trail.size(), 3U);
        QCOMPARE(m_dm->game().history().done(), 1U);
    }

    void anOverfullStackIsRefusedWhileDragging()
    {
        const QPointF edge = m_dm->placeOf("Levy") + QPointF(0.5, 0);
        m_dm->doubleClick(m_dm->placeOf("Spears"));
        m_dm->press(m_dm->placeOf("Spears"));
        m_dm->moveTo(m_dm->placeOf("Levy"));
        QCOMPARE(m_dm->colourAt(edge), theme::danger);
    }

    void lastRoundsTrailCanBeShown()
    {
        m_dm->drag(m_dm->placeOf("Berserkers"), {28, 18});
        Seat::click(m_dm->find("nextRound"));
        const QColor bare = m_dm->colourAt({24, 20.5});
        Seat::key(Qt::Key_L);
        QVERIFY(m_dm->colourAt({24, 20.5}) != bare);
        QCOMPARE(m_dm->colourAt({24, 20.5}).name(), "#2d5f9a");
    }

    void aStackMovesAsOneUntilItIsFannedOut()
    {
        m_dm->drag(m_dm->placeOf("The Party"), {29, 20});
        QCOMPARE(m_dm->unit("Guard").pose, m_dm->unit("The Party").pose);
        QCOMPARE(m_dm->game().rulebook().load(m_dm->battle(), m_dm->unit("Guard")).text(), "31 of 100 men");

        m_dm->doubleClick(m_dm->placeOf("The Party"));
        m_dm->drag(m_dm->placeOf("The Party") + QPointF(0.6, -1.6), {27, 19});
        QCOMPARE(m_dm->game().selection(), UnitIds{m_dm->unit("Guard").id});
        QVERIFY(norm(m_dm->placeOf("Guard") - QPointF(27, 19)) < 0.05);
        QVERIFY(norm(m_dm->placeOf("The Party") - QPointF(29, 20)) < 0.05);
    }

    void aFormationAdvancesAndMeetsTheEnemyLine()
    {
        m_dm->drag({21, 20}, {21.1, 17.6});
        QCOMPARE(m_dm->game().selection().size(), 3U);
        for (const Unit *spears : m_dm->game().selectedUnits())
            QCOMPARE(spears->pose.at.y, inches(17.5));
        QCOMPARE(m_dm->unit("Spears").pose, poseAt(20, 17.5));
    }

    void aRubberBandSelectsAndKeysFormTurnAndNudge()
    {
        m_dm->drag({27, 13.6}, {31.8, 16});
        QCOMPARE(namesOf(m_dm->game().selectedUnits()), "Orcs, Orcs 2, Archers");
        Seat::key(Qt::Key_2);
        Seat::key(Qt::Key_Q);
        const Pose before = m_dm->unit("Archers").pose;
        QCOMPARE(before.facing, degrees(180));
        QCOMPARE(before.at.x, m_dm->unit("Orcs").pose.at.x);
        Seat::key(Qt::Key_Left);
        QCOMPARE(m_dm->unit("Archers").pose.at.x, before.at.x - inches(0.1));
    }

    void theHandleTurnsACounter()
    {
        const QPointF centre = m_dm->placeOf("Berserkers");
        m_dm->click(centre);
        m_dm->drag(centre - QPointF(0, 0.5 + (20 / m_dm->map().pixelsPerInch())), centre + QPointF(2, 0.1));
        QCOMPARE(m_dm->unit("Berserkers").pose, poseAt(24, 20.5, 90));
    }

    void copyPasteSplitMergeAndDelete()
    {
        const std::size_t before = m_dm->battle().units().size();
        m_dm->click(m_dm->placeOf("Ogres"));
        Seat::key(Qt::Key_C, Qt::ControlModifier);
        m_dm->moveTo({27, 18});
        Seat::key(Qt::Key_V, Qt::ControlModifier);
        const Unit copy = *m_dm->game().selectedUnits().front();
        QVERIFY(copy.id != m_dm->unit("Ogres").id);
        QCOMPARE(copy.leaders.front().name, "Giant chief");
        QVERIFY(norm(copy.pose.at.point() - QPointF(27, 18)) < 0.05);

        Seat::key(Qt::Key_S);
        Seat::fill(Seat::dialog()->findChild<QWidget *>("figures"), "3");

        QCOMPARE(m_dm->game().selectedUnits().front()->count, 3);
        m_dm->click(copy.pose.at.point());
        Seat::key(Qt::Key_J);
        QCOMPARE(m_dm->game().selectedUnits().front()->heads(), 11);
        Seat::key(Qt::Key_Delete);
        QCOMPARE(m_dm->battle().units().size(), before);
    }

    void theRulerMeasuresBetweenCentres()
    {
        Seat::key(Qt::Key_M);
        m_dm->drag(m_dm->placeOf("Berserkers") + QPointF(0.1, 0.1), m_dm->placeOf("Trolls"));
        QCOMPARE(dynamic_cast<RulerTool *>(m_dm->map().tool())->reading(), "4″ · 40 yd");
        QVERIFY(!m_dm->game().isModified());
    }

    void creaturesAndWeaponsAreDroppedOnTheMap()
    {
        const auto drop = [&](const Cargo &cargo, QPointF at) {
            const std::unique_ptr<QMimeData> contents(cargo.pack());
            m_dm->drop(*contents, at);
        };
        drop({"Zombies", 20, m_dm->unit("Orcs").side}, {27, 18});
        QCOMPARE(m_dm->unit("Zombies").count, 20);
        drop({.weapon = "Sling"}, {27, 18});
        QCOMPARE(m_dm->unit("Zombies").creature.missile.value_or(Weapon()).name, "Sling");
        drop({"Ogres", 30, m_dm->unit("Levy").side}, m_dm->placeOf("Levy"));
        VERIFY_CONTAINS(m_dm->find<QLabel>("toast")->text(), "Too crowded");
    }

    void aRightClickOnAnEnemyOffersTheAttacks()
    {
        m_dm->click(m_dm->placeOf("Longbows"));
        m_dm->click(m_dm->placeOf("Trolls"), {}, Qt::RightButton);
        auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        QCOMPARE(menu->actions().at(1)->text(), "Missiles: Trolls");
        Seat::click(menu, menu->actionGeometry(menu->actions().at(1)).center());
        Seat::click(m_dm->find("roll"));
        VERIFY_CONTAINS(m_dm->log(), "Missiles: Longbows at Trolls");
        QCOMPARE(m_dm->unit("Longbows").ammunition, 22);
    }

    void aWallIsTracedDraggedAndEnded()
    {
        m_dm->clickItem("Templates", "Wall of ice");
        m_dm->click({26, 18});
        m_dm->moveTo({28, 18});
        m_dm->click({28, 18});
        m_dm->moveTo({29, 19});
        m_dm->doubleClick({29, 19});
        Seat::click(m_dm->find("roll"));
        QCOMPARE(m_dm->battle().areas().begin()->second->path.size(), 3U);

        m_dm->click({27, 18});
        m_dm->drag({27, 18}, {27, 17});
        VERIFY_NEAR(m_dm->battle().areas().begin()->second->path.front().y.units(), 17.0, 0.05);
        Seat::key(Qt::Key_Delete);
        QVERIFY(m_dm->battle().areas().empty());
    }

    void aTemplateListsWhoIsStruckAsItIsTurned()
    {
        m_dm->click(m_dm->placeOf("The Party"));
        m_dm->clickItem("Templates", "Lightning bolt");
        m_dm->drag({25.5, 16.5}, {25.5, 15});
        VERIFY_CONTAINS(m_dm->find("working")->accessibleDescription(), "Ogres");
        Seat::key(Qt::Key_Q, Qt::ShiftModifier);
        const QString struck = m_dm->find("working")->accessibleDescription();
        QVERIFY2(struck.contains("Trolls") && struck.contains("Goblins") && !struck.contains("Ogres"),
                 qPrintable(struck));
        Seat::fill(m_dm->find("struck#13"), "2");
        Seat::click(m_dm->find("roll"));
        QCOMPARE(m_dm->unit("Trolls").damage, hitDie * 8);
    }

    void movingADelayedTemplateKeepsItsTime()
    {
        m_dm->clickItem("Templates", "Delayed fireball");
        m_dm->doubleClick({27, 18});
        m_dm->click({27, 18});
        m_dm->drag({27, 18}, {29, 15});
        QCOMPARE(m_dm->battle().areas().begin()->second->strikesInRound, 3);
        Seat::key(Qt::Key_Z, Qt::ControlModifier);
        Seat::key(Qt::Key_Y, Qt::ControlModifier);
        Seat::click(m_dm->find("nextRound"));
        QVERIFY(!m_dm->unit("Orcs").destroyed());
        Seat::click(m_dm->find("nextRound"));
        QVERIFY(m_dm->unit("Orcs").destroyed());
    }

    void losingTheSelectionUnderTheButtonEndsTheGesture()
    {
        m_dm->press(m_dm->placeOf("Knights"));
        m_dm->game().select({});
        m_dm->moveTo({27, 18});
        m_dm->release({27, 18});
        QVERIFY(!m_dm->game().isModified());
    }

    void terrainIsDrawnReshapedAndRemoved()
    {
        const QPointF middle(28, 18);
        const std::size_t before = m_dm->battle().terrain().size();
        const QColor bare = m_dm->colourAt(middle + QPointF(0.3, 0.3));
        Seat::key(Qt::Key_R);
        m_dm->press(middle + heading({}));
        for (int degree = 20; degree < 360; degree += 20)
            m_dm->moveTo(middle + heading(degrees(degree)));
        m_dm->release(middle + heading({}));
        const Feature woods = *m_dm->battle().terrain().rbegin()->second;
        QCOMPARE(woods.kind, Terrain::Woods);
        QVERIFY(m_dm->colourAt(middle + QPointF(0.3, 0.3)).red() < bare.red() - 40);

        Seat::key(Qt::Key_Escape);
        m_dm->click(middle);
        m_dm->drag(woods.points.front().point(), {28, 16});
        VERIFY_NEAR(m_dm->battle().feature(woods.id)->points.front().y.units(), 16.0, 0.05);
        QCOMPARE(m_dm->battle().feature(woods.id)->points.back(), woods.points.back());
        Seat::key(Qt::Key_Delete);
        QCOMPARE(m_dm->battle().terrain().size(), before);
        QCOMPARE(m_dm->colourAt(middle + QPointF(0.3, 0.3)), bare);
    }

    void aGreatHostInHandIsSeenWhereItWillLand()
    {
        Campaign host = *newCampaign({.width = inches(90), .depth = inches(40)}, [](Edit &edit) {
            const SideId side = edit.put(makeSide("Red", 1));
            for (int i = 0; i < 120; ++i) {
                const auto [row, column] = std::div(i, 40);
                edit.put(Unit{.side = side,
                              .name = "Orcs",
                              .creature = *library().creature("Orc"),
                              .count = 5,
                              .pose = {positionAt({3.0 + (2 * column), 10.0 + (2 * row)}), {}}});
            }
            return Status();
        });
        m_dm->game().open(std::move(host));
        m_dm->map().look({5, 12}, 60);
        m_dm->map().setFocus();
        Seat::key(Qt::Key_A, Qt::ControlModifier);
        // Clear of the card's lettering.
        const auto isCard = [&](QPointF centre) {
            return m_dm->colourAt(centre + QPointF(0.36, 0))
                == QColor(m_dm->battle().sides().begin()->second->colour);
        };
        m_dm->press({5, 12});
        for (const QPointF shift : {QPointF(0, 1), QPointF(1, 1), QPointF(1, 0)}) {
            m_dm->moveTo(QPointF(5, 12) + shift);
            QVERIFY(isCard(QPointF(9, 10) + shift));
            QVERIFY(!isCard(QPointF(9, 10)));
        }
        // These were far out of view when they were picked up.
        m_dm->map().look({75, 12}, 60);
        QVERIFY(isCard({76, 10}));
        m_dm->map().look({75, 12}, 90);
        QVERIFY(isCard({76, 10}));
        QVERIFY(!isCard({75, 10}));
    }

    void aResultKeepsClearOfTheFight()
    {
        for (const double down : {-0.4, 0.4}) {
            const QPointF trolls = m_dm->placeOf("Trolls");
            m_dm->map().look(trolls + QPointF(0, down * m_dm->map().visibleArea().height()),
                             m_dm->map().pixelsPerInch());
            m_dm->click(trolls);
            m_dm->pick("procedure", "Wound or heal");
            Seat::click(m_dm->find("roll"));
            const QRect toast = m_dm->find("toast")->geometry();
            QCOMPARE(toast.center().y() > m_dm->map().height() / 2, down > 0);
        }
    }

    void anArmyThatArrivesIsBroughtIntoView()
    {
        m_dm->map().look({1, 1}, 200);
        QVERIFY(m_dm->game().run([](Edit &edit) {
            for (double x = 20; const auto &[id, side] : edit.battle().sides())
                edit.put(Unit{.side = id,
                              .name = "Late",
                              .creature = *library().creature("Orc"),
                              .count = 5,
                              .pose = poseAt(x += 2, 30)});
            return Status();
        }));
        QVERIFY(m_dm->map().visibleArea().contains(m_dm->placeOf("Late")));
    }

    void aReserveThatArrivesIsBroughtIntoView()
    {
        const UnitId trolls = m_dm->unit("Trolls").id;
        QVERIFY(m_dm->game().run(holdInReserve({trolls}, m_dm->battle().round() + 1)));
        m_dm->map().look({1, 1}, 200);
        Seat::click(m_dm->find("nextRound"));
        QVERIFY(m_dm->map().visibleArea().contains(m_dm->placeOf("Trolls")));
    }

    void theArrowsStopACounterAtTheEnemyAndLetItLeave()
    {
        m_dm->click(m_dm->placeOf("Berserkers"));
        Seat::key(Qt::Key_Up);
        for (int i = 0; i < 4; ++i)
            Seat::key(Qt::Key_Up, Qt::ShiftModifier);
        QCOMPARE(m_dm->placeOf("Berserkers"), m_dm->placeOf("Trolls") + QPointF(0, 1));
        Seat::key(Qt::Key_Down);
        VERIFY_NEAR(m_dm->placeOf("Berserkers").y() - m_dm->placeOf("Trolls").y(), 1.1, 0.001);
    }

private:
    std::unique_ptr<Seat> m_dm;
};

SANDTABLE_TEST(MapGesturesTest)
#include "tst_map_gestures.moc"
