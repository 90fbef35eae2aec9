#include "app/file_watch.h"

#include "core/base/limits.h"
#include "core/storage/files.h"

#include <QFileInfo>

namespace sandtable {

FileWatch::FileWatch()
{
    // A sync client or a copy writes in several goes.
    m_settling.setSingleShot(true);
    m_settling.setInterval(300);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_settling, &QTimer::timeout, this, &FileWatch::compare);
}

void FileWatch::watch(const Home &home)
{
    m_settling.stop();
    m_reading.cancel();
    if (!m_watcher.files().isEmpty())
        m_watcher.removePaths(m_watcher.files());
    m_home = home;
    if (QFileInfo::exists(home.path))
        m_watcher.addPath(home.path);
}

void FileWatch::compare()
{
    // A file that is replaced by renaming is a new one to the system.
    watch(m_home);
    m_reading.start(
        {},
        [path = m_home.path](const Ticker &) {
            const Result<QByteArray> bytes = readFile(path, limits::fileBytes);
            return bytes ? stampOf(*bytes) : Stamp();
        },
        [this](const Stamp &stamp) {
            if (!stamp.isEmpty() && std::exchange(m_home.stamp, stamp) != stamp)
                emit changedElsewhere();
        });
}

} // namespace sandtable
