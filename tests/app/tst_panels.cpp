#include "tests/support/seat.h"
#include "widgets/dialogs/dice_dialog.h"
#include "widgets/panels/unit_card.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

using namespace sandtable;
using namespace sandtable::test;

class PanelsTest : public QObject
{
    Q_OBJECT

private slots:
    void aRoutineExchangeTakesTwoClicks()
    {
        Seat dm;
        dm.openExample();
        const QAbstractItemModelTester tester(dm.find<QAbstractItemView>("log")->model());
        dm.drag({21, 20}, {21, 17.5});
        Seat::key(Qt::Key_Escape);
        dm.click({20, 16.5});
        Seat::click(dm.find("roll"));
        VERIFY_CONTAINS(dm.log(), "Melee: Goblins against Spears");
        VERIFY_CONTAINS(dm.log(), "Spears → Goblins");
        Seat::key(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(dm.log().count("Melee:"), 1);
        VERIFY_CONTAINS(dm.log(), "re-roll");
        Seat::key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(dm.log().count(u'\n'), 0);
    }

    void anImpossibleRollIsRefusedAndTheRestCanBeRolled()
    {
        Seat dm;
        dm.openExample();
        dm.drag(dm.placeOf("Berserkers"), dm.placeOf("Trolls"));
        Seat::fill(dm.find("typedRoll"), "27");
        VERIFY_CONTAINS(dm.find<QLabel>("prompt")->text(), "cannot be 27");
        Seat::fill(dm.find("typedRoll"), "13");
        QCOMPARE(dm.find<QPushButton>("roll")->text(), "Roll the rest");
        Seat::click(dm.find("roll"));
        QCOMPARE(dm.unit("Trolls").damage, hitDie * 4);
    }

    void aUnitIsEditedInItsPanelAndStaysWhenPinned()
    {
        Seat dm;
        dm.openExample();
        dm.click(dm.placeOf("Levy"));
        Seat::click(dm.find("edit"));
        Seat::fill(dm.find("hd"), "2+1");
        QCOMPARE(dm.unit("Levy").total(), hitPoints(2000));
        Seat::fill(dm.find("hd"), "lots");
        VERIFY_CONTAINS(dm.find<QLabel>("toast")->text(), "“lots” is not hit dice");
        QCOMPARE(dm.find<QLineEdit>("hd")->text(), "2+1");
        Seat::fill(dm.find("count"), "251");
        VERIFY_CONTAINS(dm.find<QLabel>("toast")->text(), "Too crowded");
        QCOMPARE(dm.game().history().done(), 1U);

        Seat::click(dm.find("pin"));
        dm.click(dm.placeOf("Knights"));
        QCOMPARE(dm.window().findChildren<UnitCard *>().size(), 2);
    }

    void theArmiesTreeSelectsAndRenames()
    {
        Seat dm;
        dm.openExample();
        dm.clickItem("Armies", "Wolves");
        QCOMPARE(namesOf(dm.game().selectedUnits()), "Wolves");
        Seat::key(Qt::Key_F2);
        const QString name = "<b>Wargs</b> %2 & co";
        Seat::fill(QApplication::focusWidget(), name);
        QCOMPARE(dm.game().selectedUnits().front()->name, name);
        VERIFY_CONTAINS(dm.log(), name);
        for (const QLabel *label : dm.window().findChildren<QLabel *>())
            QVERIFY(!label->text().contains(name) || label->textFormat() == Qt::PlainText);
        dm.clickItem("Armies", "The March");
        QCOMPARE(dm.game().selection().size(), 10U);
    }

    void aNewBattleIsRaisedFromTheBestiary()
    {
        Seat dm;
        Seat::click(dm.find("newBattle"));
        auto *list = dm.find<QTreeWidget>("bestiary");
        Seat::fill(list->parentWidget()->findChild<QLineEdit *>({}, Qt::FindDirectChildrenOnly), "TROLL",
                   Qt::Key_End);
        QVERIFY(list->findItems("Orcs", Qt::MatchRecursive).at(0)->isHidden());
        dm.clickItem("Bestiary", "Trolls");
        Seat::key(Qt::Key_Return);
        QCOMPARE(dm.unit("Trolls").count, 20);

        dm.drag(dm.placeOf("Trolls"), {5, 5});
        QCOMPARE(dm.unit("Trolls").latest.moved, Length());
        Seat::click(dm.find("nextRound"));
        QCOMPARE(dm.find<QLabel>("clock")->text(), "Round 1 · 09:00");
    }

    void theTurnBarLeadsThroughTheRound()
    {
        Seat dm;
        dm.openExample();
        QCOMPARE(dm.find<QPushButton>("waiting")->text(), "19 yet to move");
        dm.drag(dm.placeOf("Berserkers"), dm.placeOf("Trolls"));
        QCOMPARE(dm.find<QPushButton>("waiting")->text(), "18 yet to move");
        Seat::click(dm.find("phase:melee"));
        QCOMPARE(dm.find<QPushButton>("waiting")->text(), "3 yet to fight");
        Seat::click(dm.find("waiting"));
        QCOMPARE(namesOf(dm.game().selectedUnits()), "Trolls");
        Seat::click(dm.find("initiative"));
        Seat::fill(dm.find("typedRoll"), "2 6");
        QCOMPARE(dm.find<QPushButton>("initiative")->text(), "First: The Horde");
    }

    void aConditionShowsOnTheCounter()
    {
        Seat dm;
        dm.openExample();
        dm.click(dm.placeOf("Trolls"));
        dm.pick("procedure", "Condition");
        dm.pick("condition", "Webbed");
        Seat::click(dm.find("roll"));
        QCOMPARE(dm.game().view().counter(dm.unit("Trolls").id)->look.marks, QStringList{"W"});
    }

    void theDmMakesATemplateOfHisOwn()
    {
        Seat dm;
        dm.openExample();
        dm.clickItem("Templates", "Web");
        Seat::click(dm.find("newTemplate"));
        Seat::fill(dm.find("name"), "Boiling oil", Qt::Key_Tab);
        Seat::fill(Seat::dialog()->findChild<QWidget *>("size"), "1,5");
        QCOMPARE(dm.game().ledger().spells.at(0).size, listed(1.5));
        dm.clickItem("Templates", "Boiling oil");
        dm.doubleClick(dm.placeOf("Trolls"));
        QCOMPARE(dm.unit("Trolls").damage, hitDie * 28);
    }

    void aFinerScaleOffersToSplitTheCrowds()
    {
        Seat dm;
        dm.openExample();
        Seat::click(dm.find("scale"));
        Seat::fill(dm.find("ground"), "10");
        VERIFY_CONTAINS(dm.find<QLabel>("error")->text(), "with its unit");
        Seat::fill(dm.find("ground"), "20 ft");
        Seat::click(dm.find("spread"));
        QCOMPARE(dm.unit("Levy").count, 24);
        QCOMPARE(dm.battle().units().size(), 23U);
    }

    void endingTheBattleListsTheSurvivors()
    {
        Seat dm;
        dm.openExample();
        dm.clickItem("Armies", "The Horde");
        dm.pick("procedure", "Morale or rally");
        Seat::fill(dm.find("modifier"), "-20");
        Seat::click(dm.find("roll"));
        VERIFY_CONTAINS(dm.find<QPushButton>("outcome")->text(), "Only The March stands");
        Seat::click(dm.find("outcome"));
        Seat::click(dm.find("roll"));
        const QTreeWidgetItem *march = dm.find<QTreeWidget>("survivors")->topLevelItem(0);
        QCOMPARE(march->childCount(), 10);
        QCOMPARE(march->text(2), "485");
    }

    void typedRollsAndTalliesFeedTheDieTest()
    {
        Seat dm;
        dm.openExample();
        dm.drag(dm.placeOf("Berserkers"), dm.placeOf("Trolls"));
        Seat::fill(dm.find("typedRoll"), "13 6 2 5");
        (new DiceDialog(dm.game(), &dm.window()))->open();
        VERIFY_CONTAINS(dm.find<QLabel>("verdict")->text(), "4 so far");
        Seat::fill(dm.find("rolls"), "20 20");
        VERIFY_CONTAINS(dm.find<QLabel>("verdict")->text(), "6 so far");
        Seat::fill(dm.find("tallies"), QString("15 ").repeated(19) + "90");
        VERIFY_CONTAINS(dm.find<QLabel>("verdict")->text(), "looks biased");
    }

    void theWindowKeepsItsSizeOnASmallScreen()
    {
        const QSize small(1350, 700);
        Seat dm(small);
        dm.openExample();
        dm.click(dm.placeOf("Knights"));
        Seat::key(Qt::Key_Return);
        VERIFY_CONTAINS(dm.find<QLabel>("toast")->text(), "Click “Roll” to go ahead");
        Seat::key(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(dm.find<QLineEdit>("name")->text(), "Knights");
        QCOMPARE(dm.window().size(), small);
        QVERIFY(dm.find("phase:shoot")->width() >= dm.find("phase:shoot")->sizeHint().width());
        QVERIFY(!dm.game().isModified());
    }
};

SANDTABLE_TEST(PanelsTest)
#include "tst_panels.moc"
