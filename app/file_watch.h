#pragma once

#include "core/storage/journal.h"
#include "widgets/job.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace sandtable {

/// Notices when another program gives a file other contents.
class FileWatch : public QObject
{
    Q_OBJECT

public:
    FileWatch();

    /// With no path, it watches nothing.
    void watch(const Home &home);

signals:
    void changedElsewhere();

private:
    void compare();

    Home m_home;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    Job m_reading;
};

} // namespace sandtable
