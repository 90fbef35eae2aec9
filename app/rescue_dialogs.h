#pragma once

#include "core/storage/journal.h"

#include <optional>

class QWidget;

namespace sandtable {

/// The questions that stand between the DM and lost work. Each blocks until it is answered.

enum class Rescue { Recover, Discard, Later };
Rescue askToRecover(QWidget *parent, const Result<Recovery> &recovery);

enum class Clash { SaveElsewhere, Replace, Cancel };
Clash askAboutClash(QWidget *parent, const QString &cause);

/// The path of the one that is picked, or nothing.
QString chooseEarlierVersion(QWidget *parent, const QString &reason,
                             const std::vector<EarlierVersion> &versions);

} // namespace sandtable
