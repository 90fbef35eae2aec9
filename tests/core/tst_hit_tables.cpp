#include "core/rules/d20/hit_table.h"
#include "core/rules/d20/mass_roll.h"
#include "tests/support/skirmish.h"

#include <QFile>

using namespace sandtable;
using namespace sandtable::test;

namespace {

struct TableCell
{
    int attackers;
    int need;
    int roll;
    int hits;
};

std::vector<TableCell> publishedCells()
{
    QFile file(":/rules/d20-hit-tables.csv");
    std::vector<TableCell> cells;
    file.open(QIODevice::ReadOnly);
    for (const QString &line : QString(file.readAll()).simplified().split(u' ').mid(1)) {
        for (int need = 1; need <= 20; ++need)
            cells.push_back({line.section(u',', 0, 0).toInt(), need, line.section(u',', 1, 1).toInt(),
                             line.section(u',', need + 1, need + 1).toInt()});
    }
    return cells;
}

} // namespace

class HitTablesTest : public QObject
{
    Q_OBJECT

private slots:
    void everyPublishedCell()
    {
        const std::vector<TableCell> cells = publishedCells();
        QCOMPARE(cells.size(), 14U * 400);
        for (const TableCell &cell : cells)
            QCOMPARE(d20::hitsFor(cell.attackers, cell.need, cell.roll), cell.hits);
    }

    void theFormulaGivesTheMiddleRollsAndIsWithinTwoElsewhere()
    {
        for (const TableCell &cell : publishedCells()) {
            const int computed =
                d20::computedHitColumn(cell.attackers, cell.need).at(static_cast<std::size_t>(cell.roll - 1));
            QVERIFY(std::abs(computed - cell.hits) <= (cell.roll >= 3 && cell.roll <= 17 ? 0 : 2));
        }
    }

    void workedExamples()
    {
        for (const TableCell example : {TableCell{8, 15, 13, 3},
                                        {6, 6, 6, 4},
                                        {6, 6, 2, 3},
                                        {6, 6, 5, 4},
                                        {10, 1, 1, 10},
                                        {18, 15, 13, 6},
                                        {1000, 11, 10, 500},
                                        {250, 20, 1, 7}})
            QCOMPARE(d20::hitsFor(example.attackers, example.need, example.roll), example.hits);
    }

    void oneAttackerHitsExactlyWhenTheRollMeetsTheNeed()
    {
        for (int need = 1; need <= 20; ++need) {
            for (int roll = 1; roll <= 20; ++roll)
                QCOMPARE(d20::hitsFor(1, need, roll), roll >= need ? 1 : 0);
        }
    }

    void exactTiesAreNotTipped()
    {
        // An odd number at even chances has exactly half its outcomes below the middle.
        for (const int attackers : {11, 101, 9'999, 999'999})
            QCOMPARE(d20::hitsFor(attackers, 11, 10), attackers / 2);
        QCOMPARE(d20::hitsFor(2, 11, 5), 0);
        QCOMPARE(d20::hitsFor(2, 19, 20), 1);
    }

    void needsOffTheTable()
    {
        QCOMPARE(d20::hitsFor(8, -3, 1), 8);
        QCOMPARE(d20::hitsFor(1'000'000, 0, 1), 1'000'000);
        for (const int attackers : {8, 18}) {
            QCOMPARE(d20::hitColumn(attackers, 25), d20::hitColumn(attackers, 20));
            QCOMPARE(d20::hitsFor(attackers, 26, 20), 0);
        }
    }

    void theTablesLeanHigh()
    {
        VERIFY_NEAR(meanOf(d20::MassRoll{8, 20, d20::HitMethod::Tables}.odds()), 0.5, 1e-9);
        VERIFY_NEAR(meanOf(d20::MassRoll{8, 20, d20::HitMethod::EachDie}.odds()), 0.4, 1e-9);
    }

    void aCountCanBeSplitOverTwoRolls()
    {
        Roller roller({}, {{13, 4, 13, 4}, false});
        QCOMPARE((d20::MassRoll{18, 15, d20::HitMethod::Tables, true}).roll(roller, {}).successes,
                 d20::hitsFor(9, 15, 13) + d20::hitsFor(9, 15, 4));
        QCOMPARE((d20::MassRoll{13, 15, d20::HitMethod::Tables, true}).roll(roller, {}).successes,
                 d20::hitsFor(6, 15, 13) + d20::hitsFor(7, 15, 4));
        VERIFY_OK(roller.status());
    }
};

SANDTABLE_TEST(HitTablesTest)
#include "tst_hit_tables.moc"
