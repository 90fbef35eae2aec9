#include "core/rules/d20/hit_table.h"

#include "core/base/tr.h"
#include "core/dice/distribution.h"

#include <QFile>

namespace sandtable::d20 {

namespace {

constexpr int hopeless = 26;

using Tables = std::map<std::pair<int, int>, HitColumn>; // By attackers and need.

Tables readPublishedTables()
{
    QFile file(":/rules/d20-hit-tables.csv");
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The hit tables are missing from the resources");
    Tables tables;
    file.readLine();
    while (!file.atEnd()) {
        const QList<QByteArray> cells = file.readLine().trimmed().split(',');
        for (int need = 1; need <= 20; ++need)
            tables[{cells[0].toInt(), need}].at(cells[1].toUInt() - 1) = cells[need + 1].toInt();
    }
    return tables;
}

} // namespace

double chanceToHit(int need)
{
    return need >= hopeless ? 0 : (21 - std::clamp(need, 1, 20)) / 20.0;
}

HitColumn computedHitColumn(int attackers, int need)
{
    // Exact ties occur, such as one attacker whose roll equals the need. Rounding must not tip them.
    constexpr double rounding = 1e-12;
    const Distribution hits = binomial(attackers, chanceToHit(need));
    HitColumn column{};
    auto outcome = hits.begin();
    double cumulative = outcome->second;
    for (std::size_t roll = 1; roll <= column.size(); ++roll) {
        const double wanted = roll == 20 ? 0.99 : static_cast<double>(roll) / 20;
        while (cumulative < wanted - rounding)
            cumulative += (++outcome)->second;
        column.at(roll - 1) = static_cast<int>(outcome->first);
    }
    return column;
}

HitColumn hitColumn(int attackers, int need)
{
    static const Tables published = readPublishedTables();
    const auto found = published.find({attackers, std::clamp(need, 1, 20)});
    return found != published.end() && need < hopeless ? found->second : computedHitColumn(attackers, need);
}

int hitsFor(int attackers, int need, int roll)
{
    return hitColumn(attackers, need).at(static_cast<std::size_t>(roll - 1));
}

Table hitTable(int attackers)
{
    Table table{
        Tr::tr("%n attacker(s)", nullptr, attackers), Tr::tr("Need across, roll down"), {{QString()}}};
    for (int roll = 1; roll <= 20; ++roll)
        table.rows.push_back({QString::number(roll)});
    for (int need = 1; need <= 20; ++need) {
        auto row = table.rows.begin();
        *row << QString::number(need);
        for (const int hits : hitColumn(attackers, need))
            *++row << QString::number(hits);
    }
    return table;
}

} // namespace sandtable::d20
