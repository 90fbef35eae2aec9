#pragma once

#include "core/base/result.h"
#include "core/base/ticker.h"

#include <QCursor>
#include <QEventLoop>
#include <QFutureWatcher>
#include <QGuiApplication>
#include <QThreadPool>
#include <QtConcurrentRun>

#include <memory>
#include <optional>

namespace sandtable {

/// Runs one piece of work at a time away from the interface thread.
class Job : public QObject
{
    Q_OBJECT

public:
    explicit Job(QObject *parent = nullptr);
    ~Job() override;

    /// Cancels any earlier work. `work` takes a Ticker, and must touch nothing that it does not own.
    /// `finish` is given its result on this thread, unless it has been cancelled.
    template <class Work, class Finish>
    void start(const QString &title, const Work &work, const Finish &finish)
    {
        const auto result = std::make_shared<std::optional<std::invoke_result_t<Work, const Ticker &>>>();
        run(
            title, [work, result](const Ticker &ticker) { result->emplace(work(ticker)); },
            [finish, result] {
                if (auto &done = *result)
                    finish(std::move(*done));
            });
    }
    void cancel();
    /// Blocks until the work is done, and finishes it.
    void wait();
    bool isRunning() const { return static_cast<bool>(m_finish); }

signals:
    void started(const QString &title);
    void progressed(int percent);
    void ended();

private:
    void run(const QString &title, std::function<void(const Ticker &)> work, std::function<void()> finish);

    void conclude();

    QThreadPool m_pool; // Its own, as Qt paints on the shared one and would wait behind this work.
    QFutureWatcher<void> m_watcher;
    std::function<void()> m_finish;
};

/// For work that returns a Result, and must end before the DM goes on. Meanwhile the windows are painted, but
/// take no input.
template <class Work>
auto whilePainting(const Work &work)
{
    std::invoke_result_t<Work> result = Error();
    QEventLoop loop;
    Job job;
    job.start(
        {}, [&work](const Ticker &) { return work(); },
        [&](auto done) {
            result = std::move(done);
            loop.quit();
        });
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    QGuiApplication::restoreOverrideCursor();
    // Quitting the program ends the loop too.
    job.wait();
    return result;
}

} // namespace sandtable
