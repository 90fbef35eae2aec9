#include "tests/support/seat.h"
#include "tests/support/test_main.h"

#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>

using namespace sandtable;
using namespace sandtable::test;

namespace {

/// The window is not the active one, so the keys go straight to the control.
void enter(QWidget &window, const QString &field, const QString &text)
{
    auto *control = window.findChild<QWidget *>(field);
    window.activateWindow();
    control->setFocus();
    QTRY_VERIFY(control->hasFocus());
    QTest::keyClicks(control, text);
    QTest::keyClick(control, Qt::Key_Tab);
}

} // namespace

class AnalysisWindowsTest : public QObject
{
    Q_OBJECT

private slots:
    void editingACreatureRatesItAgainAndUndoes()
    {
        Seat dm;
        dm.openExample();
        Seat::key(Qt::Key_I, Qt::ControlModifier);
        dm.game().ratings().setSettings({.fights = 100});
        dm.find<QLineEdit>("search")->setText("owlbear");
        auto *table = dm.find<QTableView>("creatures");
        Seat::click(table->viewport(), {20, 8});
        const auto ehd = [&] {
            return dm.find<QLabel>("statBlock")->text().section("EHD ", 1).remove(u')').toInt();
        };
        QTRY_VERIFY(ehd() > 0);
        const int before = ehd();
        enter(*table->window(), "abilities", "Paralysis, Sneezing");
        QTRY_VERIFY(ehd() > before + 1);
        VERIFY_CONTAINS(dm.find<QLabel>("problems")->text(), "leaves them out: Sneezing");
        Seat::click(dm.find("copyBlocks"));
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "Owlbear (AC");
        dm.game().undo();
        QTRY_COMPARE(ehd(), before);
    }

    void theShortcutSelectsOnlyTheCountersCreature()
    {
        Seat dm;
        dm.openExample();
        dm.click(dm.placeOf("Trolls"));
        Seat::key(Qt::Key_I, Qt::ControlModifier);
        const QModelIndexList rows = dm.find<QTableView>("creatures")->selectionModel()->selectedRows();
        QCOMPARE(rows.size(), 1);
        QCOMPARE(rows.front().data().toString(), "Trolls");
    }

    void eachArmyShowsItsWorth()
    {
        Seat dm;
        dm.openExample();
        QVERIFY(QTest::qWaitFor([&] { return dm.game().ratings().of(dm.unit("Trolls").creature) != nullptr; },
                                30'000));
        const auto *armies = qobject_cast<QAbstractItemView *>(dm.openTab("Armies"));
        QTRY_VERIFY(armies->model()
                        ->index(1, 0)
                        .data(Qt::ToolTipRole)
                        .toString()
                        .contains("% of the equivalent hit dice"));
    }

    void aDuelFillsInAndChangesNothing()
    {
        Seat dm;
        dm.openExample();
        const Battle before = dm.battle();
        dm.click(dm.placeOf("Berserkers"));
        dm.click(dm.placeOf("Trolls"), Qt::ShiftModifier);
        Seat::key(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(QTest::qWaitFor(
            [&] { return dm.find<QLabel>("forecastStatus")->text().contains("From 1000 play-outs"); },
            30'000));
        VERIFY_CONTAINS(dm.find("forecast")->accessibleDescription(), "Trolls 100%");
        QVERIFY(dm.battle() == before && !dm.game().canUndo());
    }

    void aForecastFollowsTheBattleAndMayBeClosedWhileItRuns()
    {
        Seat dm;
        dm.openExample();
        Seat::key(Qt::Key_F, Qt::ControlModifier);
        const auto lists = [&](const char *name) {
            return dm.find("forecast")->accessibleDescription().contains(name);
        };
        QTRY_VERIFY(lists("Trolls"));
        dm.click(dm.placeOf("Trolls"));
        dm.command("Delete");
        QTRY_VERIFY(lists("Ogres") && !lists("Trolls"));
        const QPointer window = dm.find("forecast")->window();
        window->close();
        QTRY_VERIFY(!window);
    }

    void oneKeyFightsEveryMeleeAndOneUndoTakesItBack()
    {
        Seat dm;
        dm.openExample();
        dm.drag(dm.placeOf("Berserkers"), dm.placeOf("Trolls") + QPointF(0.15, 0.8));
        const Battle before = dm.battle();
        Seat::key(Qt::Key_A);
        QTRY_VERIFY2(dm.log().contains("1 melee fought"), qPrintable(dm.log()));
        QVERIFY(dm.unit("Berserkers").damage > HitPoints());
        Seat::key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(dm.battle() == before);
    }
};

SANDTABLE_TEST(AnalysisWindowsTest)
#include "tst_analysis_windows.moc"
