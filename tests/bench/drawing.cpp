#include "tests/bench/drawing.h"

#include "tests/bench/crowd.h"
#include "tests/bench/frames.h"
#include "tests/bench/stock_map.h"
#include "tests/support/skirmish.h"
#include "widgets/pictures/map_picture.h"
#include "widgets/table/map_view.h"
#include "widgets/tools/select_tool.h"

#include <QScrollBar>
#include <QTest>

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

} // namespace

void compareDrawing(Campaign campaign, QTextStream &out)
{
    const QImage picture = grainyMap(largePicture);
    std::ignore = campaign.history().apply(layPicture(picture));
    Game game(test::library());
    MapPicture decoded(game);
    game.open(campaign);
    Proposal proposal(game);
    StockMap stockMap(game.view(), picture);
    const auto stock = timeScenes(
        stockMap, game.view(), [&](const UnitIds &ids) { stockMap.select(ids); },
        [&](QPointF at) { return stockMap.pixelOf(at); });

    MapView map(game.view());
    SelectTool tool(game, proposal, map);
    map.setTool(&tool);
    decoded.job().wait();
    map.setPicture(decoded.pyramid());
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

} // namespace sandtable::bench
