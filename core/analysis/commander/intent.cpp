#include "core/analysis/commander/intent.h"

#include <array>

namespace sandtable {

namespace {

constexpr std::size_t considered = 4;
constexpr Length inContact = inches(0.26);
constexpr Length thrownRange = inches(4);

/// With nobody in sight it tries the middle of the table, and then each part in turn.
Intent scout(const Battle &battle, const Unit &unit)
{
    constexpr int roundsToAPart = 3;
    constexpr std::array<QPointF, 5> parts = {
        {{0.5, 0.5}, {0.25, 0.25}, {0.75, 0.25}, {0.75, 0.75}, {0.25, 0.75}}};
    const QRectF table = battle.setup().table();
    const QPointF part = parts.at(static_cast<std::size_t>(battle.round() / roundsToAPart) % parts.size());
    const Position goal = positionAt({part.x() * table.width(), part.y() * table.height()});
    return {distanceBetween(goal, unit.pose.at) > inches(2) ? Intent::Kind::Approach : Intent::Kind::Stay,
            goal};
}

Intent flight(const Unit &unit, const Units &enemies, Length reach, bool leaves)
{
    QPointF away;
    for (const Unit *enemy : enemies) {
        const QPointF apart = unit.pose.at.point() - enemy->pose.at.point();
        away += apart / std::max(QPointF::dotProduct(apart, apart), 0.01);
    }
    const QPointF way = norm(away) > 1e-6
        ? away / norm(away)
        : heading(unit.pose.facing + degrees(unit.helplessFrom() ? 0 : 180));
    return {Intent::Kind::Flee,
            positionAt(unit.pose.at.point() + way * reach.units()),
            enemies.empty() ? nullptr : enemies.front(),
            {},
            leaves};
}

/// A good fight is worth going a little further for.
const Unit &bestFight(Outlook &outlook, const Unit &unit, const Units &enemies, Length reach)
{
    double most = 1e-9;
    for (const Unit *enemy : enemies)
        most = std::max(most, std::abs(outlook.edgeOver(unit, *enemy)));
    return **std::ranges::max_element(enemies, {}, [&](const Unit *enemy) {
        const bool outOfReach = enemy->isFlying() && !unit.isFlying();
        return (outlook.edgeOver(unit, *enemy) / most / 2)
            - (distanceBetween(unit.pose.at, enemy->pose.at) / std::max(reach, inches(1)))
            - (outOfReach ? 100 : 0);
    });
}

/// One whom others look to for orders stays just behind the middle of them.
std::optional<Intent> leading(Outlook &outlook, const Unit &unit, const Units &enemies)
{
    if (outlook.rulebook().headsToAFigure(unit.creature, outlook.battle().scale()) > 1
        || outlook.rulebook().board(outlook.battle().setup()).shared == Length())
        return std::nullopt;
    QPointF sum;
    int followers = 0;
    for (const Sketch::Tie &tie : outlook.rulebook().markings(outlook.situationOf({})).ties) {
        sum += tie.to == unit.pose.at ? tie.from.point() : QPointF();
        followers += tie.to == unit.pose.at ? 1 : 0;
    }
    if (followers == 0)
        return Intent();
    const QPointF middle = sum / followers;
    const QPointF back = enemies.empty() ? QPointF()
                                         : heading(bearing(enemies.front()->pose.at.point(), middle))
            * outlook.battle().setup().gridSquare.units();
    return Intent{Intent::Kind::Approach, positionAt(middle + back)};
}

Intent shooting(Outlook &outlook, const Unit &unit, const Unit &nearest, Length range)
{
    const Procedure *shot = outlook.rulebook().procedure(Procedure::Role::Shot);
    const Length distance = distanceBetween(unit.pose.at, nearest.pose.at);
    const bool hasTheRange = distance <= range && unit.activityIn(outlook.battle().round() - 1).shot;
    if (hasTheRange || (shot && outlook.bestAttack(unit, *shot)))
        return {.enemy = &nearest};
    // If it is in range already, something is in the way, and it goes half way in to see.
    if (distance < thrownRange)
        return {Intent::Kind::Close, nearest.pose.at, &nearest};
    return {Intent::Kind::Approach, nearest.pose.at, &nearest, std::min(range * 2 / 3, distance / 2)};
}

} // namespace

Intent intentOf(Outlook &outlook, const Unit &unit, Length reach)
{
    const Battle &battle = outlook.battle();
    const Stance stance = outlook.stanceOf(unit);
    const Units enemies = outlook.nearestEnemies(unit, considered);
    if (stance == Stance::Withdraw)
        return flight(unit, enemies, reach, true);
    if (const std::optional<Intent> intent = leading(outlook, unit, enemies))
        return *intent;
    if (stance == Stance::Hold)
        return {};
    if (enemies.empty())
        return scout(battle, unit);

    const Unit &nearest = *enemies.front();
    const Length range = outlook.rulebook().shootingRange(battle, unit);
    const auto isTouching = [&](const Unit *enemy) {
        return distanceBetween(unit.pose.at, enemy->pose.at).units()
            < 2 + unit.body().excess() + enemy->body().excess()
            && gapBetween(unit, *enemy) <= inContact;
    };
    if (stance == Stance::Attack && std::ranges::any_of(enemies, isTouching))
        return {};
    const Unit &target = bestFight(outlook, unit, enemies, reach);
    const double edge = outlook.edgeOver(unit, target);
    const bool shoots =
        range > thrownRange && outlook.notes().harm(unit.id, nearest.id).shot > std::max(edge, 0.0);
    if (stance == Stance::Skirmish && (shoots || edge <= 0)) {
        const Length safe = shoots ? range / 2 : reach;
        if (const Length distance = distanceBetween(unit.pose.at, nearest.pose.at); distance < safe)
            return flight(unit, enemies, std::min(reach, safe - distance + inches(1)), false);
        return shoots ? shooting(outlook, unit, nearest, range) : Intent();
    }
    return shoots ? shooting(outlook, unit, nearest, range)
                  : Intent{Intent::Kind::Close, target.pose.at, &target};
}

} // namespace sandtable
