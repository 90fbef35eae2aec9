#include "tests/support/armies.h"

#include <QRandomGenerator>

namespace sandtable::test {

namespace {

QStringList troopsOf(const QString &rules)
{
    if (rules == u"hearts-of-tin")
        return {"Line infantry",  "Hussars",   "Grenadiers", "Field guns",
                "Light infantry", "Brigadier", "Cuirassiers"};
    return {"Men-at-arms", "Archers", "Medium horse", "Pikemen",
            "Crossbowmen", "Ogres",   "Orcs",         "Horse archers"};
}

void drawGround(Skirmish &fight, QPointF middle, QRandomGenerator &random)
{
    for (const Terrain kind : {Terrain::Woods, Terrain::Hill, Terrain::Marsh, Terrain::Wall}) {
        const QPointF corner(random.bounded(-14, 10), random.bounded(1, 4));
        const QPointF size(random.bounded(2, 6), random.bounded(2, 5));
        for (const int sign : {1, -1}) {
            Curve points = {middle + corner * sign, middle + (corner + QPointF(size.x(), 0)) * sign};
            if (kind != Terrain::Wall)
                points.insert(
                    points.end(),
                    {middle + (corner + size) * sign, middle + (corner + QPointF(0, size.y())) * sign});
            fight.draw(kind, points);
        }
    }
}

} // namespace

std::unique_ptr<Skirmish> mirroredBattle(const QString &rules, int unitsASide, quint32 seed)
{
    constexpr int abreast = 7;
    auto fight = std::make_unique<Skirmish>(setupFor(rules));
    const Setup setup = fight->battle().setup();
    const bool cells = fight->rules().board(setup).cells;
    const auto placed = [&](QPointF at) {
        return cells ? setup.cells().centreWithin(at, setup.table()) : at;
    };
    const QPointF middle = placed(setup.table().center());
    QRandomGenerator random(seed);
    std::ignore = fight->apply([seed](Edit &edit) {
        edit.put(Progress{.lastSerial = edit.battle().progress().lastSerial});
        edit.dice().reseed(seed);
        return Status();
    });
    if (seed != 0)
        drawGround(*fight, middle, random);
    const QStringList troops = troopsOf(rules);
    const double pitch = cells ? setup.gridSquare.units() : 5.5;
    for (int i = 0; i < unitsASide; ++i) {
        const QString &name = troops[seed == 0 ? i % troops.size() : random.bounded(troops.size())];
        const auto [rank, file] = std::div(i, abreast);
        const QPointF place =
            placed(middle
                   + QPointF((file - ((std::min(unitsASide, abreast) - 1) / 2.0)) * pitch * (cells ? 1.8 : 1),
                             9 + (rank * (cells ? pitch : 3.5))));
        const int count = fight->rules().usualCount(*library().creature(name), setup.scale);
        fight->add(name, count, Skirmish::blue, {positionAt(place), degrees(0)});
        fight->add(name, count, Skirmish::red, {positionAt((2 * middle) - place), degrees(180)});
    }
    return fight;
}

} // namespace sandtable::test
