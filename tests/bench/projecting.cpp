#include "tests/bench/projecting.h"

#include "core/history/fog_actions.h"
#include "core/history/terrain_actions.h"
#include "tests/bench/crowd.h"
#include "tests/bench/frames.h"
#include "tests/support/screens.h"
#include "tests/support/seat.h"

#include <QApplication>
#include <QDialog>
#include <QMimeData>
#include <QPainter>
#include <QRandomGenerator>
#include <QTest>

namespace sandtable::bench {

namespace {

Timing timePan(test::Seat &dm)
{
    dm.map().look(dm.game().view().table().center() - QPointF(12, 6), playingZoom);
    dm.map().panBy({});
    QTest::qWait(600);
    return timeFrames(dm.map(), [&](int) { dm.map().panBy({-12, -6}); });
}

} // namespace

void timeProjecting(Campaign campaign, QTextStream &out)
{
    const QRectF table = campaign.history().battle().setup().table();
    std::ignore = campaign.history().apply(generateBattlefield(Country::RiverValley, 1));
    std::ignore =
        campaign.history().apply(paintFog({table.topLeft(), table.bottomRight()}, inches(5), Fogging::Cover));
    test::plugIn({{"A", {{}, screenSize}}, {"B", {{screenSize.width(), 0}, screenSize}}});
    test::Seat dm(screenSize);
    dm.game().open(campaign);

    out << "\nms a frame, with the players' window   Pan: median   mean  ratio   Zoom: median   mean  "
           "ratio\n";
    std::optional<std::pair<Timing, Timing>> alone;
    const auto report = [&](const char *name) {
        // Once unmeasured, so that no row has sprites ready that the first had to make.
        timePan(dm);
        timeFrames(dm.map(), [&](int frame) { turnWheel(dm.map(), frame); });
        const Timing pan = timePan(dm);
        QTest::qWait(600);
        const Timing zoom = timeFrames(dm.map(), [&](int frame) { turnWheel(dm.map(), frame); });
        alone = alone.value_or(std::pair(pan, zoom));
        out << QString::asprintf("%-38s %11.2f %6.2f %5.1fx %14.2f %6.2f %5.1fx\n", name, pan.median,
                                 pan.mean, pan.mean / alone->first.mean, zoom.median, zoom.mean,
                                 zoom.mean / alone->second.mean);
    };
    report("Shut");
    ScreenKeeper &screens = dm.projector().screens();
    screens.setOn(true);
    report("Fitting the battle");
    dm.projector().setMode(Framing::Mode::Follow);
    report("Following");
    screens.setOptics({.quarterTurns = 1, .mirrored = true});
    report("Following, turned and mirrored");
    screens.setOptics({.corners = {{{0.08, 0.02}, {0.93, 0}, {1, 1}, {0, 0.97}}}});
    report("Following, with keystone");
}

void timePictures(const Campaign &campaign, const QString &folder, QTextStream &out)
{
    out << "\nMap picture, in ms    Load  Longest stall   Pan: median   mean\n";
    for (const QSize size : {QSize(1500, 1000), QSize(12'000, 8000)}) {
        const QString path = folder + "/map.jpg";
        grainyMap(size).save(path);
        test::Seat dm(screenSize);
        dm.game().open(campaign);
        QTest::qWait(600);

        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(path)});
        double stall = 0;
        const double load = millisecondsFor([&] {
            dm.drop(file, {-0.5, -0.5});
            while (!QApplication::activeModalWidget())
                stall = std::max(stall, millisecondsFor([&] {
                                     dm.map().viewport()->update();
                                     QTest::qWait(1);
                                 }));
        });
        test::Seat::dialog()->accept();
        const Timing pan = timePan(dm);
        out << QString::asprintf("%5d x %-10d %7.0f %14.0f %13.2f %6.2f\n", size.width(), size.height(), load,
                                 stall, pan.median, pan.mean);
    }
}

} // namespace sandtable::bench
