#include "core/rules/hearts_of_tin/command.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/rules/hearts_of_tin/hexes.h"
#include "core/rules/hearts_of_tin/troops.h"

#include <set>

namespace sandtable::tin {

namespace {

bool isGeneral(const Unit &unit)
{
    return armOf(unit.creature) == Arm::General;
}

/// The leaders on the table, found once for any number of questions.
class Staff
{
public:
    explicit Staff(const Battle &battle)
        : m_battle(battle)
    {
        for (const Unit *unit : battle.onTable()) {
            if (!isLeader(*unit))
                continue;
            m_led.insert(unit->side);
            if (isGeneral(*unit))
                m_generals.try_emplace(unit->side, unit);
            else
                m_brigadiers.try_emplace(brigadeOf(*unit), unit);
        }
    }

    const Unit *commanderOf(const Unit &unit) const
    {
        if (const auto brigadier = m_brigadiers.find(brigadeOf(unit));
            brigadier != m_brigadiers.end() && !isLeader(unit))
            return brigadier->second;
        const auto general = m_generals.find(unit.side);
        return general == m_generals.end() || isGeneral(unit) ? nullptr : general->second;
    }

    QString whyOutOfCommand(const Unit &unit) const
    {
        const Unit *commander = commanderOf(unit);
        if (!commander) {
            return m_led.contains(unit.side) && !isLeader(unit) ? Tr::tr("it has no brigadier") : QString();
        }
        const Hexes hexes(m_battle);
        if (isWounded(*commander))
            return Tr::tr("%1 is wounded").arg(commander->name);
        if (!hexes.isWithin(unit.pose.at, commander->pose.at,
                            isLeader(unit) ? generalsReach : brigadiersReach))
            return Tr::tr("%1 is %2 away")
                .arg(commander->name, hexesText(hexes.between(unit.pose.at, commander->pose.at)));
        const Unit *host =
            hexes.isSame(unit.pose.at, commander->pose.at) ? nullptr : attachedTo(m_battle, *commander);
        return host ? Tr::tr("%1 is with %2").arg(commander->name, host->name) : QString();
    }

private:
    using Brigade = std::pair<SideId, QString>;

    static Brigade brigadeOf(const Unit &unit)
    {
        return {unit.side, unit.traits.word("brigade").toCaseFolded()};
    }

    const Battle &m_battle;
    std::set<SideId> m_led;
    std::map<SideId, const Unit *> m_generals;
    std::map<Brigade, const Unit *> m_brigadiers;
};

using Patch = Sketch::Patch;

Patch reachOf(const Battle &battle, const Unit &leader, int hexes)
{
    const Hexes board(battle);
    const double radius = board.size().units() * hexes;
    Outline outline = circleOutline(leader.pose.at.point(), radius);
    if (board.areDrawn()) {
        outline.clear();
        for (int corner = 0; corner < 6; ++corner)
            outline.push_back(leader.pose.at.point()
                              + heading(board.facing({}) + degrees(60) * corner)
                                  * (radius + (board.size().units() / 2)));
    }
    return {
        outline, Sketch::Patch::Tone::Ring, {Tr::tr("%1: %2").arg(leader.name, inchesText(inches(radius)))}};
}

} // namespace

const Unit *commanderOf(const Battle &battle, const Unit &unit)
{
    return Staff(battle).commanderOf(unit);
}

const Unit *attachedTo(const Battle &battle, const Unit &leader)
{
    const Units here = Hexes(battle).unitsWithin(leader.pose.at, 0);
    const auto host = std::ranges::find_if(
        here, [&](const Unit *unit) { return unit->side == leader.side && !isLeader(*unit); });
    return host == here.end() ? nullptr : *host;
}

Units leadersWith(const Battle &battle, const Unit &unit)
{
    Units here = Hexes(battle).unitsWithin(unit.pose.at, 0);
    std::erase_if(
        here, [&](const Unit *other) { return !isLeader(*other) || attachedTo(battle, *other) != &unit; });
    return here;
}

QString whyOutOfCommand(const Battle &battle, const Unit &unit)
{
    return Staff(battle).whyOutOfCommand(unit);
}

Sketch commandSketch(const Situation &situation)
{
    const Battle &battle = situation.battle;
    const Staff staff(battle);
    Sketch sketch;
    for (const Unit *unit : battle.onTable()) {
        if (const Unit *commander = staff.commanderOf(*unit))
            sketch.ties.push_back({unit->pose.at, commander->pose.at, battle.side(unit->side)->colour,
                                   !staff.whyOutOfCommand(*unit).isEmpty()});
    }
    if (situation.selection.empty())
        return sketch;
    const Unit &first = *situation.selection.front();
    if (const Unit *leader = isLeader(first) ? &first : staff.commanderOf(first))
        sketch.patches.push_back(
            reachOf(battle, *leader, isGeneral(first) ? generalsReach : brigadiersReach));
    return sketch;
}

} // namespace sandtable::tin
