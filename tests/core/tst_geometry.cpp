#include "tests/support/skirmish.h"

#include <QRandomGenerator>

#include <numbers>

using namespace sandtable;
using namespace sandtable::test;

class GeometryTest : public QObject
{
    Q_OBJECT

private slots:
    void overlapIsTheShareOfTheRotatedOutline()
    {
        VERIFY_NEAR(overlap(poseAt(5, 5), poseAt(5.25, 5)), 0.75, 1e-9);
        VERIFY_NEAR(overlap(poseAt(5, 5), poseAt(5, 5, 45)), 2 * (std::numbers::sqrt2 - 1), 1e-9);
    }

    void squaredUpCountersTouchWithoutOverlapping()
    {
        QRandomGenerator random(1);
        for (int i = 0; i < 500; ++i) {
            const Pose enemy = poseAt(random.bounded(40.0), random.bounded(40.0), random.bounded(360));
            const auto edge = static_cast<Edge>(random.bounded(4));
            const Pose mine = squaredUp(enemy, edge);
            QCOMPARE(overlap(enemy, mine), 0.0);
            QCOMPARE(contactLength(enemy, mine), inches(1));
            QCOMPARE(edgeTowards(enemy, mine.at.point()), edge);
            QCOMPARE(edgeTowards(mine, enemy.at.point()), Edge::Front);
        }
    }

    void groundUnderTwoPiecesCountsOnce()
    {
        const Outline across = rectangleOutline({5, 5}, {4, 0.5}, {});
        const Outline down = rectangleOutline({5, 5}, {0.5, 4}, {});
        VERIFY_NEAR(coveredShare(outlineOf(poseAt(5, 5)), Region{{across, down, across}}), 0.75, 1e-9);
    }

    void coveredShareAgreesWithSampling()
    {
        QRandomGenerator random(2);
        const Region ring{{circleOutline({5, 5}, 2)}, circleOutline({5, 5}, 1.4)};
        for (int i = 0; i < 20; ++i) {
            const Pose pose = poseAt(3 + random.bounded(4.0), 3 + random.bounded(4.0), random.bounded(360));
            int inside = 0;
            for (int row = 0; row < 100; ++row) {
                for (int column = 0; column < 100; ++column) {
                    const QPointF local((column - 49.5) / 100, (row - 49.5) / 100);
                    const double distance =
                        norm(pose.at.point() + rotated(local, pose.facing) - QPointF(5, 5));
                    inside += distance > 1.4 && distance < 2 ? 1 : 0;
                }
            }
            VERIFY_NEAR(coveredShare(outlineOf(pose), ring), inside / 10'000.0, 0.005);
        }
    }

    void theIndexFindsWhatAScanWould()
    {
        QRandomGenerator random(3);
        SpatialIndex index;
        std::map<UnitId, QPointF> centres;
        for (int id = 1; id <= 400; ++id)
            index.insert({id}, centres[{id}] = {random.bounded(60.0) - 30, random.bounded(60.0) - 30});
        for (int i = 0; i < 50; ++i) {
            const QRectF area(random.bounded(60.0) - 40, random.bounded(60.0) - 40, random.bounded(30.0),
                              random.bounded(30.0));
            UnitIds expected;
            for (const auto &[id, centre] : centres) {
                if (area.contains(centre))
                    expected.push_back(id);
            }
            QCOMPARE(index.within(area), expected);
        }
    }
};

SANDTABLE_TEST(GeometryTest)
#include "tst_geometry.moc"
