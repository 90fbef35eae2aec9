#pragma once

#include "core/base/result.h"

#include <QByteArray>

namespace sandtable {

bool isZip(const QByteArray &bytes);
Result<QByteArray> zipped(const char *name, const QByteArray &content);
/// Refuses an entry over `limit` bytes without unpacking it.
Result<QByteArray> unzipped(const QByteArray &archive, const char *name, std::int64_t limit);

} // namespace sandtable
