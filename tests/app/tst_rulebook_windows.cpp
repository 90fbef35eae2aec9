
#include "tests/support/program.h"
#include "tests/support/seat.h"
#include "tests/support/test_main.h"
#include "widgets/proposal.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLabel>
#include <QPushButton>

using namespace sandtable;
using namespace sandtable::test;

class RulebookWindowsTest : public QObject
{
    Q_OBJECT

private slots:
    void eachExampleIsPlayedToItsAftermathWithOneKey_data()
    {
        QTest::addColumn<QString>("button");
        for (const Rulebook *rulebook : allRulebooks())
            QTest::newRow(qPrintable(rulebook->id()))
                << (rulebook == allRulebooks().front() ? QString("example") : "example:" + rulebook->id());
    }

    void eachExampleIsPlayedToItsAftermathWithOneKey()
    {
        QFETCH(const QString, button);
        Seat dm;
        Seat::click(dm.find(button));
        Seat::key(Qt::Key_K, Qt::ControlModifier);
        const Records<Side> sides = dm.battle().sides();
        for (const auto &[id, side] : sides)
            dm.pick("stance" + referenceTo(id), "Computer: Attack · " + side->name);
        dm.map().setFocus();
        while (!dm.game().rulebook().victor(dm.battle()) && !dm.battle().progress().outcome
               && dm.battle().round() < 60) {
            const std::size_t done = dm.game().history().done();
            Seat::key(Qt::Key_K);
            if (!QTest::qWaitFor([&] { return dm.game().history().done() > done; }, 3000))
                break;
        }
        if (!dm.battle().progress().outcome) {
            dm.command("End the Battle…");
            Seat::click(dm.find("roll"));
        }
        QVERIFY(dm.battle().progress().outcome.value_or(Outcome()).victor);
        VERIFY_CONTAINS(dm.find<QLabel>("experience")->text(), "XP by EHD");
    }

    void aBlockIsDroppedIntoContactAndFightsWithTypedDice()
    {
        Seat dm;
        Seat::click(dm.find("example:book-of-war"));
        Seat::click(dm.find("nextRound"));
        const Unit orcs = dm.unit("Orcs");
        dm.drag(dm.placeOf("Heavy foot"),
                orcs.pose.at.point()
                    + QPointF(0,
                              ((orcs.block.size().height() + dm.unit("Heavy foot").block.size().height()) / 2)
                                  + 0.1));
        QCOMPARE(gapBetween(dm.unit("Heavy foot"), orcs), Length());
        dm.pick("procedure", "Melee");
        VERIFY_CONTAINS(dm.find("working")->accessibleDescription(), "Needs 4");
        Seat::fill(dm.find("typedRoll"), "2");
        QCOMPARE(dm.unit("Orcs").block.figures, orcs.block.figures - 2);
    }

    void ordersComeFirstAndThenALitHexIsClicked()
    {
        Seat dm;
        Seat::click(dm.find("example:hearts-of-tin"));
        Seat::click(dm.find("nextRound"));
        const auto lit = [&] { return dm.window().proposal().sketch().patches; };
        for (int press = 0; press < 20
             && std::ranges::none_of(
                                lit(), [](const Sketch::Patch &patch) { return patch.place.has_value(); });
             ++press)
            Seat::click(dm.find("roll"));
        QVERIFY(!lit().empty());
        VERIFY_CONTAINS(dm.log(), "may move");
        const UnitId mover = dm.game().selection().at(0);
        const Position place = lit().front().place.value_or(Position());
        dm.click(place.point());
        QCOMPARE(dm.battle().unit(mover)->pose.at, place);
    }

    void neitherTacticShowsUntilBothAreIn()
    {
        Seat dm;
        Seat::click(dm.find("example:army-tactics"));
        const QString before = dm.find("working")->accessibleDescription();
        Seat::click(dm.find("attacker_tactic"));
        Seat::key(Qt::Key_6);
        QCOMPARE(dm.find<QPushButton>("attacker_tactic")->text(), "Picked");
        Seat::key(Qt::Key_3);
        QCOMPARE(dm.find("working")->accessibleDescription(), before);
        QVERIFY(!dm.log().contains("Encircle"));
        Seat::click(dm.find("roll"));
        VERIFY_CONTAINS(dm.log(), "The Horde: Encircle");
        VERIFY_CONTAINS(dm.log(), "Thornhaven: Defend");
        QCOMPARE(dm.find<QPushButton>("attacker_tactic")->text(), "Pick…");
    }

    void theCommandLineHasTheConversionTableAndEveryRulebook()
    {
        QCOMPARE(QJsonDocument::fromJson(runProgram("conversion --die 8 --json")->toUtf8())["targets"][0]
                     .toArray(),
                 QJsonArray({4, 3, 2, 2, 2, 2, 2, 2}));
        VERIFY_CONTAINS(*runProgram("resolve :/examples/army-tactics.json exchange attacker_tactic=attack "
                                    "defender_tactic=defend"),
                        "Thornhaven: Defend");
        VERIFY_CONTAINS(*runProgram("resolve :/examples/hearts-of-tin.json"), "next-round");
    }
};

SANDTABLE_TEST(RulebookWindowsTest)
#include "tst_rulebook_windows.moc"
