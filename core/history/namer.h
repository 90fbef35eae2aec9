#pragma once

#include "core/model/battle.h"

namespace sandtable {

/// Numbers new counters, so that the log and the panels can tell Orcs from Orcs 2.
class Namer
{
public:
    explicit Namer(const Battle &battle);

    /// That name if nobody has it, and otherwise with the next number.
    QString unique(const QString &name);

private:
    std::map<QString, int> m_highest;
};

} // namespace sandtable
