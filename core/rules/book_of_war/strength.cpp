#include "core/rules/book_of_war/strength.h"

#include "core/base/limits.h"
#include "core/model/disclosure.h"

#include <QtMath>

namespace sandtable::war {

namespace {

int fullFigures(const Scale &scale, const Unit &unit)
{
    return unit.creature.lone ? unit.count : figuresFor(unit.count, scale);
}

Unit withoutHeroes(Unit unit)
{
    unit.leaders.clear();
    return unit;
}

Pool rankAndFileOf(const Scale &scale, const Unit &unit, int health)
{
    return {unit.hitPointsEach() * unit.count, fullFigures(scale, unit) * health};
}

} // namespace

Strength::Strength(const Scale &scale, const Unit &unit)
    : figure(figureOf(unit.creature))
    , full(fullFigures(scale, unit))
    , m_pool(rankAndFileOf(scale, unit, figure.health))
    , m_lost(m_pool.lostTo(unit.damage))
{
    rankAndFile = full - (m_lost / figure.health);
    HitPoints reached = m_pool.whole;
    for (const Creature &leader : unit.leaders) {
        const HitPoints before = std::exchange(reached, reached + leader.hitDice.mean());
        if (unit.damage >= reached)
            continue;
        if (rankAndFile == 0 && heroes.empty()) {
            figure = heroOf(leader);
            m_pool = {reached - before, figure.health};
            m_before = before;
            m_lost = m_pool.lostTo(unit.damage - before);
        }
        heroes.push_back(&leader);
    }
}

int Strength::figuresLostTo(std::int64_t points) const
{
    return static_cast<int>(std::clamp<std::int64_t>(m_lost + points, 0, m_pool.points) / figure.health)
        - (m_lost / figure.health);
}

HitPoints Strength::damageAfter(std::int64_t points) const
{
    return m_before
        + m_pool.damageFor(static_cast<int>(std::clamp<std::int64_t>(m_lost + points, 0, m_pool.points)));
}

Block blockOf(const Scale &scale, const Unit &unit)
{
    const Strength strength(scale, unit);
    if (strength.figures() == 0)
        return {};
    // Two ranks or so, and for a host, twice as wide as it is deep.
    const int full = std::max(strength.full, 1);
    const int usual =
        strength.full == 0 ? strength.figures() : std::max(std::min(full, 5), qCeil(std::sqrt(2.0 * full)));
    const int files = unit.traits.number("files", 1, limits::blockFigures).value_or(usual);
    return {strength.figures(), std::min(files, strength.figures()), strength.figure.base()};
}

int justLost(const Battle &battle, const Unit &unit)
{
    return unit.activityIn(battle.round()).traits.count("lost");
}

void takePoints(Edit &edit, UnitId id, std::int64_t points)
{
    const Battle &battle = edit.battle();
    // Heroes who are left may stand wider than the last figure did.
    edit.allowCrowding();
    edit.update(id, [&](Unit &unit) {
        // Those who are brought back stand in front of the heroes again, whose wounds cannot be kept apart.
        if (points < 0 && unit.count > 0)
            unit.damage = std::min(unit.damage, unit.hitPointsEach() * unit.count);
        const Strength before(battle.scale(), points < 0 && unit.count > 0 ? withoutHeroes(unit) : unit);
        const int lost = before.figuresLostTo(points);
        if (points != 0)
            unit.damage = before.damageAfter(points);
        if (lost > 0)
            unit.act(battle.round()).traits.set("lost", justLost(battle, unit) + lost);
        if (lost == 0) {
            edit.announce({points > 0 ? "bloodied" : "unhurt", {{"unit", unit.name}}}, {id});
        } else if (lost == before.rankAndFile && !before.heroes.empty()) {
            const Phrase phrase{"heroes-left", {{"unit", unit.name}}};
            edit.announce(phrase, {id});
            tellOf(edit, unit, {phrase}, {{"told-standing"}});
        } else {
            reportLosses(edit, unit, before.figures(), before.figures() - lost);
        }
    });
}

Survivors survivorsOf(Edit &edit, const Unit &unit)
{
    const Scale &scale = edit.battle().scale();
    const Strength strength(scale, unit);
    Survivors survivors{.unit = unit.id,
                        .figures = headsLeft(unit.count, strength.rankAndFile, strength.full)};
    const Pool pool = rankAndFileOf(scale, unit, strength.figure.health);
    if (strength.rankAndFile > 0)
        survivors.healthPercent = std::max(1,
                                           qRound(100.0 * (pool.points - pool.lostTo(unit.damage))
                                                  / (strength.rankAndFile * strength.figure.health)));
    HitPoints rest = unit.damage - pool.whole;
    for (const Creature &leader : unit.leaders) {
        const double share = std::clamp(rest / leader.hitDice.mean(), 0.0, 1.0);
        survivors.leaders.push_back(
            {leader.name, leader.ownHitPoints().scaled(share), leader.ownHitPoints()});
        rest -= leader.hitDice.mean();
    }
    return survivors;
}

Cost costOf(const Scale &scale, const Unit &unit)
{
    Cost cost = unit.count > 0 ? costOf(unit.creature) : Cost();
    cost.points *= std::min(fullFigures(scale, unit), limits::blockFigures);
    for (Creature leader : unit.leaders) {
        if (!std::exchange(leader.lone, true))
            leader.traits = {};
        const Cost hero = costOf(leader);
        cost = {cost.points + hero.points, cost.estimated || hero.estimated};
    }
    return cost;
}

} // namespace sandtable::war
