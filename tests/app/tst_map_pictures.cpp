#include "core/storage/campaign_file.h"
#include "core/storage/files.h"
#include "tests/support/program.h"
#include "tests/support/seat.h"
#include "tests/support/test_main.h"
#include "widgets/pictures/decoding.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QPainter>
#include <QTemporaryDir>

using namespace sandtable;
using namespace sandtable::test;

namespace {

void dropFile(Seat &dm, const QString &name, QPointF at)
{
    QMimeData contents;
    contents.setUrls({QUrl::fromLocalFile(QDir::current().filePath(name))});
    dm.drop(contents, at);
}

} // namespace

class MapPicturesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QVERIFY(QDir::setCurrent(m_folder.path()));
        m_image.fill(Qt::cyan);
        QPainter(&m_image).fillRect(0, 0, 400, 600, Qt::magenta);
        QVERIFY(m_image.save("map.png"));
        VERIFY_OK(writeFile(
            "map.dd2vtt",
            R"({"resolution": {"map_size": {"x": 16, "y": 12}}, "line_of_sight": [[{"x": 2, "y": 2}, {"x": 9, "y": 2}]], "image": ")"
                + pngOf(m_image).toBase64() + R"("})"));
    }

    void aDroppedMapIsLaidScaledSavedAndOpenedAgain()
    {
        Seat dm;
        dm.openExample();
        dropFile(dm, "map.png", {26, 19});
        QTRY_VERIFY(Seat::dialog());
        Seat::fill(dm.find("map_width"), "60");
        QCOMPARE(dm.battle().setup().table(), QRectF(0, 0, 60, 45));
        QVERIFY(dm.battle().terrain().empty());
        QTRY_COMPARE(dm.colourAt({50.5, 5.5}), QColor(Qt::cyan));

        dm.command("Scale by a Known Distance");
        dm.drag({10, 5}, {40, 5});
        Seat::fill(dm.find("distance"), "600 yd");
        VERIFY_NEAR(dm.battle().setup().backdrop.width.units(), 120, 0.5);

        VERIFY_OK(saveCampaign(dm.game().campaign(), "war.sandtable"));
        Seat later;
        later.window().openFile("war.sandtable");
        QTRY_COMPARE(later.colourAt({26.5, 18.5}), QColor(Qt::magenta));
    }

    void aPastedImageIsAMapAndAFileOnACounterIsItsPicture()
    {
        Seat dm;
        dm.openExample();
        dropFile(dm, "map.png", dm.placeOf("Trolls"));
        QTRY_VERIFY(static_cast<bool>(dm.unit("Trolls").portrait));
        QTRY_COMPARE(dm.colourAt(dm.placeOf("Trolls") + QPointF(0.1, 0)), QColor(Qt::cyan));

        QGuiApplication::clipboard()->setImage(m_image);
        Seat::key(Qt::Key_V, Qt::ControlModifier);
        QTRY_VERIFY(Seat::dialog());
        Seat::dialog()->accept();
        QCOMPARE(dm.battle().setup().backdrop.pixelsAcross, 800);
    }

    void aCancelledOrBrokenLoadLeavesTheBattleAlone()
    {
        Seat dm;
        dm.openExample();
        dropFile(dm, "map.png", {26, 19});
        for (QAbstractButton *cancel : dm.map().findChildren<QAbstractButton *>("cancelJob"))
            cancel->click();

        VERIFY_OK(writeFile("broken.png", pngOf(m_image).left(300)));
        QString message;
        dm.whenAsked([&](QDialog &dialog) {
            message = dynamic_cast<QMessageBox &>(dialog).text();
            dialog.accept();
        });
        dropFile(dm, "broken.png", {26, 19});
        QTRY_VERIFY(message.contains("broken.png. It is cut short"));
        QVERIFY(!Seat::dialog());
        QCOMPARE(dm.game().history().done(), 0U);
    }

    void aGateIsDrawnIntoAWallAndOpenedWithADoubleClick()
    {
        Seat dm;
        dm.openExample();
        auto *brushes = dm.openTab("Terrain")->findChild<QListWidget *>();
        const auto draw = [&](const QString &brush, QPointF from, QPointF to) {
            Seat::click(brushes->viewport(),
                        brushes->visualItemRect(brushes->findItems(brush, Qt::MatchExactly).at(0)).center());
            dm.drag(from, to);
        };
        draw("Wall", {19, 18}, {24, 18});
        draw("Gate", {21, 18}, {22, 18});
        Seat::key(Qt::Key_V);
        dm.doubleClick({21.5, 18});
        QVERIFY(dm.battle().terrain().rbegin()->second->open);
        dm.drag(dm.placeOf("Trolls"), {23, 18});
        Seat::key(Qt::Key_W);
        VERIFY_CONTAINS(dm.log(), "Trolls: on the wall.");
    }

    void theCommandLineLaysMapsToo()
    {
        VERIFY_OK(runProgram("new picture.sandtable --map map.png --map-width 30"));
        QCOMPARE(loadCampaign("picture.sandtable")->history().battle().setup().table(),
                 QRectF(0, 0, 30, 22.5));
        VERIFY_OK(runProgram("new plan.sandtable --map map.dd2vtt --ground 10ft --square 5ft"));
        const Battle battle = loadCampaign("plan.sandtable")->history().battle();
        QCOMPARE(battle.setup().table(), QRectF(0, 0, 8, 6));
        QVERIFY(battle.terrain().begin()->second->secret);
        VERIFY_OK(runProgram("render plan.sandtable plan.png --players --extent table --size 400x300"));
        QCOMPARE(QImage("plan.png").pixelColor(100, 50), QColor(Qt::magenta));
        VERIFY_REFUSED(runProgram("new bad.sandtable --map plan.sandtable"), "not a PNG");
        QVERIFY(!QFile::exists("bad.sandtable"));
    }

    void exportAndRenderGiveThePlayersTheSamePicture()
    {
        Seat dm;
        dm.openExample();
        dm.whenAsked([&](QDialog &options) {
            dm.whenAsked([](QDialog &files) {
                files.findChild<QLineEdit *>("fileNameEdit")
                    ->setText(QDir::current().filePath("exported.png"));
                files.accept();
            });
            options.accept();
        });
        dm.command("Export Picture…");
        QTRY_VERIFY(QFile::exists("exported.png"));

        VERIFY_OK(saveCampaign(dm.game().campaign(), "ambush.sandtable"));
        dm.click(dm.placeOf("Wolves"));
        Seat::key(Qt::Key_Delete);
        VERIFY_OK(saveCampaign(dm.game().campaign(), "none.sandtable"));
        for (const QString name : {"ambush", "none"}) {
            VERIFY_OK(runProgram("render " + name + ".sandtable players.png --players"));
            QVERIFY(QImage("players.png") == QImage("exported.png"));
        }
        VERIFY_OK(runProgram("render none.sandtable dm.png"));
        QVERIFY(QImage("dm.png") != QImage("exported.png"));
    }

private:
    QTemporaryDir m_folder;
    QImage m_image{800, 600, QImage::Format_RGB32};
};

SANDTABLE_TEST(MapPicturesTest)
#include "tst_map_pictures.moc"
