#include "core/history/terrain_actions.h"
#include "core/storage/campaign_file.h"
#include "tests/bench/analysing.h"
#include "tests/bench/crowd.h"
#include "tests/bench/frames.h"
#include "tests/bench/printing.h"
#include "tests/bench/projecting.h"
#include "tests/bench/saving.h"
#include "tests/bench/stock_map.h"
#include "tests/support/seat.h"
#include "widgets/tools/select_tool.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QWheelEvent>

// Usage: sandtable_bench [COUNTERS [PART]]. docs/performance.md explains the scenes.
namespace sandtable::bench {

namespace {

/// The four scenes, driven the same way on either view.
template <class View>
std::map<QString, Timing> timeScenes(View &view, const TableView &table,
                                     const std::function<void(const UnitIds &)> &select,
                                     const std::function<QPoint(QPointF)> &pixelOf)
{
    view.resize(screenSize);
    view.show();
    const QPointF centre = table.table().center();
    const auto start = [&](QPointF at, double pixelsPerInch) {
        view.look(at, pixelsPerInch);
        QTest::qWait(600);
    };
    const auto scroll = [&](int across, int down) {
        view.horizontalScrollBar()->setValue(view.horizontalScrollBar()->value() + across);
        view.verticalScrollBar()->setValue(view.verticalScrollBar()->value() + down);
    };
    std::map<QString, Timing> results;

    // Always on to ground that has not been seen.
    start(centre - QPointF(12, 6), playingZoom);
    results["Pan"] = timeFrames(view, [&](int) { scroll(12, 6); });

    start(centre,
          std::min(screenSize.width() / table.table().width(), screenSize.height() / table.table().height()));
    results["Whole map"] = timeFrames(view, [&](int frame) { scroll(frame % 20 < 10 ? 3 : -3, 0); });

    start(centre, playingZoom);
    results["Zoom"] = timeFrames(view, [&](int frame) { turnWheel(view, frame); });

    std::vector<const CounterView *> nearest = table.countersIn(table.table());
    std::ranges::sort(nearest, {}, [&](const CounterView *counter) {
        const QPointF offset = counter->pose.at.point() - centre;
        return std::max(std::abs(offset.x()) / 16, std::abs(offset.y()) / 9);
    });
    UnitIds ids;
    for (std::size_t i = 0; i < std::min<std::size_t>(200, nearest.size()); ++i)
        ids.push_back(nearest[i]->id);
    select(ids);
    start(centre, playingZoom);
    const QPoint grip = pixelOf(nearest.front()->pose.at.point());
    mouse(view, QEvent::MouseButtonPress, grip);
    results["Drag 200"] = timeFrames(
        view, [&](int frame) { mouse(view, QEvent::MouseMove, grip + QPoint(8 + frame, frame / 2)); });
    mouse(view, QEvent::MouseButtonRelease, grip);
    view.hide();
    return results;
}

void compareDrawing(const Campaign &campaign, QTextStream &out)
{
    Game game(test::library());
    game.open(campaign);
    Proposal proposal(game);
    StockMap stockMap(game.view());
    const auto stock = timeScenes(
        stockMap, game.view(), [&](const UnitIds &ids) { stockMap.select(ids); },
        [&](QPointF at) { return stockMap.pixelOf(at); });

    MapView map(game.view());
    SelectTool tool(game, proposal, map);
    map.setTool(&tool);
    QObject::connect(&game, &Game::viewChanged, &map, &MapView::refresh);
    const auto ours = timeScenes(
        map, game.view(), [&](const UnitIds &ids) { game.select(ids); },
        [&](QPointF at) { return map.mapFromScene(at); });

    out << "ms a frame   Stock: median   mean  worst   Sandtable: median   mean  worst   Ratio: medians  "
           "means\n";
    for (const auto &[scene, mine] : ours) {
        const Timing &theirs = stock.at(scene);
        out << QString::asprintf("%-12s %13.1f %6.1f %6.1f %19.2f %6.2f %6.1f %15.1fx %5.1fx\n",
                                 qPrintable(scene), theirs.median, theirs.mean, theirs.worst, mine.median,
                                 mine.mean, mine.worst, theirs.median / mine.median, theirs.mean / mine.mean);
    }
}

/// Each from the input until the panels have caught up and the window is painted.
void timeCommands(Campaign campaign, const QString &path, QTextStream &out)
{
    std::ignore = campaign.history().apply(generateBattlefield(Country::RiverValley, 1));
    test::Seat dm(screenSize);
    const auto report = [&](const char *name, const std::function<void()> &command) {
        out << QString::asprintf("%-28s %8.1f\n", name, millisecondsFor([&] {
                                     command();
                                     test::Seat::settle();
                                 }));
        QTest::qWait(300);
    };
    out << "\nms in the whole window\n";
    std::ignore = saveCampaign(campaign, path);
    report("Open", [&] { dm.window().openFile(path); });
    const QPointF centre = dm.game().view().table().center();
    dm.map().look(centre, playingZoom);
    QTest::qWait(600);
    const auto counterNear = [&](QPointF at) {
        return dm.game().view().countersIn({at, QSizeF(1.8, 1.8)}).front()->pose.at.point();
    };
    const QPointF own = counterNear(centre + QPointF(0, 2));
    const QPointF enemy = counterNear(centre - QPointF(0, 4));
    dm.click(enemy);
    report("Select", [&] { dm.click(own); });
    dm.press(own);
    dm.moveTo(enemy);
    report("Drop against an enemy", [&] { dm.release(enemy); });
    report("Melee", [&] { test::Seat::click(dm.find("roll")); });
    report("Undo", [] { test::Seat::key(Qt::Key_Z, Qt::ControlModifier); });
    test::Seat::key(Qt::Key_T);
    dm.moveTo(own);
    report("Move a template", [&] { dm.moveTo(own + QPointF(1, 0)); });
    test::Seat::key(Qt::Key_Escape);
    const Timing zoom = timeFrames(dm.map(), [&](int frame) { turnWheel(dm.map(), frame); });
    out << QString::asprintf("%-28s %8.1f (worst %.1f)\n", "Zoom over terrain, a frame", zoom.median,
                             zoom.worst);
    QTest::qWait(600);
    report("Next round", [] { test::Seat::key(Qt::Key_Return, Qt::ControlModifier); });
    report("Select all", [] { test::Seat::key(Qt::Key_A, Qt::ControlModifier); });
    report("Nudge all", [] { test::Seat::key(Qt::Key_Left); });
}

} // namespace

} // namespace sandtable::bench

int main(int argc, char **argv)
{
    using namespace sandtable;
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication application(argc, argv);
    const QTemporaryDir folder;
    test::setUpApplication(application, folder.path());
    const int counters = std::clamp(QCoreApplication::arguments().value(1, "2000").toInt(), 200, 50'000);
    const Campaign campaign = bench::crowdOf(counters);
    QTextStream out(stdout);
    out << counters << " counters at 1920 x 1080\n\n";
    const QString wanted = QCoreApplication::arguments().value(2);
    const std::vector<std::pair<QString, std::function<void()>>> parts = {
        {"drawing", [&] { bench::compareDrawing(campaign, out); }},
        {"window", [&] { bench::timeCommands(campaign, folder.filePath("crowd.sandtable"), out); }},
        {"projector", [&] { bench::timeProjecting(campaign, out); }},
        {"pictures", [&] { bench::timePictures(campaign, folder.path(), out); }},
        {"printing", [&] { bench::timePrinting(folder.path(), out); }},
        {"saving", [&] { bench::timeSaving(folder.path(), out); }},
        {"analysis", [&] { bench::timeAnalysing(out); }}};
    for (const auto &[name, run] : parts) {
        if (wanted.isEmpty() || wanted == name)
            run();
    }
}
