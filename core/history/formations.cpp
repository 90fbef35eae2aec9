#include "core/history/formations.h"

#include "core/base/tr.h"
#include "core/history/movement.h"
#include "core/rules/rulebook.h"

#include <array>
#include <set>
#include <span>

namespace sandtable {

namespace {

std::size_t filesOf(Arrangement arrangement, std::size_t places)
{
    if (arrangement == Arrangement::Block)
        return static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(places))));
    return arrangement == Arrangement::Line ? places : 1;
}

/// The new place for each old one. The foremost go to the front rank, and keep their order along it.
std::map<Position, Pose> drawnUp(const Units &units, Arrangement arrangement, const Battle &battle)
{
    const Angle facing = units.front()->pose.facing;
    const Position centre = centreOf(posesOf(units));
    std::set<Position> distinct;
    for (const Unit *unit : units)
        distinct.insert(unit->pose.at);
    std::vector<Position> places(std::from_range, distinct);
    const auto local = [&](Position at) { return positionAt(rotated(at.point(), -facing)); };
    std::ranges::stable_sort(places, {}, [&](Position at) { return local(at).y; });

    const std::size_t files = filesOf(arrangement, places.size());
    // The front rank stands where the foremost did, so that deepening never walks into the enemy.
    const double front = (local(places.front()).y - local(centre).y).units();
    const std::size_t ranks = (places.size() + files - 1) / files;
    const auto fromMiddle = [](std::size_t index, std::size_t count) {
        return static_cast<double>(index) - (static_cast<double>(count - 1) / 2);
    };
    QSizeF pitch(1, 1);
    if (rulesOf(battle).board(battle.setup()).cells)
        pitch *= battle.setup().gridSquare.units();
    for (const Unit *unit : units)
        pitch = pitch.expandedTo(unit->block.size());
    std::vector<Pose> poses;
    for (std::size_t rank = 0; rank < ranks; ++rank) {
        const auto row =
            std::span(places).subspan(rank * files, std::min(files, places.size() - (rank * files)));
        std::ranges::stable_sort(row, {}, [&](Position at) { return local(at).x; });
        for (std::size_t file = 0; file < row.size(); ++file)
            poses.push_back({positionAt(centre.point()
                                        + rotated({fromMiddle(file, files) * pitch.width(),
                                                   front + (static_cast<double>(rank) * pitch.height())},
                                                  facing)),
                             facing});
    }
    const Motion motion = keptOnTable({centre, centre}, poses, battle);
    std::map<Position, Pose> result;
    for (std::size_t i = 0; i < places.size(); ++i)
        result[places[i]] = motion.applied(poses[i]);
    return result;
}

} // namespace

Action formUp(UnitIds ids, Arrangement arrangement)
{
    return [ids = std::move(ids), arrangement](Edit &edit) -> Status {
        constexpr std::array phrases = {"grouped", "formed-line", "formed-column", "formed-block"};
        const Units units = edit.battle().onTable(ids);
        if (units.size() < 2
            || std::ranges::count(units, units.front()->side, &Unit::side) != std::ssize(units))
            return Error{Tr::tr("A formation is two or more counters of one side.")};
        edit.log({phrases.at(static_cast<std::size_t>(arrangement)), {{"unit", namesOf(units)}}}, ids);
        const FormationId formation{edit.newSerial()};
        const std::map<Position, Pose> places = drawnUp(units, arrangement, edit.battle());
        for (const Unit *unit : units) {
            Unit member = *unit;
            member.formation = formation;
            march(edit, member,
                  arrangement == Arrangement::AsTheyStand ? unit->pose : places.at(unit->pose.at));
        }
        return {};
    };
}

Action leaveFormation(UnitIds ids)
{
    return [ids = std::move(ids)](Edit &edit) {
        const Units units = edit.battle().onTable(ids);
        edit.log({"ungrouped", {{"unit", namesOf(units)}}}, ids);
        for (const Unit *unit : units)
            edit.update(unit->id, [](Unit &member) { member.formation = {}; });
        return Status();
    };
}

UnitIds companionsOf(const Battle &battle, const Unit &unit)
{
    UnitIds ids = {unit.id};
    for (const Unit *other : unit.formation ? battle.onTable() : battle.stackOf(unit)) {
        const bool together = other->isStackedWith(unit) || other->formation == unit.formation;
        if (together && other->id != unit.id && other->side == unit.side)
            ids.push_back(other->id);
    }
    return ids;
}

} // namespace sandtable
