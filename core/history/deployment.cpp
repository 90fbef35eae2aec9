#include "core/history/deployment.h"

#include "core/base/limits.h"
#include "core/history/free_ground.h"
#include "core/rules/rulebook.h"

#include <array>

namespace sandtable {

namespace {

constexpr double gap = 0.5;
constexpr double margin = 4;

/// Room for the largest of those who have no place yet.
QSizeF spacingFor(const std::vector<Recruit> &recruits, const Battle &battle)
{
    const Setup &setup = battle.setup();
    if (rulesOf(battle).board(setup).cells)
        return QSizeF(setup.gridShape == GridShape::HexColumns ? std::sqrt(0.75) : 1, 1)
            * setup.gridSquare.units();
    QSizeF largest(1, 1);
    for (const Recruit &recruit : recruits) {
        if (!recruit.placed)
            largest = largest.expandedTo(rulesOf(battle).block(setup, recruit.unit).size());
    }
    return largest + QSizeF(gap, gap);
}

/// Sides take turns at the bottom and the top of the table, each behind the last to go there.
void drawUp(std::vector<Recruit> &recruits, const Battle &battle, Setup &setup)
{

    std::map<SideId, std::vector<Recruit *>> bySide;
    std::size_t largest = 0;
    for (Recruit &recruit : recruits) {
        if (!recruit.placed) {
            bySide[recruit.unit.side].push_back(&recruit);
            largest = std::max(largest, bySide[recruit.unit.side].size());
        }
    }
    const QSizeF spacing = spacingFor(recruits, battle);
    const auto files = static_cast<std::size_t>(
        std::max(std::ceil(36 / spacing.width()), std::ceil(2 * std::sqrt(static_cast<double>(largest)))));
    const double noMansLand = std::clamp(8 * spacing.height(), 12.0, 20 + spacing.height());
    std::array<double, 2> reach = {noMansLand / 2, noMansLand / 2};
    std::vector<std::pair<Recruit *, QPointF>> offsets;
    for (const auto &[side, members] : bySide) {
        const bool top = std::distance(battle.sides().begin(), battle.sides().find(side)) % 2 == 1;
        double &back = reach.at(top ? 1 : 0);
        for (std::size_t i = 0; i < members.size(); ++i) {
            const std::size_t inRank = std::min(files, members.size() - (i - (i % files)));
            const double across =
                (static_cast<double>(i % files) - (static_cast<double>(inRank - 1) / 2)) * spacing.width();
            offsets.emplace_back(members[i], QPointF(across, top ? -back : back));
            setup.width = std::max(setup.width, inches(std::ceil(2 * (std::abs(across) + margin))));
            setup.depth = std::max(setup.depth, inches(std::ceil(2 * (back + margin))));
            if (!std::exchange(members[i]->faced, true))
                members[i]->unit.pose.facing = degrees(top ? 180 : 0);
            back += (i % files) + 1 == inRank ? spacing.height() : 0;
        }
    }
    for (const auto &[recruit, offset] : offsets)
        recruit->unit.pose.at = positionAt(setup.table().center() + offset);
}

/// Towards the middle of the enemy, to the nearest quarter turn.
void faceTheEnemy(std::vector<Recruit> &recruits)
{
    std::map<SideId, std::pair<QPointF, int>> sides;
    QPointF everyone;
    for (const Recruit &recruit : recruits) {
        auto &[sum, count] = sides[recruit.unit.side];
        sum += recruit.unit.pose.at.point();
        ++count;
        everyone += recruit.unit.pose.at.point();
    }
    for (Recruit &recruit : recruits) {
        const auto &[sum, count] = sides[recruit.unit.side];
        const int enemies = static_cast<int>(recruits.size()) - count;
        if (!recruit.faced && enemies > 0)
            recruit.unit.pose.facing = normalised(
                degrees(90) * std::llround(bearing(sum / count, (everyone - sum) / enemies) / degrees(90)));
    }
}

} // namespace

void deploy(Edit &edit, std::vector<Recruit> recruits)
{
    Setup setup = edit.battle().setup();
    const auto toHold = [](Length side, Length place) {
        return place + inches(0.5) <= side
            ? side
            : std::min(inches(std::ceil(place.units() + margin)), limits::tableSide);
    };
    for (const Recruit &recruit : recruits) {
        setup.width = toHold(setup.width, recruit.unit.pose.at.x);
        setup.depth = toHold(setup.depth, recruit.unit.pose.at.y);
    }
    drawUp(recruits, edit.battle(), setup);
    faceTheEnemy(recruits);
    edit.put(std::move(setup));
    const bool mayCollide =
        !edit.battle().units().empty() || rulesOf(edit.battle()).board(edit.battle().setup()).cells;
    UnitIds placed;
    for (Recruit &recruit : recruits) {
        // Those who come later take the nearest ground that the others have left free.
        Unit &unit = recruit.unit;
        unit.block = {};
        rulesOf(edit.battle()).dress(unit, edit.battle().setup());
        if (!recruit.placed && mayCollide
            && std::ranges::any_of(edit.battle().around(unit.body()), [&](const Unit *other) {
                   return overlap(unit.body(), other->body()) > 0;
               }))
            unit.pose = FreeGround(edit.battle(), unit).next().value_or(unit.pose);
        placed.push_back(edit.put(std::move(recruit.unit)));
    }
    edit.log({"placed",
              {{"unit", namesOf(edit.battle().onTable(placed))}, {"n", static_cast<int>(placed.size())}}},
             placed);
    edit.allowCrowding();
}

SideId sideFor(Edit &edit, Side wanted)
{
    for (const auto &[id, side] : edit.battle().sides()) {
        if (side->name.compare(wanted.name, Qt::CaseInsensitive) == 0)
            return id;
    }
    wanted.id = {};
    return edit.put(std::move(wanted));
}

} // namespace sandtable
