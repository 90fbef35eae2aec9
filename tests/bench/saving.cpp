#include "tests/bench/saving.h"

#include "core/history/chapter_deeds.h"
#include "core/history/map_actions.h"
#include "core/history/unit_actions.h"
#include "core/storage/campaign_file.h"
#include "tests/bench/crowd.h"
#include "tests/bench/frames.h"
#include "tests/support/seat.h"
#include "tests/support/skirmish.h"
#include "widgets/pictures/decoding.h"

#include <QFileInfo>
#include <QRandomGenerator>
#include <QTest>

namespace sandtable::bench {

namespace {

/// Noise, which comes to about 50 MB as a PNG.
MapPlan heavyMap()
{
    QImage image(5000, 3500, QImage::Format_RGB32);
    QRandomGenerator random(1);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, random.generate() | 0xff000000);
    }
    return {makePicture(pngOf(image), "png"), image.width(), image.size()};
}

/// Every fifth step is an exchange of blows, and the rest are moves.
Campaign longCampaign()
{
    test::Skirmish war;
    for (int battle = 0; battle < 20; ++battle) {
        if (battle > 0)
            std::ignore = war.apply(addBattle(QString::number(battle), {}, false));
        std::vector<std::pair<UnitId, UnitId>> pairs;
        pairs.reserve(20);
        for (int i = 0; i < 20; ++i)
            pairs.emplace_back(war.add("Orcs", 90, war.battle().sides().begin()->first,
                                       test::poseAt(4 + (2 * i), 10, 180), {{"hd", "40"}}),
                               war.add("Orcs", 90, war.battle().sides().rbegin()->first,
                                       test::poseAt(4 + (2 * i), 11), {{"hd", "40"}}));
        for (std::size_t turn = 0; war.history().done() < 1000; ++turn) {
            const auto [own, enemy] = pairs[turn % pairs.size()];
            for (const double y : {9, 10, 9, 10})
                std::ignore = war.move({own}, war[own].pose.at.x.units(), y);
            std::ignore = war.resolve("melee", {own, enemy});
            if (own == pairs.back().first)
                std::ignore = war.resolve("next-round", {});
        }
    }
    return war.campaign();
}

void timeFile(const char *name, const Campaign &campaign, const QString &path, QTextStream &out)
{
    std::ignore = saveCampaign(campaign, path);
    test::Seat dm(screenSize);
    const double open = millisecondsFor([&] { dm.window().openFile(path); });
    QTest::qWait(3000);
    Documents &documents = dm.window().documents();
    double stall = 0;
    const double save = millisecondsFor([&] {
        stall = millisecondsFor([&] { documents.save(); });
        while (documents.saving().isRunning())
            stall = std::max(stall, millisecondsFor([] { QTest::qWait(1); }));
    });
    std::size_t steps = 0;
    for (const History *history : campaign.battles())
        steps += history->steps().size();
    out << QString::asprintf("%-24s %6zu %6.1f %7.0f %7.0f %14.0f\n", name, steps,
                             static_cast<double>(QFileInfo(path).size()) / (1 << 20), open, save, stall);
}

} // namespace

void timeSaving(const QString &folder, QTextStream &out)
{
    out << "\nFiles, in ms              Steps     MB    Open    Save  Longest stall\n";
    Campaign heavy = crowdOf(2000);
    Form form;
    std::ignore = heavy.history().apply(layMap(form, heavyMap(), heavy.history().battle()));
    timeFile("2,000 counters and a map", heavy, folder + "/heavy.sandtable", out);
    timeFile("20 battles", longCampaign(), folder + "/long.sandtable", out);
}

} // namespace sandtable::bench
