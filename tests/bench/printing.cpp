#include "tests/bench/printing.h"

#include "core/storage/campaign_file.h"
#include "tests/bench/crowd.h"
#include "tests/bench/frames.h"
#include "tests/support/program.h"
#include "tests/support/seat.h"
#include "widgets/print/print_dialog.h"

#include <QTest>

namespace sandtable::bench {

void timePrinting(const QString &folder, QTextStream &out)
{
    out << "\nTwo-sided counters   To PDF, ms   Longest stall in the dialog\n";
    for (const int counters : {500, 5000}) {
        Campaign campaign = crowdOf(counters);
        std::ignore = campaign.history().apply([](Edit &edit) {
            for (const Unit *unit : edit.battle().onTable())
                edit.update(unit->id, [](Unit &each) { each.name += u' ' + QString::number(each.id.value); });
            return Status();
        });
        campaign = Campaign(History(campaign.history().rulebook(), campaign.history().battle()));
        std::ignore = saveCampaign(campaign, folder + "/print.sandtable");
        std::array<double, 5> times = {};
        std::ranges::generate(times, [&] {
            return millisecondsFor([&] {
                std::ignore = test::runProgram(
                    QString(R"(print counters "%1/print.sandtable" "%1/print.pdf")").arg(folder));
            });
        });
        std::ranges::sort(times);

        test::Seat dm(screenSize);
        dm.game().open(campaign);
        QTest::qWait(600);
        dm.command("Print…");
        double stall = 0;
        dm.pick("paper", "Letter");
        while (dynamic_cast<PrintDialog &>(*test::Seat::dialog()).isWorking())
            stall = std::max(stall, millisecondsFor([] { QTest::qWait(1); }));
        out << QString::asprintf("%-18d %12.0f %29.0f\n", counters, times[2], stall);
    }
}

} // namespace sandtable::bench
