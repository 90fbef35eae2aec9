#include "widgets/job.h"

namespace sandtable {

Job::Job(QObject *parent)
    : QObject(parent)
{
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, this, &Job::progressed);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &Job::conclude);
}

void Job::conclude()
{
    if (const std::function<void()> finish = std::exchange(m_finish, {})) {
        emit ended();
        finish();
    }
}

void Job::wait()
{
    m_watcher.waitForFinished();
    conclude();
}

Job::~Job()
{
    m_watcher.cancel();
}

void Job::run(const QString &title, std::function<void(const Ticker &)> work, std::function<void()> finish)
{
    cancel();
    m_finish = std::move(finish);
    emit started(title);
    m_watcher.setFuture(QtConcurrent::run(&m_pool, [work = std::move(work)](QPromise<void> &promise) {
        promise.setProgressRange(0, 100);
        work([&promise](int percent) {
            promise.setProgressValue(percent);
            return !promise.isCanceled();
        });
    }));
}

void Job::cancel()
{
    if (!std::exchange(m_finish, {}))
        return;
    m_watcher.cancel();
    emit ended();
}

} // namespace sandtable
