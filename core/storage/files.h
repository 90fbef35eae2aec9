#pragma once

#include "core/base/result.h"

#include <QByteArray>

#include <functional>

namespace sandtable {

/// Refuses a file over `limit` bytes without reading it.
Result<QByteArray> readFile(const QString &path, std::int64_t limit);
/// All or nothing: on any failure, a file that was there is untouched.
Status writeFile(const QString &path, const QByteArray &bytes);

/// Does the work while no other running copy is doing any under that file's lock.
Status whileLocked(const QString &path, const std::function<Status()> &work);

} // namespace sandtable
