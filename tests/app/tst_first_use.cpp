
#include "core/base/resource.h"
#include "tests/support/seat.h"
#include "tests/support/test_main.h"
#include "widgets/theme.h"

#include <QAccessible>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollBar>
#include <QSettings>
#include <QTextBrowser>
#include <QToolBar>

using namespace sandtable;
using namespace sandtable::test;

namespace {

QString sourceOf(const QUrl &page)
{
    return QString::fromUtf8(resourceBytes(":/manual" + page.path()));
}

/// As the Web Content Accessibility Guidelines define it.
double contrastOf(QColor first, QColor second)
{
    const auto luminance = [](QColor colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return (0.2126 * linear(colour.redF())) + (0.7152 * linear(colour.greenF()))
            + (0.0722 * linear(colour.blueF())) + 0.05;
    };
    return std::max(luminance(first) / luminance(second), luminance(second) / luminance(first));
}

QStringList namelessIn(const QWidget &window)
{
    Seat::settle();
    QStringList found;
    for (QWidget *control : window.findChildren<QWidget *>()) {
        if (control->isVisible() && (control->focusPolicy() & Qt::TabFocus) && !control->focusProxy()
            && control->accessibleName().isEmpty()
            && QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty())
            found << QString("%1 %2 in %3")
                         .arg(control->metaObject()->className(), control->objectName(),
                              control->window()->windowTitle().left(12));
    }
    return found;
}

} // namespace

class FirstUseTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void theGuideLeadsThroughARound()
    {
        Seat dm;
        Seat::click(dm.find("beginGuide"));
        const auto lesson = [&] { return dm.find("guide")->findChild<QLabel *>()->text().left(1).toInt(); };
        QCOMPARE(lesson(), 1);
        dm.click(dm.placeOf("Berserkers"));
        QCOMPARE(lesson(), 2);
        dm.drag(dm.placeOf("Berserkers"), dm.placeOf("Trolls") + QPointF(0.15, 0.8));
        Seat::click(dm.find("roll"));
        QCOMPARE(lesson(), 4);
        dm.click(dm.placeOf("The Party"));
        Seat::key(Qt::Key_T);
        dm.moveTo(dm.placeOf("Orcs"));
        dm.doubleClick(dm.placeOf("Orcs"));
        QCOMPARE(lesson(), 6);
        Seat::click(dm.find("nextRound"));
        QCOMPARE(lesson(), 7);
    }

    void aWholeRoundIsPlayedByKeyboard()
    {
        Seat dm;
        dm.openExample();
        const auto pick = [&](const QString &name) {
            for (int press = 0; press < 30 && dm.game().selection() != UnitIds{dm.unit(name).id}; ++press)
                Seat::key(Qt::Key_N);
        };
        pick("Berserkers");
        for (int inch = 0; inch < 3; ++inch)
            Seat::key(Qt::Key_Up, Qt::ShiftModifier);
        Seat::key(Qt::Key_P);
        pick("Longbows");
        Seat::key(Qt::Key_2, Qt::AltModifier);
        QCOMPARE(QApplication::focusWidget(), dm.find("procedure"));
        Seat::key(Qt::Key_0, Qt::AltModifier);
        Seat::key(Qt::Key_Return);
        VERIFY_CONTAINS(dm.log(), "Longbows →");
        Seat::key(Qt::Key_P);
        pick("Berserkers");
        Seat::key(Qt::Key_Return);
        VERIFY_CONTAINS(dm.log(), "Melee: Berserkers against Trolls");
        Seat::key(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(dm.battle().round(), 2);
    }

    void aCommandIsFoundByTyping()
    {
        Seat dm;
        dm.openExample();
        Seat::key(Qt::Key_F3);
        QTest::keyClicks(dm.find("commandSearch"), "next");
        Seat::key(Qt::Key_Down);
        Seat::key(Qt::Key_Return);
        QVERIFY(!Seat::dialog());
        QCOMPARE(dm.battle().progress().phase, "shoot");
    }

    void theManualOpensAtTheRulebookAndAllItsLinksLeadSomewhere()
    {
        Seat dm;
        Seat::click(dm.find("example:book-of-war"));
        Seat::key(Qt::Key_F1);
        auto *text = dm.find<QTextBrowser>("manual");
        QVERIFY(text->toPlainText().startsWith("Book of War"));
        auto *pages = dm.find<QListWidget>("pages");
        QCOMPARE(pages->count(), QDir(":/manual/docs").count() + 1);
        const QRegularExpression link(R"(\]\((?!http)([^)]*(\.md|#)[^)]*)\))");
        for (int row = 0; row < pages->count(); ++row) {
            const QUrl page(pages->item(row)->data(Qt::UserRole).toString());
            for (const QRegularExpressionMatch &match : link.globalMatch(sourceOf(page))) {
                const QUrl target = page.resolved(match.captured(1));
                const QString heading = "# " + target.fragment().replace(u'-', u' ');
                QVERIFY2(sourceOf(target).contains(heading, Qt::CaseInsensitive),
                         qPrintable(page.toString() + u' ' + match.captured(1)));
            }
        }
        emit text->anchorClicked(QUrl("terrain.md#height"));
        QCOMPARE(pages->currentItem()->text(), "Terrain");
        QVERIFY(text->verticalScrollBar()->value() > 0);
        dm.find<QLineEdit>("manualSearch")->setText("keystone");
        VERIFY_CONTAINS(text->textCursor().selectedText().toLower(), "keystone");
    }

    void panelsAreWhereTheyWereLeft()
    {
        const auto dockOf = [](Seat &dm) { return dm.window().findChild<QDockWidget *>("combat"); };
        {
            Seat dm;
            dm.openExample();
            QVERIFY(dockOf(dm)->x() > dm.map().width());
            qobject_cast<QMainWindow *>(dockOf(dm)->parent())
                ->addDockWidget(Qt::LeftDockWidgetArea, dockOf(dm));
            dm.command("Log");
            QVERIFY(dm.window().close());
        }
        Seat dm;
        dm.openExample();
        QVERIFY(dockOf(dm)->x() == 0 && !dm.window().findChild<QWidget *>("log")->isVisible());
        dm.command("Put Them Back");
        QVERIFY(dockOf(dm)->x() > dm.map().width() && dm.find("log"));
    }

    void eitherLookIsReadableAndLeavesTheMapAlone()
    {
        using enum theme::Ui;
        Seat dm;
        dm.openExample();
        const QColor ground = dm.colourAt({26, 19});
        for (const QString look : {"Light", "Dark"}) {
            Seat::key(Qt::Key_Comma, Qt::ControlModifier);
            dm.pick("look", look);
            Seat::dialog()->accept();
            QCOMPARE(dm.find("log")->grab().toImage().pixelColor(3, 3).lightness() > 128, look == u"Light");
            QCOMPARE(dm.colourAt({26, 19}), ground);
            for (const theme::Ui ink : {Text, DimText, Caution, theme::Ui::Error, Chart}) {
                for (const theme::Ui paper : {Panel, Card, Well})
                    QVERIFY(contrastOf(theme::colour(ink), theme::colour(paper)) >= 4.5);
            }
        }
    }

    void everyControlHasANameAndEveryToolATipAndAKey()
    {
        QStringList nameless;
        for (const char *example :
             {"example", "example:book-of-war", "example:hearts-of-tin", "example:army-tactics"}) {
            Seat dm;
            nameless << namelessIn(dm.window());
            Seat::click(dm.find(example));
            nameless << namelessIn(dm.window());
            dm.game().select({dm.battle().units().begin()->first});
            Seat::key(Qt::Key_E, Qt::ControlModifier);
            for (const char *tab : {"Armies", "Bestiary", "Templates", "Terrain", "Players"}) {
                dm.openTab(tab);
                nameless << namelessIn(dm.window());
            }
            for (const char *command :
                 {"Print…", "Scale…", "House Rules…", "Test a Die…", "Language and Look…", "Find a Command…",
                  "Forecast…", "Bestiary and Ratings…", "Manual", "Replay", "Campaign"}) {
                dm.command(command);
                nameless << namelessIn(dm.window());
                for (QDialog *dialog : dm.window().findChildren<QDialog *>())
                    dialog->close();
            }
            for (const QAction *tool : dm.window().findChild<QToolBar *>()->actions())
                QVERIFY2(tool->text().isEmpty()
                             || (!tool->icon().isNull() && !tool->shortcut().isEmpty()
                                 && tool->toolTip().contains(u'(')),
                         qPrintable(tool->text()));
        }
        nameless.removeDuplicates();
        QCOMPARE(nameless.join(", "), QString());
    }

    void panelsKeepTheirWidthsFromOneStartToTheNext()
    {
        const auto widthOfMap = [] {
            Seat dm;
            dm.openExample();
            const int width = dm.map().width();
            return dm.window().close() ? width : 0;
        };
        const int first = widthOfMap();
        QCOMPARE(widthOfMap(), first);
    }

    void aStraightDragOfWoodsFillsItsBox()
    {
        Seat dm;
        Seat::click(dm.find("newBattle"));
        Seat::key(Qt::Key_R);
        dm.press({10, 10});
        for (int inch = 1; inch <= 10; ++inch)
            dm.moveTo({10.0 + inch, 10 + (0.8 * inch)});
        dm.release({20, 18});
        QVERIFY(dm.battle().landforms().at(0).contains({17, 12.5}));
    }
};

SANDTABLE_TEST(FirstUseTest)
#include "tst_first_use.moc"
