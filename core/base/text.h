#pragma once

#include "core/base/quantities.h"
#include "core/base/result.h"

#include <QStringList>

namespace sandtable {

/// In the user's locale, with no trailing zeros and no group separators, so that it can be typed back.
QString numberText(double value, int decimals = 2);
QString signedText(int value);
QString percentText(double share);
QString inchesText(Length length);
/// A line breaks between the items, never within one.
QString listText(QStringList items);
QString durationText(Duration duration);
QString clockText(Duration sinceMidnight, bool withSeconds);

/// Takes a point or a comma as the decimal mark, and refuses what could be either (1,500).
Result<double> parseNumber(const QString &text);
/// Takes thousands separators of any kind.
Result<int> parseInteger(const QString &text);
Result<bool> parseFlag(const QString &text);
Result<Duration> parseClock(const QString &text);

} // namespace sandtable
