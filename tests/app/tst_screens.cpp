#include "tests/support/screens.h"
#include "tests/support/seat.h"
#include "tests/support/test_main.h"
#include "widgets/theme.h"

#include <QDialog>
#include <QLabel>
#include <QScreen>

using namespace sandtable;
using namespace sandtable::test;

class ScreensTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        QSettings().clear();
        plugIn({laptop, beamer});
    }

    void theyGetTheOtherScreenAndTheDmKeepsTheKeys()
    {
        Seat dm;
        dm.openExample();
        Seat::key(Qt::Key_F5);
        PlayersWindow &players = dm.projector().window();
        QVERIFY(players.isVisible() && players.isFullScreen());
        QCOMPARE(players.geometry(), beamer.place);
        QCOMPARE(QApplication::activeWindow(), &dm.window());

        dm.openTab("Players");
        Seat::click(dm.find("full_screen"));
        QVERIFY(players.isVisible() && !players.isFullScreen() && beamer.place.contains(players.geometry()));
        dm.window().close();
        QVERIFY(!players.isVisible());
    }

    void withOneScreenItIsOnlyEverAWindow()
    {
        plugIn({laptop});
        QSettings().setValue("players/screen", QString("@") + beamer.name);
        Seat dm;
        dm.openExample();
        dm.openTab("Players");
        Seat::click(dm.find("project"));
        Seat::click(dm.find("full_screen"));
        QVERIFY(dm.projector().window().isVisible() && !dm.projector().window().isFullScreen());
        QVERIFY(laptop.place.contains(dm.projector().window().geometry()));
        VERIFY_CONTAINS(dm.find<QLabel>("toast")->text(), "would cover your own window");
    }

    void unpluggedItHidesAndPluggedInItIsAsItWas()
    {
        for (const bool fullScreen : {true, false}) {
            Seat dm;
            dm.openExample();
            Seat::key(Qt::Key_F5);
            dm.projector().screens().setOptics({.fullScreen = fullScreen, .quarterTurns = 2});
            Seat::key(Qt::Key_Z);
            const QImage picture = dm.playersPicture();
            const QRect place = dm.projector().window().geometry();

            plugIn({laptop});
            QVERIFY(!dm.projector().window().isVisible());
            QCOMPARE(dm.find<QLabel>("projectorStatus")->text(), "Their screen is unplugged");
            dm.drag(dm.placeOf("Knights"), {30, 21});
            plugIn({laptop, beamer});
            QVERIFY(dm.projector().window().isVisible());
            QCOMPARE(dm.projector().window().geometry(), place);
            QVERIFY(dm.playersPicture() == picture);
        }
    }

    void theDmsWindowIsNeverLeftOnTheProjector()
    {
        Seat dm;
        dm.openExample();
        Seat::key(Qt::Key_F5);
        plugIn({beamer});
        QVERIFY(dm.window().isMinimized());
        QVERIFY(dm.projector().window().isVisible());
        plugIn({laptop, beamer});
        QVERIFY(!dm.window().isMinimized());
        QCOMPARE(dm.window().screen()->name(), laptop.name);

        // As a desktop does when it makes the projector its main screen.
        dm.window().move(beamer.place.topLeft() + QPoint(5, 5));
        dm.window().resize(900, 500);
        Seat::settle();
        QCOMPARE(dm.window().screen()->name(), laptop.name);

        plugIn({beamer});
        dm.window().showNormal();
        Seat::settle();
        QVERIFY(!dm.projector().window().isVisible() && !dm.window().isMinimized());
    }

    void anInchStaysAnInchAndIsRememberedForThatScreen()
    {
        const VirtualScreen television{"C-television", {1600, 0, 1920, 1080}, 1.5};
        plugIn({laptop, television});
        {
            Seat dm;
            dm.openExample();
            dm.command("True Size…");
            dm.pick("method", "The width of the picture");
            Seat::fill(dm.find("width"), "37.5");
            QVERIFY(!Seat::dialog());
            QCOMPARE(dm.projector().window().devicePixelRatio(), 1.5);
            QCOMPARE(dm.projector().window().optics().pixelsPerInch, 51.2);

            const QRectF view = dm.projector().stage().visibleArea();
            VERIFY_NEAR(view.width(), 37.5, 1e-9);
            QCOMPARE(view.topLeft(), QPointF(view.topLeft().toPoint()));
            dm.wheel({24, 18}, 4);
            Seat::key(Qt::Key_Right, Qt::AltModifier);
            QCOMPARE(dm.projector().stage().visibleArea(), view.translated(1, 0));

            // Ten inches of open ground between two of the grid's lines.
            const QImage picture = dm.playersPicture();
            const auto pixelOf = [&](double x) {
                return QPoint(qRound((x - view.left() - 1) * 51.2), qRound((19.3 - view.top()) * 51.2));
            };
            for (const double x : {13, 18, 23}) {
                QVERIFY(picture.pixel(pixelOf(x)) != theme::ground.rgb());
                QCOMPARE(picture.pixel(pixelOf(x) + QPoint(3, 0)), theme::ground.rgb());
            }
        }
        Seat again;
        QCOMPARE(again.projector().window().optics().pixelsPerInch, 51.2);
        plugIn({laptop});
        plugIn({laptop, beamer});
        QCOMPARE(again.projector().window().optics().pixelsPerInch, 0);
    }

    void aRulerLaidOnTheBarCalibratesIt()
    {
        Seat dm;
        dm.openExample();
        Seat::key(Qt::Key_F5);
        const double guess = dm.projector().window().truePixelsPerInch();
        dm.command("True Size…");
        dm.pick("unit", "Centimetres");
        Seat::fill(dm.find("bar"), "30,48");
        VERIFY_NEAR(dm.projector().window().optics().pixelsPerInch, guess / 2, 1e-6);
    }
};

SANDTABLE_TEST(ScreensTest)
#include "tst_screens.moc"
