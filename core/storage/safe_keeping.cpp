#include "core/storage/safe_keeping.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/storage/campaign_file.h"
#include "core/storage/files.h"

#include <QCryptographicHash>
#include <QDir>

#include <set>

namespace sandtable {

namespace {

constexpr std::size_t latestKept = 5;
constexpr std::size_t daysKept = 5;
constexpr auto timeFormat = "yyyy-MM-dd HH.mm.ss.zzz'Z.sandtable'";

QDir folderFor(const QString &path)
{
    return {path + ".earlier"};
}

/// The latest few, and the last of each of some days before, so that an evening's saves do not push out the
/// one from the week before.
void prune(const QString &path)
{
    std::set<QDate> days;
    std::size_t seen = 0;
    std::size_t olderKept = 0;
    for (const EarlierVersion &version : earlierVersions(path)) {
        const bool newDay = days.insert(version.saved.toLocalTime().date()).second;
        if (++seen > latestKept && (!newDay || ++olderKept > daysKept))
            QFile::remove(version.path);
    }
}

Status keep(const QString &path, const QByteArray &bytes, QDateTime time)
{
    folderFor(path).mkpath(".");

    // Some disks keep the time only to the second or two.
    while (folderFor(path).exists(time.toString(timeFormat)))
        time = time.addMSecs(1);
    return writeFile(folderFor(path).filePath(time.toString(timeFormat)), bytes);
}

} // namespace

Stamp stampOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex();
}

Result<Stamp> saveKeepingEarlier(const Campaign &campaign, const QString &path,
                                 const std::optional<Stamp> &expected)
{
    const Result<QByteArray> bytes = campaignToBytes(campaign);
    if (!bytes)
        return bytes.error();
    const Status saved = whileLocked(path, [&]() -> Status {
        const Result<QByteArray> old = readFile(path, limits::fileBytes);
        const bool theirs = old && stampOf(*old) != expected;
        if (theirs && expected)
            return Error{Tr::tr("%1 has been changed by another program since you opened or saved it.")
                             .arg(QFileInfo(path).fileName()),
                         {},
                         Error::Kind::Conflict};
        // Theirs may bear an old date, under which it would be pruned at once.
        const QDateTime time = theirs ? QDateTime::currentDateTime() : QFileInfo(path).lastModified();
        // On a disk with room for only one, today's work matters more than our own last save.
        if (const Status kept = old ? keep(path, *old, time.toUTC()) : Status(); !kept && theirs)
            return kept;
        const Status written = writeFile(path, *bytes);
        if (written)
            prune(path);
        return written;
    });
    return saved ? Result(stampOf(*bytes)) : saved.error();
}

std::vector<EarlierVersion> earlierVersions(const QString &path)
{
    std::vector<EarlierVersion> versions;
    for (const QFileInfo &file : folderFor(path).entryInfoList(QDir::Files, QDir::Name | QDir::Reversed)) {
        // In two parts, as a whole would be read in local time, where some times do not exist.
        const QString name = file.fileName();
        const QDateTime saved(QDate::fromString(name.left(10), Qt::ISODate),
                              QTime::fromString(name.mid(11, 12), "HH.mm.ss.zzz"), Qt::UTC);
        if (saved.isValid() && saved.toString(timeFormat) == name)
            versions.push_back({file.filePath(), saved});
    }
    return versions;
}

} // namespace sandtable
