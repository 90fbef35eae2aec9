#include "core/rules/d20/ground_effects.h"

#include "core/model/survey.h"
#include "core/rules/d20/rulings.h"

#include <ranges>

namespace sandtable::d20 {

namespace {

QString goingOn(Terrain ground)
{
    using enum Terrain;
    static const std::map<Terrain, QString> goings = {
        {Gully, "rough"}, {Rough, "rough"}, {Marsh, "marsh"},  {Woods, "woods"},
        {Lake, "water"},  {River, "water"}, {Ford, "ford"},    {Entrenchment, "rough"},
        {Wall, "wall"},   {Gate, "wall"},   {Breach, "rough"}, {Building, "rough"}};
    const auto going = goings.find(ground);
    return going == goings.end() ? QString() : going->second;
}

int costOf(const Stretch &stretch, const Unit &unit, const Rulings &rulings)
{
    if (!stretch.ground || (unit.level == Level::Wall && shelters(stretch)))
        return 1;
    return rulings.moveCost(goingOn(*stretch.ground));
}

} // namespace

Toll tollAlong(const Battle &battle, const Unit &unit, const Path &way)
{
    Toll toll;
    if (!unit.going.isEmpty() || unit.isFlying() || battle.terrain().empty())
        return toll;
    const Rulings rulings(battle);
    for (const auto [from, to] : way | std::views::pairwise) {
        for (const Stretch &stretch : survey(battle, from, to)) {
            const int ground = costOf(stretch, unit, rulings);
            const int slope = stretch.climbing ? rulings.moveCost("uphill") : 1;
            if ((ground == 0 || slope == 0) && toll.barredBy.isEmpty())
                toll.barredBy = nameOf(ground == 0 ? stretch.ground.value_or(Terrain::Hill) : Terrain::Hill);
            toll.extra += (inches(stretch.to) - inches(stretch.from)) * (std::max({ground, slope, 1}) - 1);
        }
    }
    return toll;
}

Advantage advantageOf(const Battle &battle, const Unit &attacker, const Unit &target)
{
    const Stretch theirs = groundAt(battle, target.pose.at);
    const bool higher =
        heightOf(groundAt(battle, attacker.pose.at), attacker.level) > heightOf(theirs, target.level);
    if (target.level != Level::Ground)
        return {target.level == Level::Wall && attacker.level == Level::Ground ? "walls" : "none", higher};
    Advantage advantage{theirs.ground == Terrain::Woods ? "woods" : "none", higher};
    // A wall is no shelter from what is above it.
    if (attacker.level != Level::Ground)
        return advantage;
    for (const Stretch &stretch : survey(battle, target.pose.at, attacker.pose.at)) {
        if (shelters(stretch) && stretch.from < closeBehind)
            advantage.cover = "walls";
    }
    return advantage;
}

} // namespace sandtable::d20
