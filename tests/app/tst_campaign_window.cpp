#include "core/history/battle_actions.h"
#include "core/storage/campaign_file.h"
#include "core/storage/files.h"
#include "tests/support/seat.h"
#include "tests/support/test_main.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSlider>
#include <QTableView>
#include <QTreeWidget>

using namespace sandtable;
using namespace sandtable::test;

namespace {

void clickCell(QTreeWidget &tree, const QString &name, int column)
{
    Seat::settle();
    const QRect row = tree.visualItemRect(tree.findItems(name, Qt::MatchRecursive).at(0));
    Seat::click(tree.viewport(), {tree.columnViewportPosition(column) + 30, row.center().y()});
}

} // namespace

class CampaignWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void aCorrectedAftermathIsCarriedIntoTheNextBattle()
    {
        Seat dm;
        dm.openExample();
        dm.command("End the Battle…");
        Seat::click(dm.find("roll"));
        auto *table = dm.find<QTreeWidget>("survivors");
        clickCell(*table, "Levy", 2);
        Seat::fill(QApplication::focusWidget(), "150", Qt::Key_End);
        clickCell(*table, "Longbows", 2);
        Seat::fill(QApplication::focusWidget(), "999", Qt::Key_End);
        clickCell(*table, "Levy", 5);
        Seat::fill(QApplication::focusWidget(), "20", Qt::Key_End);
        Seat::click(dm.find("accept"));
        QVERIFY(!QApplication::activeModalWidget());

        Seat::key(Qt::Key_C);
        Seat::click(dm.find("newBattle"));
        Seat::fill(dm.find("name"), "The Ford");
        auto *troops = dm.find<QTreeWidget>("troops");
        clickCell(*troops, "Levy", 0);
        VERIFY_CONTAINS(dm.find<QListWidget>("record")->item(1)->text(),
                        "lost 50 figures, 20 of them taken prisoner");
        Seat::click(dm.find("ransom"));
        clickCell(*troops, "The March", 0);
        Seat::click(dm.find("deploy"));
        Seat::click(dm.find("toMap"));
        QCOMPARE(dm.battle().setup().name, "The Ford");
        QCOMPARE(dm.battle().units().size(), 10U);
        QCOMPARE(dm.unit("Levy").count, 170);
        QCOMPARE(dm.unit("Longbows").count, 40);
    }

    void battlesAreCopiedReorderedAndDeletedWithUndo()
    {
        Seat dm;
        dm.openExample();
        dm.click(dm.placeOf("Knights"));
        Seat::key(Qt::Key_C);
        Seat::key(Qt::Key_Delete);
        Seat::key(Qt::Key_P);
        QCOMPARE(dm.game().history().done(), 0U);
        Seat::click(dm.find("copyBattle"));
        Seat::fill(dm.find("name"), "Again");
        Seat::click(dm.find("earlier"));
        Seat::click(dm.find("renameBattle"));
        Seat::fill(dm.find("date"), "3 Coldeven");
        auto *list = dm.find<QListWidget>("battles");
        QCOMPARE(list->item(0)->text(), "Again\n3 Coldeven\nRound 1");
        Seat::click(dm.find("deleteBattle"));
        QTRY_COMPARE(list->count(), 1);
        Seat::key(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(list->count(), 2);
        Seat::click(list->viewport(), list->visualItemRect(list->item(1)).center());
        QCOMPARE(dm.battle().setup().name, "The Defence of the March");
    }

    void thePlayersDoNotSeeTheDmBrowse()
    {
        Seat dm;
        dm.openExample();
        Seat::key(Qt::Key_F5);
        const QImage before = dm.playersPicture();
        dm.window().activateWindow();
        dm.command("Campaign");
        Seat::click(dm.find("newBattle"));
        Seat::fill(dm.find("name"), "The Ambush");
        Seat::click(dm.find("toMap"));
        QCOMPARE(dm.playersPicture(), before);
        QVERIFY(dm.projector().isFrozen());
    }

    void aReplayIsScrubbedMarkedAndBranched()
    {
        Seat dm;
        dm.openExample();
        const QPointF start = dm.placeOf("Knights");
        dm.drag(start, {30, 19});
        const QPointF first = dm.placeOf("Knights");
        dm.drag(first, {30, 18});
        dm.command("Replay");
        Seat::click(dm.find("stepBack"));
        QCOMPARE(dm.placeOf("Knights"), first);
        Seat::click(dm.find("bookmark"));
        Seat::fill(dm.find("name"), "The turn");
        dm.find<QSlider>("timeline")->setValue(0);
        dm.drag(start, {29, 19});
        QCOMPARE(dm.placeOf("Knights"), start);
        Seat::click(dm.find("play"));
        QTRY_COMPARE(dm.game().history().done(), 2U);

        dm.pick("bookmarks", "The turn");
        Seat::click(dm.find("branch"));
        Seat::fill(dm.find("name"), "What if");
        QVERIFY(!dm.game().replay());
        QCOMPARE(dm.placeOf("Knights"), first);
        QCOMPARE(dm.game().campaign().battles().front()->done(), 2U);
    }

    void aReserveLeavesTheMapUntilItsRound()
    {
        Seat dm;
        dm.openExample();
        const UnitId knights = dm.unit("Knights").id;
        dm.click(dm.placeOf("Knights"));
        dm.command("Hold in Reserve…");
        Seat::fill(dm.find("round"), "2");
        QVERIFY(!dm.game().view().counter(knights));
        Seat::click(dm.find("nextRound"));
        QVERIFY(dm.game().view().counter(knights));
    }

    void pastedCellsAreCorrectedInThePreviewAndAreOneStep()
    {
        Seat dm;
        dm.openExample();
        QGuiApplication::clipboard()->setText(
            "Who\tCount\tHD\tAC\nRats\t40\t01-Feb\t7 [12]\nGrues\t5\t3**\t2\n");
        Seat::key(Qt::Key_V, Qt::ControlModifier);
        auto *remarks = dm.find<QListWidget>("remarks");
        const auto remark = [remarks] { return remarks->count() > 0 ? remarks->item(0)->text() : QString(); };
        QTRY_VERIFY(remark().contains("“name”"));
        dm.pick("column1", "Name");
        QTRY_VERIFY(remark().contains("Row 2, column “HD”"));
        auto *cells = dm.find<QTableView>("cells");
        Seat::click(remarks->viewport(), remarks->visualItemRect(remarks->item(0)).center());
        cells->edit(cells->currentIndex());
        Seat::fill(QApplication::focusWidget(), "1/2");
        QTRY_COMPARE(dm.find<QPushButton>("import")->text(), "Import 2 Rows");
        Seat::click(dm.find("import"));
        QCOMPARE(dm.unit("Rats").creature.hitDice.text(), "1/2");
        QCOMPARE(dm.unit("Rats").creature.armourClass, 7);
        Seat::key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(dm.battle().units().size(), 19U);
    }

    void armiesThatComeInAFileEachTakeASideEach()
    {
        Seat dm;
        Seat::click(dm.find("newBattle"));
        for (const QString creature : {"Spearmen", "Orcs"}) {
            QGuiApplication::clipboard()->setText("Name\tCount\n" + creature + "\t20\n");
            dm.command("Paste");
            QTRY_VERIFY(dm.find("import")->isEnabled());
            Seat::click(dm.find("import"));
        }
        QCOMPARE(dm.battle().side(dm.unit("Spearmen").side)->name, "Blue");
        QCOMPARE(dm.battle().side(dm.unit("Orcs").side)->name, "Red");
        dm.command("Blue");
        QCOMPARE(dm.unit("Orcs").side, dm.unit("Spearmen").side);
    }

    void aPastedBestiaryCanBeDrawnOnAtOnce()
    {
        Seat dm;
        dm.openExample();
        QGuiApplication::clipboard()->setText("Monster\tHD\tAC\nGrue\t3\t2\n");
        Seat::key(Qt::Key_V, Qt::ControlModifier);
        QTRY_VERIFY(dm.find("import")->isEnabled());
        Seat::click(dm.find("import"));
        QVERIFY(dm.window().isWindowModified());
        dm.clickItem("Bestiary", "Grue");
        Seat::key(Qt::Key_Return);
        QCOMPARE(dm.unit("Grue").creature.armourClass, 2);
    }
};

SANDTABLE_TEST(CampaignWindowTest)
#include "tst_campaign_window.moc"
