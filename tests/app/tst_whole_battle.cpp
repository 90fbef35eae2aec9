#include "tests/support/seat.h"
#include "widgets/theme.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTemporaryDir>

using namespace sandtable;
using namespace sandtable::test;

class WholeBattleTest : public QObject
{
    Q_OBJECT

private slots:
    void fromTheWelcomeScreenToASavedAndReopenedBattle()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("march.sandtable");
        auto dm = std::make_unique<Seat>();
        dm->openExample();
        QCOMPARE(dm->battle().setup().name, "The Defence of the March");

        // The berserkers go into the trolls, and square up.
        dm->drag(dm->placeOf("Berserkers"), dm->placeOf("Trolls") + QPointF(0.15, 0.8));
        QCOMPARE(dm->unit("Berserkers").pose, poseAt(24, 17.5));
        VERIFY_CONTAINS(dm->log(), "moved 3″ (30 yd), into contact with Trolls");

        // They fight, with the dice of the worked example.
        VERIFY_CONTAINS(dm->find("working")->accessibleDescription(), "Needs 15");
        Seat::fill(dm->find("typedRoll"), "13");
        QCOMPARE(dm->find<QLabel>("prompt")->text(), "Next: 1d20 for Trolls, Claw");
        Seat::fill(dm->find("typedRoll"), "6 2 5");
        QCOMPARE(dm->unit("Trolls").damage, hitDie * 4);
        QVERIFY(dm->unit("Berserkers").destroyed());

        // The party's wizard drops a fireball on the orcs.
        dm->click(dm->placeOf("The Party"));
        dm->clickItem("Templates", "Fireball");
        dm->moveTo({28.5, 14.7});
        dm->click({28.5, 14.7});
        VERIFY_CONTAINS(dm->find("working")->accessibleDescription(), "Orcs 50 HD · destroyed");
        Seat::click(dm->find("roll"));
        QVERIFY(dm->unit("Orcs").destroyed());
        QCOMPARE(dm->unit("The Party").leaders.at(1).powers.front().uses, 1);

        // A counter turns over, and shows its pale band.
        const QPointF onTheBand = dm->placeOf("Ogres") + QPointF(-0.3, 0.12);
        dm->click(dm->placeOf("Ogres"));
        QVERIFY(dm->colourAt(onTheBand).lightness() < 130);
        Seat::key(Qt::Key_F);
        QVERIFY(dm->game().view().counter(dm->unit("Ogres").id)->look.reduced);
        QVERIFY(dm->colourAt(onTheBand).lightness() > 200);

        // The levy has no room for sixty spears.
        const Battle beforeRefusal = dm->battle();
        dm->doubleClick(dm->placeOf("Spears"));
        dm->drag(dm->placeOf("Spears"), dm->placeOf("Levy"));
        QCOMPARE(dm->find<QLabel>("toast")->text(),
                 "Too crowded: 260 men, and a square inch holds at most 250.");
        QVERIFY(dm->battle() == beforeRefusal);

        // The scale changes, after a preview, and is changed back by undo.
        Seat::click(dm->find("scale"));
        Seat::fill(dm->find("ground"), "25 yd", Qt::Key_Tab);
        QCOMPARE(dm->find<QLabel>("after")->text(), "150 s");
        Seat::key(Qt::Key_Return);
        QVERIFY(!Seat::dialog());
        VERIFY_CONTAINS(dm->find<QPushButton>("scale")->text(), "1″ = 25 yd · round 150 s");

        Seat::key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(dm->battle() == beforeRefusal);

        dm->whenAsked(
            [&](QDialog &saveAs) { Seat::fill(saveAs.findChild<QLineEdit *>("fileNameEdit"), path); });
        Seat::key(Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY(!dm->window().isWindowModified());
        const QString log = dm->log();
        QVERIFY(dm->window().close());

        // A new run finds it among the recent files, with its log and its undone step.
        dm.reset();
        dm = std::make_unique<Seat>();
        Seat::click(dm->find("recent"));
        QVERIFY(dm->battle() == beforeRefusal);
        QCOMPARE(dm->log(), log);
        Seat::key(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(dm->battle().scale().ground.distance, yards(25));
    }
};

SANDTABLE_TEST(WholeBattleTest)
#include "tst_whole_battle.moc"
