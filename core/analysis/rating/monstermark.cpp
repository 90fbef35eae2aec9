#include "core/analysis/rating/monstermark.h"

#include "core/analysis/rating/monster.h"

#include <array>
#include <boost/math/statistics/bivariate_statistics.hpp>

namespace sandtable::rating {

namespace {

/// For its special powers, unless the DM has set another.
double usualFactor(const Creature &creature)
{
    const bool petrifies = std::ranges::any_of(
        abilitiesOf(creature), [](const Ability &ability) { return ability.key.startsWith(u"petrif"); });
    if (petrifies)
        return 2.5;
    return monsterOf(creature).has(Special::Regeneration) ? 1.5 : 1;
}

} // namespace

int rollNeeded(const HitDice &dice)
{
    struct Row
    {
        std::pair<int, int> upTo;
        int need;
    };

    constexpr auto rows = std::to_array<Row>({{{1, 0}, 17},
                                              {{1, 3}, 16},
                                              {{3, 0}, 15},
                                              {{4, -1}, 13},
                                              {{6, 1}, 12},
                                              {{9, -1}, 11},
                                              {{11, -1}, 9}});
    const auto *row = std::ranges::find_if(
        rows, [&](const Row &each) { return std::pair(dice.dice, dice.bonus) <= each.upTo; });
    return row == rows.end() ? 7 : row->need;
}

std::optional<double> monstermarkOf(const Creature &creature)
{
    if (creature.armourClass + 2 <= 0)
        return std::nullopt;
    HitDice onEights = creature.hitDice;
    onEights.sides = 8;
    HitPoints damage;
    for (const Weapon &weapon : creature.routine)
        damage += weapon.damage.mean() * creature.routinesARound;
    const HitPoints points =
        creature.hitPoints ? creature.hitDice.onOtherDice(*creature.hitPoints, 8) : onEights.mean();
    const double rounds = points.units() / (4.5 * std::min(creature.armourClass + 2, 20) / 20);
    return rounds * (21 - rollNeeded(onEights)) / 20
        * creature.traits.figure("mark_damage").value_or(damage.units())
        * creature.traits.figure("factor").value_or(usualFactor(creature));
}

double rSquared(const std::vector<QPointF> &points)
{
    std::vector<double> across;
    std::vector<double> up;
    for (const QPointF point : points) {
        across.push_back(point.x());
        up.push_back(point.y());
    }
    const double r = points.size() < 3 ? 0 : boost::math::statistics::correlation_coefficient(across, up);
    return std::isnan(r) ? 0 : r * r;
}

} // namespace sandtable::rating
