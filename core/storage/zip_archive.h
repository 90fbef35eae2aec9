#pragma once

#include "core/base/result.h"

#include <QByteArray>

#include <map>

namespace sandtable {

bool isZip(const QByteArray &bytes);
/// Contents by name.
using ZipEntries = std::map<QString, QByteArray>;

/// Only JSON is compressed, as pictures have been already.
Result<QByteArray> zipped(const ZipEntries &entries);
/// The entries whose names begin so. If they come to more than `limit` bytes, none is unpacked.
Result<ZipEntries> unzipped(const QByteArray &archive, const QString &prefix, std::int64_t limit);

} // namespace sandtable
