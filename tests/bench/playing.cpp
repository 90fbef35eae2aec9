#include "tests/bench/playing.h"

#include "core/history/enlistment.h"
#include "core/history/fog_actions.h"
#include "core/history/terrain_actions.h"
#include "core/storage/campaign_file.h"
#include "tests/bench/crowd.h"
#include "tests/bench/frames.h"
#include "tests/support/program.h"
#include "tests/support/screens.h"
#include "tests/support/seat.h"
#include "tests/support/skirmish.h"

#include <QRandomGenerator>
#include <QTest>

#include <array>

namespace sandtable::bench {

namespace {

QPointF anywhereIn(const Battle &battle, QRandomGenerator &random)
{
    return {random.bounded(battle.setup().width.units()), random.bounded(battle.setup().depth.units())};
}

/// In tens, each on the place of the first.
Status stackThem(Edit &edit)
{
    const Units units = edit.battle().onTable();
    for (std::size_t i = 0; i < units.size(); ++i)
        edit.update(units[i]->id, [&](Unit &unit) { unit.pose = units[i - (i % 10)]->pose; });
    edit.allowCrowding();
    return {};
}

/// A piece for every ten counters.
Status strewTerrain(Edit &edit)
{
    constexpr std::array kinds = {Terrain::Woods, Terrain::Hill, Terrain::Marsh,
                                  Terrain::Rough, Terrain::Road, Terrain::Wall};
    QRandomGenerator random(2);
    for (std::size_t i = 0; i < edit.battle().units().size() / 10; ++i) {
        Feature feature = makeFeature(kinds.at(i % kinds.size()));
        const QPointF middle = anywhereIn(edit.battle(), random);
        for (int corner = 0; corner < 8; ++corner)
            feature.points.push_back(
                positionAt(middle + (heading(degrees(45 * corner)) * (1.5 + random.bounded(1.5)))));
        edit.put(feature);
    }
    return {};
}

/// One for every fifty counters.
Status strewTemplates(Edit &edit)
{
    const std::vector<Spell> &spells = test::library().spells;
    QRandomGenerator random(3);
    for (std::size_t i = 0; i < std::max<std::size_t>(20, edit.battle().units().size() / 50); ++i)
        edit.put(Area{.spell = spells.at(i % spells.size()),
                      .origin = positionAt(anywhereIn(edit.battle(), random)),
                      .strikesInRound = 50,
                      .lastRound = 60});
    return {};
}

Status fogHalf(Edit &edit)
{
    const QRectF table = edit.battle().setup().table();
    return paintFog({table.topLeft(), table.bottomRight()}, inches(table.height() / 4), Fogging::Cover)(edit);
}

/// From the input until the panels have caught up and the window is painted.
double answerTo(const std::function<void()> &input)
{
    const double time = millisecondsFor([&] {
        input();
        test::Seat::settle();
    });
    QTest::qWait(250);
    return time;
}

/// The median of five tries at each, with other counters every time.
std::vector<double> timeCommands(test::Seat &dm)
{
    constexpr int tries = 5;
    const QPointF centre = dm.game().view().table().center();
    const auto nearest = [&](QPointF at, SideId side) {
        Units units = dm.battle().around(positionAt(at), inches(12));
        std::erase_if(units, [&](const Unit *unit) { return unit->side != side; });
        return std::ranges::min(units, {}, [&](const Unit *unit) { return norm(unit->pose.at.point() - at); })
            ->pose.at.point();
    };
    std::vector<std::vector<double>> times(5);
    for (int i = 0; i < tries; ++i) {
        // Some rules lead on to a unit elsewhere.
        dm.map().look(centre, dm.map().pixelsPerInch());
        QTest::qWait(100);
        const QPointF own = nearest(centre + QPointF((3 * i) - 6, 3), dm.battle().sides().begin()->first);
        const QPointF enemy = nearest(centre + QPointF((3 * i) - 6, -3), dm.battle().sides().rbegin()->first);
        times[0].push_back(answerTo([&] { dm.click(own); }));
        dm.press(own);
        dm.moveTo(enemy);
        test::Seat::settle();
        times[1].push_back(answerTo([&] { dm.release(enemy); }));
        QWidget *roll = dm.find("roll");
        times[2].push_back(answerTo([&] { test::Seat::click(roll); }));
        times[3].push_back(answerTo([] { test::Seat::key(Qt::Key_Z, Qt::ControlModifier); }));
        if (!dm.game().rulebook().procedure(Procedure::Role::Template)) {
            times[4].push_back(0);
            continue;
        }
        dm.map().setFocus();
        test::Seat::key(Qt::Key_T);
        answerTo([&] { dm.moveTo(own); });
        times[4].push_back(answerTo([&] { dm.moveTo(own + QPointF(1, 0)); }));
        test::Seat::key(Qt::Key_Escape);
    }
    std::vector<double> medians;
    for (std::vector<double> &each : times) {
        std::ranges::sort(each);
        medians.push_back(each[tries / 2]);
    }
    return medians;
}

void timeScene(const QString &name, const QString &path, QSize screen, QTextStream &out)
{
    test::plugIn({{"A", {{}, screen}}});
    test::Seat dm(screen);
    const double open = answerTo([&] { dm.window().openFile(path); });
    const bool counters = &dm.game().rulebook() == allRulebooks().front();
    const double zoom = (counters ? playingZoom : playingZoom / 3) * screen.width() / screenSize.width();
    const QPointF centre = dm.game().view().table().center();
    dm.map().look(centre - QPointF(12, 6), zoom);
    // Its picture is being decoded, and its creatures rated.
    QTest::qWait(4000);
    const Timing panning = timeFrames(dm.map(), [&](int) { dm.map().panBy({-12, -6}); });
    const Timing zooming = timeFrames(dm.map(), [&](int frame) { turnWheel(dm.map(), frame); });
    dm.map().look(centre, zoom);
    QTest::qWait(600);
    out << QString::asprintf("%-10s %5.0f %5.1f %5.1f %5.1f %5.1f", qPrintable(name), open, panning.median,
                             panning.worst, zooming.median, zooming.worst);
    for (const double time : timeCommands(dm))
        out << QString::asprintf(" %6.1f", time);
    for (const QKeyCombination key :
         {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_A, QKeyCombination(Qt::Key_Left)})
        out << QString::asprintf(" %6.0f",
                                 answerTo([key] { test::Seat::key(key.key(), key.keyboardModifiers()); }));
    out << Qt::endl;
}

Campaign furnished(int counters, const Action &furnish)
{
    Campaign campaign = crowdOf(counters);
    if (const Result<Change> made = campaign.history().apply(furnish); !made)
        qFatal("%s", qPrintable(made.error().message));
    return campaign;
}

/// Every counter is a troop of a standing army.
Campaign enlisted(int counters)
{
    Annals annals(crowdOf(counters));
    if (const Status made = annals.enact(enlist(idsOf(annals.history().battle().onTable()))); !made)
        qFatal("%s", qPrintable(made.error().message));
    return annals.campaign();
}

/// The most that it has held since this was last asked. Only Linux tells.
double peakMegabytes()
{
    QFile status("/proc/self/status");
    QFile marks("/proc/self/clear_refs");
    if (!status.open(QIODevice::ReadOnly) || !marks.open(QIODevice::WriteOnly))
        return 0;
    const double peak = QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
    marks.write("5");
    return peak;
}

} // namespace

void timeStarting(QTextStream &out)
{
    std::optional<test::Seat> dm;
    out << QString::asprintf("The window opens in %.0f ms, ", answerTo([&] { dm.emplace(screenSize); }));
    out << QString::asprintf("and the example in %.0f more.\n",
                             answerTo([&] { test::Seat::click(dm->find("example")); }));
}

void timePlaying(int counters, const QString &folder, const QString &only, QTextStream &out)
{
    // Their battles are of tens of units, so even this is far more than anyone brings.
    const int units = std::max(200, counters / 10);
    const std::vector<std::pair<QString, std::function<Campaign()>>> scenes = {
        {"picture", [=] { return furnished(counters, layPicture(grainyMap(largePicture))); }},
        {"stacks", [=] { return furnished(counters, stackThem); }},
        {"terrain", [=] { return furnished(counters, strewTerrain); }},
        {"fog", [=] { return furnished(counters, fogHalf); }},
        {"templates", [=] { return furnished(counters, strewTemplates); }},
        {"4K", [=] { return furnished(counters, generateBattlefield(Country::RiverValley, 1)); }},
        {"enlisted", [=] { return enlisted(counters); }},
        {"blocks", [=] { return hostOf(units, "book-of-war"); }},
        {"hexes", [=] { return hostOf(units, "hearts-of-tin"); }},
        {"armies", [=] { return hostOf(units, "army-tactics"); }}};
    out << "\nms          Open   Pan worst  Zoom worst Select   Drop Attack   Undo  Templ  Round    All  "
           "Nudge\n";
    const QString path = folder + "/scene.sandtable";
    for (const auto &[name, make] : scenes) {
        if (!only.isEmpty() && name != only)
            continue;
        if (const Status saved = saveCampaign(make(), path); !saved)
            qFatal("%s", qPrintable(saved.error().message));
        peakMegabytes();
        timeScene(name, path, name == u"4K" ? screenSize * 2 : screenSize, out);
        if (name == u"picture")
            out << QString::asprintf("%-10s peak memory %.0f MB\n", "", peakMegabytes());
    }
}

void timeCommandLine(int counters, const QString &folder, QTextStream &out)
{
    const QString file = folder + "/crowd.sandtable";
    std::ignore = saveCampaign(crowdOf(counters), file);
    out << "\nms for the whole command\n";
    for (const QString command :
         {"export roster %1 %2/crowd.csv", "new %2/again.sandtable --roster %2/crowd.csv --force", "info %1",
          "resolve %1 next-round --save %2/next.sandtable", "render %1 %2/crowd.png",
          "print counters %1 %2/crowd.pdf"}) {
        Result<QString> said = Error();
        const double time = millisecondsFor(
            [&] { said = test::runProgram(QString(command).replace("%1", file).replace("%2", folder)); });
        out << QString::asprintf("%-10s %7.0f %s\n", qPrintable(command.section(u' ', 0, 0)), time,
                                 said ? "" : qPrintable(said.error().message));
    }
}

} // namespace sandtable::bench
