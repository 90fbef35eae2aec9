#include "core/analysis/commander/outlook.h"

#include "core/model/disclosure.h"
#include "core/rules/aiming.h"

namespace sandtable {

namespace {

constexpr std::size_t mostTried = 4;

void keepNearest(Units &units, Position place, std::size_t most)
{
    const auto last = units.begin() + static_cast<std::ptrdiff_t>(std::min(units.size(), most));
    std::ranges::partial_sort(units, last, {}, [place](const Unit *unit) {
        const QPointF apart = unit->pose.at.point() - place.point();
        return std::pair(QPointF::dotProduct(apart, apart), unit->id);
    });
    units.erase(last, units.end());
}

/// Widening the search keeps its cost to the neighbourhood, however large the battle.
template <class Wanted>
Units nearestOf(const Battle &battle, Position place, std::size_t most, const Wanted &wanted)
{
    constexpr std::size_t fewUnits = 200;
    const Length farthest = battle.setup().width + battle.setup().depth;
    Units found;
    for (Length reach = battle.units().size() <= fewUnits ? farthest : inches(6);
         found.size() < most && reach < farthest * 3; reach = reach * 3) {
        found = reach >= farthest ? battle.onTable() : battle.around(place, reach);
        std::erase_if(found, [&](const Unit *unit) { return !wanted(*unit); });
    }
    keepNearest(found, place, most);
    return found;
}

} // namespace

Outlook::Outlook(const Battle &battle, FieldNotes &notes, const Stances &stances)
    : m_battle(battle)
    , m_rulebook(rulesOf(battle))
    , m_notes(notes)
    , m_stances(stances)
{}

Situation Outlook::situationOf(Units selection) const
{
    return {m_battle, m_notes.library(), std::move(selection), true, &m_stances, true};
}

Stance Outlook::stanceOf(const Unit &unit) const
{
    return unit.helplessFrom() ? Stance::Withdraw
                               : situationOf({}).stanceOf(unit.side).value_or(Stance::Attack);
}

/// The fog is what the players have not seen, so it blinds only their side.
bool Outlook::isHiddenFrom(SideId side, const Unit &enemy) const
{
    return enemy.side == side || enemy.hidden
        || (m_battle.setup().fog.isOn() && m_battle.side(side)->shown == Disclosure::Own
            && !isSeen(m_battle, enemy));
}

const UnitIds &Outlook::enemiesKnownTo(SideId side)
{
    constexpr std::size_t lookouts = 3;
    constexpr Length earshot = inches(3);
    const auto [entry, isNew] = m_known.try_emplace(side);
    for (const Unit *enemy : isNew ? m_battle.onTable() : Units()) {
        const auto sees = [&](const Unit *own) {
            return distanceBetween(own->pose.at, enemy->pose.at) <= earshot || m_notes.canSee(*own, *enemy);
        };
        if (!isHiddenFrom(side, *enemy)
            && (m_battle.terrain().empty()
                || std::ranges::any_of(nearestOf(m_battle, enemy->pose.at, lookouts,
                                                 [side](const Unit &unit) { return unit.side == side; }),
                                       sees)))
            entry->second.push_back(enemy->id);
    }
    return entry->second;
}

Units Outlook::nearestEnemies(const Unit &unit, std::size_t most)
{
    const UnitIds &known = enemiesKnownTo(unit.side);
    return nearestOf(m_battle, unit.pose.at, std::min(most, known.size()), [&](const Unit &other) {
        return other.side != unit.side && std::ranges::binary_search(known, other.id);
    });
}

bool Outlook::areInContact(const Unit &unit, const Unit &enemy) const
{
    return gapBetween(unit, enemy) <= inches(0.26) + m_rulebook.board(m_battle.setup()).shared * 2;
}

double Outlook::edgeOver(const Unit &unit, const Unit &enemy)
{
    return (m_notes.harm(unit.id, enemy.id).melee * (unit.left() / unit.total()))
        - (m_notes.harm(enemy.id, unit.id).melee * (enemy.left() / enemy.total()));
}

std::optional<Preparation> Outlook::bestAttack(const Unit &unit, const Procedure &procedure, Within within)
{
    const bool shoots = procedure.role == Procedure::Role::Shot;
    const Length reach = shoots ? m_rulebook.shootingRange(m_battle, unit)
                                : inches(1) + m_rulebook.board(m_battle.setup()).shared * 2;
    if (reach == Length())
        return std::nullopt;
    // An enemy that it has run into is plain to see, hidden or not.
    Units targets = m_battle.around(unit.body(), reach);
    std::erase_if(targets, [&](const Unit *other) {
        return other->side == unit.side || (within == Within::Contact && !areInContact(unit, *other))
            || (isHiddenFrom(unit.side, *other) && (shoots || !areInContact(unit, *other)));
    });
    // One that is squared up to an enemy does not turn its back on him.
    const auto isApart = [&](const Unit *other) {
        return contactLength(unit.pose, other->pose) < inches(0.25);
    };
    if (!shoots && targets.size() > 1 && unit.block.figures == 0 && !std::ranges::all_of(targets, isApart))
        std::erase_if(targets, isApart);
    keepNearest(targets, unit.pose.at, 2 * mostTried);
    std::multimap<double, const Unit *, std::greater<>> byPromise;
    for (const Unit *target : targets) {
        const double distance = distanceBetween(unit.pose.at, target->pose.at) / reach;
        const double promise = shoots ? m_notes.harm(unit.id, target->id).shot : edgeOver(unit, *target);
        byPromise.emplace(targets.size() == 1 ? 0 : promise - (std::abs(promise) * distance / 2), target);
    }
    for (const auto &[promise, target] : byPromise) {
        const Situation situation = situationOf({&unit, target});
        Form form;
        if (Result<Preparation> preparation =
                procedure.fit(situation) > 0 ? procedure.prepare(situation, form) : Error();
            preparation && preparation->warnings.isEmpty())
            return std::move(*preparation);
    }
    return std::nullopt;
}

std::optional<Preparation> Outlook::bestSpell(const Unit &unit, const Procedure &procedure)
{
    std::optional<Preparation> best;
    for (const Power &power : unit.powers()) {
        const Spell *spell = m_notes.library().spell(power.spell);
        for (const Unit *target :
             power.uses != 0 && spell && spell->damage ? nearestEnemies(unit, mostTried) : Units()) {
            const Scale &scale = m_battle.scale();
            if (distanceBetween(unit.pose.at, target->pose.at)
                > std::max(scale.rangeOnTable(spell->range), scale.areaOnTable(spell->size) + inches(1.5)))
                break;
            Form form(withAim({{"spell", spell->name}}, {target->pose.at}));
            Result<Preparation> preparation = procedure.prepare(situationOf({&unit}), form);
            if (preparation && preparation->warnings.isEmpty()
                && preparation->worth > (best ? best->worth : 0))
                best = std::move(*preparation);
        }
    }
    return best;
}

} // namespace sandtable
