#pragma once

#include "core/base/result.h"

#include <QByteArray>

namespace sandtable {

/// Refuses a file over `limit` bytes without reading it.
Result<QByteArray> readFile(const QString &path, std::int64_t limit);
/// All or nothing: on any failure, a file that was there is untouched.
Status writeFile(const QString &path, const QByteArray &bytes);

} // namespace sandtable
