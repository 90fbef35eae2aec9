#include "core/history/namer.h"

#include "core/base/limits.h"

namespace sandtable {

Namer::Namer(const Battle &battle)
{
    for (const auto &[id, unit] : battle.units()) {
        const auto [stem, number] = stemAndNumber(unit->name);
        m_highest[stem] = std::max(m_highest[stem], number);
    }
}

QString Namer::unique(const QString &name)
{
    const auto [stem, number] = stemAndNumber(name);
    int &highest = m_highest[stem];
    highest = std::max(highest + 1, number);
    const QString suffix = u' ' + QString::number(highest);
    return highest == number ? name : stem.left(limits::nameLength - suffix.size()) + suffix;
}

} // namespace sandtable
