#include "core/history/battle_actions.h"
#include "tests/support/screens.h"
#include "tests/support/seat.h"
#include "tests/support/test_main.h"
#include "widgets/players/corner_pad.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>

using namespace sandtable;
using namespace sandtable::test;

class ProjectorTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { plugIn({laptop, beamer}); }

    void init() { m_dm = seatWithPlayers(); }

    void cleanup() { m_dm.reset(); }

    void freezeHoldsThePictureAndBlackOutHidesIt()
    {
        Seat &dm = *m_dm;
        const QImage before = dm.playersPicture();
        Seat::key(Qt::Key_Z);
        dm.drag(dm.placeOf("Berserkers"), {24, 17.5});
        Seat::key(Qt::Key_Return);
        Seat::key(Qt::Key_Left, Qt::AltModifier);
        QVERIFY(dm.playersPicture() == before);
        Seat::key(Qt::Key_Z);
        const QImage after = dm.playersPicture();
        QVERIFY(after != before);

        Seat::key(Qt::Key_B);
        QImage black = after;
        black.fill(Qt::black);
        QVERIFY(dm.playersPicture() == black);
        Seat::key(Qt::Key_F7);
        QVERIFY(dm.playersPicture() == after);
    }

    void aMoveGlidesAndAResultIsAnnouncedUntilItIsUndone()
    {
        Seat &dm = *m_dm;
        Stage &stage = dm.projector().stage();
        const QRectF view = stage.visibleArea();
        dm.drag(dm.placeOf("Berserkers"), {24, 17.5});
        QVERIFY(stage.isMoving());
        Seat::key(Qt::Key_Return);
        QCOMPARE(stage.visibleArea(), view);
        VERIFY_CONTAINS(stage.banner().front().text, "Berserkers → Trolls");
        QCOMPARE(stage.banner().front().dice.size(), 1U);
        Seat::key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(stage.banner().empty());
    }

    void aResultIsInTypeThatReadsAcrossARoom()
    {
        // On a picture a metre high, capitals of 3 cm read at about 7 m.
        const QImage banner = bannerImage({{"HIT", {17}}}, {1920, 1080}, 1);
        int rows = 0;
        for (int y = 0; y < banner.height(); ++y) {
            bool lettered = false;
            for (int x = 0; x < banner.width(); ++x)
                lettered = lettered || banner.pixel(x, y) == qRgb(255, 255, 255);
            rows += lettered ? 1 : 0;
        }
        QVERIFY2(rows >= 1080 * 0.03, qPrintable(QString::number(rows)));
    }

    void itFollowsTheDmOrAnOutlineThatTheDmDrags()
    {
        Seat &dm = *m_dm;
        dm.openTab("Players");
        dm.pick("framing", "Follows yours");
        dm.wheel({22, 18}, 3);
        VERIFY_NEAR(norm(dm.projector().stage().visibleArea().center() - dm.map().visibleArea().center()), 0,
                    1e-6);

        dm.pick("framing", "The outline");
        dm.wheel({22, 18}, -6);
        const QRectF outline = dm.projector().outline();
        const QPointF label = outline.topLeft() + QPointF(60, 17) / dm.map().pixelsPerInch();
        dm.drag(label, label + QPointF(3, 2));
        VERIFY_NEAR(norm(dm.projector().stage().visibleArea().topLeft() - outline.topLeft() - QPointF(3, 2)),
                    0, 0.1);
        const QPointF corner = dm.projector().outline().bottomRight();
        dm.drag(corner, corner - QPointF(outline.width(), outline.height()) / 2);
        VERIFY_NEAR(dm.projector().stage().visibleArea().width(), outline.width() / 2, 0.1);
        QCOMPARE(dm.game().history().done(), 0U);
    }

    void itTurnsAndMirrors()
    {
        Seat &dm = *m_dm;
        dm.openTab("Players");
        Seat::click(dm.find("section:1"));
        const QImage upright = dm.playersPicture();
        dm.pick("turn", "Upside down");
        QVERIFY(dm.playersPicture() == upright.mirrored(true, true));
        Seat::click(dm.find("mirror"));
        QVERIFY(dm.playersPicture() == upright.mirrored(false, true));
        dm.pick("turn", "A quarter right");
        QCOMPARE(dm.projector().stage().canvas(), QSize(540, 960));
        QCOMPARE(dm.projector().window().optics().toWindow({960, 540}).map(QPointF(0, 960)), QPointF(960, 0));
    }

    void keystonePullsTheCornersInAndCancelPutsThemBack()
    {
        Seat &dm = *m_dm;
        const QImage square = dm.playersPicture();
        for (const auto button : {QDialogButtonBox::Cancel, QDialogButtonBox::Ok}) {
            dm.command("Keystone…");
            auto *pad = dm.find<CornerPad>("corners");
            QTest::mousePress(pad, Qt::LeftButton, {}, pad->pixelOf({1, 0}).toPoint());
            QTest::mouseMove(pad, pad->pixelOf({0.8, 0.1}).toPoint());
            QTest::mouseRelease(pad, Qt::LeftButton);
            Seat::click(Seat::dialog()->findChild<QDialogButtonBox *>()->button(button));
            QCOMPARE(dm.playersPicture() == square, button == QDialogButtonBox::Cancel);
        }
        const QImage bent = dm.playersPicture();
        QCOMPARE(bent.pixel(790, 58), qRgb(0, 0, 0));
        QVERIFY(qGray(bent.pixel(755, 64)) > 100);
    }

    void fogIsBrushedWithTheMouse()
    {
        Seat &dm = *m_dm;
        const auto fog = [&] { return dm.battle().setup().fog; };
        Seat::key(Qt::Key_O);
        Seat::click(dm.find("cover_all"));
        dm.drag({20, 16.5}, {24, 16.5});
        QVERIFY(!fog().covers({22, 17.5}) && fog().covers({22, 18.5}));
        dm.pick("fogging", "Covers");
        dm.pick("fog_shape", "Rectangle");
        dm.drag({23, 15}, {26, 18});
        QVERIFY(fog().covers(dm.placeOf("Trolls")) && !fog().covers(dm.placeOf("Goblins")));
        Seat::key(Qt::Key_O, Qt::ShiftModifier);
        QVERIFY(!fog().covers(dm.placeOf("Trolls")) && fog().covers({14, 13}));
        Seat::click(dm.find("reveal_all"));
        QVERIFY(!fog().isOn());
    }

    void thePreviewIsTheirPictureInSmall()
    {
        Seat &dm = *m_dm;
        QWidget *preview = dm.find("preview");
        const auto middle = [&] {
            return qGray(preview->grab().toImage().pixel(preview->rect().center() - QPoint(0, 8)));
        };
        QTRY_VERIFY(middle() > 60);
        dm.command("Cover All with Fog");
        QTRY_COMPARE(middle(), 0);
        Seat::key(Qt::Key_F5);
        QVERIFY(!preview->isVisible() && !dm.projector().window().isVisible());
    }

private:
    std::unique_ptr<Seat> m_dm;
};

SANDTABLE_TEST(ProjectorTest)
#include "tst_projector.moc"
