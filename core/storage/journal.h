#pragma once

#include "core/storage/safe_keeping.h"

#include <QDir>
#include <QLockFile>

#include <set>

namespace sandtable {

/// The file that a campaign belongs in, if it has one yet.
struct Home
{
    QString path = {};
    Stamp stamp = {};
};

/// A folder that holds a campaign as it was opened and a line for each change since, from which a crash can
/// be made good. It is locked while it lives, and removed when it is closed in good order.
class Journal
{
public:
    /// `bytes` are what `campaign` was read from. `saved` is whether its home has all of it.
    static Result<std::unique_ptr<Journal>> begin(const QString &root, const Campaign &campaign,
                                                  const QByteArray &bytes, const Home &home, bool saved);
    ~Journal();
    Q_DISABLE_COPY_MOVE(Journal)

    /// Call it after every change. When it returns, the system has the lines. After a failure it writes no
    /// more.
    Status record(const Campaign &campaign);
    Status recordSave(const Home &home, bool upToDate);

private:
    struct Cursor
    {
        int newest = 0; ///< The serial of the last step, done or not.
        std::size_t done = 0;
    };

    explicit Journal(const QString &folder);

    static Cursor cursorOf(const History &history);
    Status write(const QJsonObject &line, const Pictures &pictures = {});

    QDir m_folder;
    QLockFile m_lock;
    QFile m_lines;
    Shared<Ledger> m_ledger;
    BattleId m_current;
    std::map<BattleId, Cursor> m_cursors;
    std::set<QString> m_pictures;
    Status m_status;
};

/// What a journal that was never closed holds.
struct Recovery
{
    Campaign campaign;
    Home home;
    QDateTime lastAction;
    bool unsaved = false;
};

/// The folders under `root` that no running copy is using, newest first.
QStringList abandonedJournals(const QString &root);
/// Up to the last line that is whole.
Result<Recovery> recover(const QString &folder);

} // namespace sandtable
