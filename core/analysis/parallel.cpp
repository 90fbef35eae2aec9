#include "core/analysis/parallel.h"

#include <QThread>
#include <QThreadPool>

#include <atomic>

namespace sandtable {

bool inParallel(int tasks, int threads, const Ticker &ticker,
                const std::function<Worker(const std::function<bool()> &goesOn)> &hire)
{
    constexpr int millisecondsToATick = 40;
    std::atomic<int> next = 0;
    std::atomic<int> done = 0;
    std::atomic<bool> wanted = true;
    const std::function<bool()> goesOn = [&wanted] { return wanted.load(); };

    // Its own pool, as Qt paints on the shared one, and behind the window in the queue for a core.
    QThreadPool pool;
    pool.setThreadPriority(QThread::LowPriority);
    pool.setMaxThreadCount(std::max(1, std::min(tasks, threads > 0 ? threads : QThread::idealThreadCount())));
    for (int i = 0; i < pool.maxThreadCount(); ++i) {
        pool.start([&] {
            const Worker worker = hire(goesOn);
            for (int task = next++; task < tasks && wanted; task = next++, ++done)
                worker(task);
        });
    }
    while (!pool.waitForDone(millisecondsToATick))
        wanted = wanted && ticker(static_cast<int>(std::int64_t{100} * done / tasks));
    return wanted;
}

} // namespace sandtable
