// Usage: sandtable_bench [COUNTERS [PART [SCENE]]]. docs/performance.md explains them.

#include "tests/bench/analysing.h"
#include "tests/bench/crowd.h"
#include "tests/bench/drawing.h"
#include "tests/bench/playing.h"
#include "tests/bench/printing.h"
#include "tests/bench/projecting.h"
#include "tests/bench/saving.h"
#include "tests/support/test_main.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char **argv)
{
    using namespace sandtable;
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication application(argc, argv);
    const QTemporaryDir folder;
    test::setUpApplication(application, folder.path());
    const int counters = std::clamp(QCoreApplication::arguments().value(1, "2000").toInt(), 200, 50'000);
    QTextStream out(stdout);
    out << counters << " counters at 1920 x 1080\n\n";
    const QString wanted = QCoreApplication::arguments().value(2);
    const std::vector<std::pair<QString, std::function<void()>>> parts = {
        {"start", [&] { bench::timeStarting(out); }},
        {"window",
         [&] { bench::timePlaying(counters, folder.path(), QCoreApplication::arguments().value(3), out); }},
        {"commands", [&] { bench::timeCommandLine(counters, folder.path(), out); }},
        {"drawing", [&] { bench::compareDrawing(bench::crowdOf(counters), out); }},
        {"projector", [&] { bench::timeProjecting(bench::crowdOf(counters), out); }},
        {"pictures", [&] { bench::timePictures(bench::crowdOf(counters), folder.path(), out); }},
        {"printing", [&] { bench::timePrinting(folder.path(), out); }},
        {"saving", [&] { bench::timeSaving(folder.path(), out); }},
        {"analysis", [&] { bench::timeAnalysing(out); }}};
    for (const auto &[name, run] : parts) {
        if (wanted.isEmpty() || wanted == name)
            run();
    }
}
