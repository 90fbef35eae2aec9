#include "core/storage/files.h"

#include "core/base/tr.h"

#include <QDir>
#include <QFile>
#include <QLockFile>
#include <QSaveFile>

#include <system_error>

namespace sandtable {

Result<QByteArray> readFile(const QString &path, std::int64_t limit)
{
    const auto failure = [&](const QString &cause) {
        return Error{Tr::tr("Cannot read %1: %2").arg(QDir::toNativeSeparators(path), cause)};
    };
    const QString tooLarge = Tr::tr("it is over the limit of %1 MB.").arg(limit >> 20);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(file.errorString());
    if (file.size() > limit)
        return failure(tooLarge);
    // A pipe has no size to ask for.
    const QByteArray bytes = file.isSequential() ? file.read(limit + 1) : file.readAll();
    if (file.error() != QFile::NoError)
        return failure(file.errorString());
    if (bytes.size() > limit)
        return failure(tooLarge);
    return bytes;
}

Status writeFile(const QString &path, const QByteArray &bytes)
{
    const auto failure = [&](const QString &cause) {
        return Error{Tr::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(path), cause)};
    };
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return failure(file.errorString());
    // commit() reports success after a failed final flush, and would put a cut file in place of a good one.
    // Qt keeps no cause for a write that stops part of the way.
    if (file.write(bytes) != bytes.size() || !file.flush())
        return failure(QString::fromLocal8Bit(std::generic_category().message(errno)));
    return file.commit() ? Status() : failure(file.errorString());
}

Status whileLocked(const QString &path, const std::function<Status()> &work)
{
    constexpr std::chrono::seconds patience(10);
    QLockFile lock(path + ".lock");
    // A crash can leave a lock with no owner written in it. Qt never takes away one that is still held.
    lock.setStaleLockTime(std::chrono::seconds(3));
    // Where no lock can be made, the work itself will fail, and say why.
    if (!lock.tryLock(patience) && lock.error() == QLockFile::LockFailedError)
        return Error{
            Tr::tr("Cannot write %1: another Sandtable is writing it.").arg(QDir::toNativeSeparators(path))};
    return work();
}

} // namespace sandtable
