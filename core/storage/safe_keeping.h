#pragma once

#include "core/history/campaign.h"

#include <QDateTime>

namespace sandtable {

/// Tells one content of a file from another. It is empty for no file.
using Stamp = QByteArray;

Stamp stampOf(const QByteArray &bytes);

/// Saves over what was last read or written there, and keeps that as an earlier version. If the file is now
/// something else the error is a Conflict, and nothing is written. With nothing expected, any file is
/// replaced.
Result<Stamp> saveKeepingEarlier(const Campaign &campaign, const QString &path,
                                 const std::optional<Stamp> &expected);

struct EarlierVersion
{
    QString path;
    QDateTime saved;
};

/// Newest first.
std::vector<EarlierVersion> earlierVersions(const QString &path);

} // namespace sandtable
