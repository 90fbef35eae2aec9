#include "core/history/battle_actions.h"
#include "tests/support/skirmish.h"
#include "tests/support/test_main.h"

#include <QRandomGenerator>

using namespace sandtable;
using namespace sandtable::test;

namespace {

constexpr std::array shapes = {GridShape::Squares, GridShape::HexColumns, GridShape::HexRows};

} // namespace

class GridTest : public QObject
{
    Q_OBJECT

private slots:
    void everyPointIsInTheCellThatHoldsIt()
    {
        QRandomGenerator random(1);
        for (const GridShape shape : shapes) {
            const Grid grid{shape, inches(1.3)};
            for (int i = 0; i < 2000; ++i) {
                const QPointF point(random.bounded(40.0) - 20, random.bounded(40.0) - 20);
                const Cell cell = grid.cellAt(point);
                QVERIFY(contains(grid.outlineOf(cell), point));
                QVERIFY(grid.cellAt(grid.centreOf(cell)) == cell);
                QVERIFY(std::ranges::count(grid.cellsIn({point, point + QPointF(3, 2)}),
                                           grid.cellAt(point + QPointF(2.9, 0.1)))
                        == 1);
            }
        }
    }

    void ringsOfHexesGrowBySixOnEitherSideOfZero()
    {
        for (const GridShape shape : {GridShape::HexColumns, GridShape::HexRows}) {
            const Grid grid{shape};
            for (const Cell middle : {Cell{4, 5}, Cell{-3, -2}, Cell{0, -1}}) {
                std::map<int, int> rings;
                for (const Cell cell : grid.cellsIn({-15, -15, 30, 30})) {
                    const int steps = grid.stepsBetween(middle, cell);
                    ++rings[steps];
                    if (steps == 1)
                        VERIFY_NEAR(norm(grid.centreOf(cell) - grid.centreOf(middle)), 1, 1e-9);
                }
                for (int ring = 1; ring <= 5; ++ring)
                    QCOMPARE(rings[ring], 6 * ring);
            }
        }
    }

    void anArrowStepsToANeighbourAndBack()
    {
        for (const GridShape shape : shapes) {
            const Grid grid{shape};
            for (const QPointF way : {QPointF(0.1, 0), QPointF(0, -1)}) {
                const QPointF start = grid.centreOf({-3, 2});
                const QPointF next = start + grid.stepFrom(start, way);
                QCOMPARE(grid.stepsBetween(grid.cellAt(start), grid.cellAt(next)), 1);
                QCOMPARE(next + grid.stepFrom(next, -way), start);
            }
        }
    }

    void cellsHaveTheirUsualNames()
    {
        QCOMPARE(Grid().nameOf({2, 3}), "C4");
        QCOMPARE(Grid().nameOf({26, 0}), "AA1");
        QCOMPARE(Grid{GridShape::HexRows}.nameOf({2, 3}), "0304");
    }

    void countersSnapToTheCentresOfHexes()
    {
        for (const GridShape shape : {GridShape::HexColumns, GridShape::HexRows}) {
            Skirmish fight({.snapToGrid = true, .gridSquare = inches(1.5), .gridShape = shape});
            const UnitId orcs = fight.add("Orcs", 20, Skirmish::red, poseAt(5, 5));
            VERIFY_OK(fight.move({orcs}, 9.2, 7.7));
            const Grid grid = fight.battle().setup().cells();
            QVERIFY(fight[orcs].pose.at == positionAt(grid.centreOf(grid.cellAt({9.2, 7.7}))));
        }
    }
};

SANDTABLE_TEST(GridTest)
#include "tst_grid.moc"
