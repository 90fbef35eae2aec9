#include "core/analysis/commander/commander.h"

#include "core/analysis/commander/manoeuvre.h"
#include "core/base/tr.h"
#include "core/history/counter_actions.h"
#include "core/model/reserves.h"
#include "core/rules/aiming.h"
#include "core/rules/ending.h"
#include "core/rules/rounds.h"

#include <array>

namespace sandtable {

namespace {

/// Enough for a roll and a move, or for a long pursuit, and a guard against going round for ever.
constexpr int mostTurnsInAPhase = 40;
/// The least fit of a procedure that the phase calls for.
constexpr int calledFor = 3;

QByteArray stanceKey(SideId side)
{
    return "stance" + referenceTo(side).toLatin1();
}

Units inOrderOfPlay(const Battle &battle, Units units)
{
    const std::vector<SideId> order = turnOrder(battle);
    std::ranges::stable_sort(units, {},
                             [&](const Unit *unit) { return std::ranges::find(order, unit->side); });
    return units;
}

} // namespace

Words stanceWords()
{
    static constexpr auto words =
        std::to_array<Word>({{"attack", QT_TRANSLATE_NOOP("Sandtable", "Attack")},
                             {"hold", QT_TRANSLATE_NOOP("Sandtable", "Hold")},
                             {"skirmish", QT_TRANSLATE_NOOP("Sandtable", "Skirmish")},
                             {"withdraw", QT_TRANSLATE_NOOP("Sandtable", "Withdraw")}});
    return words;
}

Stances stancesOf(const Battle &battle)
{
    Stances stances = stancesForAll(battle);
    std::erase_if(stances,
                  [&](const auto &entry) { return !battle.progress().traits.has(stanceKey(entry.first)); });
    return stances;
}

Stances stancesForAll(const Battle &battle)
{
    Stances stances;
    for (const auto &[id, side] : battle.sides())
        stances[id] = battle.progress().traits.option(stanceKey(id), stanceWords(), Stance::Attack);
    return stances;
}

Action setStance(SideId side, std::optional<Stance> stance)
{
    return [side, stance](Edit &edit) {
        const QString word = stance ? wordFor(stanceWords(), *stance).key : "";
        Progress progress = edit.battle().progress();
        progress.traits.set(stanceKey(side), word);
        edit.put(std::move(progress));
        edit.log({stance ? "stance-" + word : "stance-none", {{"side", edit.battle().side(side)->name}}});
        return Status();
    };
}

std::optional<SideId> verdictOf(const Battle &battle)
{
    if (const std::optional<Outcome> &outcome = battle.progress().outcome)
        return outcome->victor;
    if (const SideId victor = rulesOf(battle).victor(battle))
        return victor;
    if (const SideId last = lastSideStanding(battle, [](const Unit &) { return false; }))
        return last;
    return std::ranges::all_of(battle.units(), [](const auto &entry) { return entry.second->isGone(); })
        ? std::optional(SideId())
        : std::nullopt;
}

Commander::Commander(Sandbox &sandbox, FieldNotes &notes, Stances stances, UnitIds units)
    : m_sandbox(sandbox)
    , m_battle(sandbox.battle())
    , m_stances(std::move(stances))
    , m_units(std::move(units))
    , m_outlook(m_battle, notes, m_stances)
{
    std::ranges::sort(m_units);
}

bool Commander::plays(const Unit &unit) const
{
    return m_units.empty() ? m_stances.contains(unit.side) : std::ranges::binary_search(m_units, unit.id);
}

void Commander::callTheRoll()
{
    if (m_round != m_battle.round() || m_phase.key != m_battle.progress().phase) {
        m_round = m_battle.round();
        m_phase = m_sandbox.rulebook().phaseOf(m_battle);
        // The rules may no longer have it, as when its side has been removed.
        m_phase.key = m_battle.progress().phase;
        m_turnsTaken.clear();
        m_queue.clear();
        m_outlook.forget();
    }
    if (!m_queue.empty())
        return;
    Units waiting = m_battle.onTable();
    std::erase_if(waiting, [&](const Unit *unit) {
        const auto taken = m_turnsTaken.find(unit->id);
        return !plays(*unit) || (taken != m_turnsTaken.end() && taken->second >= mostTurnsInAPhase)
            || !m_sandbox.rulebook().isWaiting(m_battle, *unit);
    });
    // Lone figures go last, so that a leader can follow those whom he leads.
    std::ranges::stable_partition(waiting, [](const Unit *unit) { return unit->block.figures != 1; });
    for (const Unit *unit : inOrderOfPlay(m_battle, waiting))
        m_queue.push_back(unit->id);
    m_waitingAtFirst = static_cast<int>(m_queue.size());
}

/// Whoever strikes comes out of hiding.
bool Commander::play(const Unit &unit, const Action &action)
{
    const UnitId id = unit.id;
    if (!action || !m_sandbox.play(action))
        return false;
    const Unit &after = *m_battle.unit(id);
    if (const Activity &activity = after.activityIn(m_battle.round());
        after.hidden && after.isOnTable() && (activity.shot || activity.struck))
        return static_cast<bool>(m_sandbox.play(toggleHidden({id})));
    return true;
}

bool Commander::perform(const Unit &unit, const Procedure &procedure)
{
    const Situation situation = m_outlook.situationOf({&unit});
    if (procedure.isAttack() || procedure.role == Procedure::Role::Template) {
        if (procedure.isAttack() && procedure.fit(situation) < calledFor)
            return false;
        const std::optional<Preparation> attack = procedure.isAttack() ? m_outlook.bestAttack(unit, procedure)
                                                                       : m_outlook.bestSpell(unit, procedure);
        return attack && play(unit, attack->resolve);
    }
    Form form;
    Result<Preparation> preparation =
        procedure.fit(situation) >= calledFor ? procedure.prepare(situation, form) : Error();
    if (!preparation)
        return false;
    const std::vector<Sketch::Patch> &patches = preparation->sketch.patches;
    if (!patches.empty() && getsAway(m_outlook, unit, m_sandbox.rulebook().moveLeft(m_battle, unit)))
        return play(unit, leaveTheField({unit.id}));
    if (const std::optional<Position> place =
            patches.empty() ? std::nullopt : choosePlace(m_outlook, unit, patches)) {
        Form aimed(withAim({}, {*place}));
        if (Result<Preparation> move = procedure.prepare(situation, aimed))
            preparation = std::move(move);
    }
    return play(unit, preparation->resolve);
}

bool Commander::act(const Unit &unit)
{
    if (m_phase.duties.isEmpty())
        return play(unit, manoeuvre(m_outlook, unit));
    return std::ranges::any_of(m_phase.duties, [&](const QString &id) {
        return perform(unit, *m_sandbox.rulebook().procedure(id));
    });
}

bool Commander::resolve(Procedure::Role role)
{
    const Procedure *procedure = m_sandbox.rulebook().procedure(role);
    Form form;
    const Result<Preparation> preparation =
        procedure ? procedure->prepare(m_outlook.situationOf({}), form) : Error();
    return preparation && m_sandbox.play([&, round = m_battle.round()](Edit &edit) {
        const Status status = preparation->resolve(edit);
        return m_keepsToRound && m_sandbox.played() > 0 && m_battle.round() != round ? Error() : status;
    });
}

Commander::Step Commander::goOn()
{
    const Rulebook &rulebook = m_sandbox.rulebook();
    if (rulebook.procedure(Procedure::Role::NextPhase))
        return resolve(Procedure::Role::NextPhase) ? Step::Acted : Step::WaitingForOthers;
    if (m_battle.round() > 0 && m_battle.progress().initiative.empty()
        && resolve(Procedure::Role::Initiative))
        return Step::Acted;
    const std::vector<Phase> phases = rulebook.phases(m_battle);
    const auto present = std::ranges::find(phases, m_battle.progress().phase, &Phase::key);
    if (m_battle.round() == 0 || present == phases.end() || present + 1 == phases.end())
        return resolve(Procedure::Role::NextRound) ? Step::Acted : Step::WaitingForOthers;
    return m_sandbox.play([&](Edit &edit) {
        enter(edit, present[1]);
        return Status();
    })
        ? Step::Acted
        : Step::WaitingForOthers;
}

Commander::Step Commander::step()
{
    const Rulebook &rulebook = m_sandbox.rulebook();
    if (verdictOf(m_battle))
        return Step::Over;
    if (rulebook.procedure(Procedure::Role::Clash)) {
        const bool alone = m_units.empty() && m_stances.size() == m_battle.sides().size();
        // With nobody on the field, a side may be waiting for its reserves.
        return m_units.empty()
                && (resolve(Procedure::Role::Clash) || (alone && resolve(Procedure::Role::NextRound)))
            ? Step::Acted
            : Step::WaitingForOthers;
    }
    for (callTheRoll(); !m_queue.empty(); callTheRoll()) {
        const Unit &unit = *m_battle.unit(m_queue.front());
        int &turns = m_turnsTaken[unit.id];
        const bool waiting =
            unit.isOnTable() && turns < mostTurnsInAPhase && rulebook.isWaiting(m_battle, unit);
        if (waiting && act(unit)) {
            ++turns;
            return Step::Acted;
        }
        turns = waiting ? mostTurnsInAPhase : turns;
        m_queue.pop_front();
    }
    const bool others = m_stances.size() < m_battle.sides().size()
        && !std::ranges::all_of(
                            rulebook.waitingIn(m_battle), [this](const Unit *unit) { return plays(*unit); });
    return others || !m_units.empty() ? Step::WaitingForOthers : goOn();
}

Commander::Step Commander::playRound(const Ticker &ticker)
{
    const int round = std::max(m_battle.round(), m_sandbox.rulebook().phases(m_battle).empty() ? 0 : 1);
    Step last = Step::Acted;
    while (last == Step::Acted && m_battle.round() <= round
           && ticker(100 - (100 * static_cast<int>(m_queue.size()) / std::max(m_waitingAtFirst, 1))))
        last = step();
    return last;
}

int Commander::resolveEngagements()
{
    const Procedure *melee = m_sandbox.rulebook().procedure(Procedure::Role::Melee);
    int fought = 0;
    for (const UnitId id : melee ? idsOf(inOrderOfPlay(m_battle, m_battle.onTable())) : UnitIds()) {
        for (int turns = 0;
             turns < mostTurnsInAPhase && m_battle.unit(id)->isOnTable() && !m_battle.unit(id)->hidden;
             ++turns, ++fought) {
            const std::optional<Preparation> attack =
                m_outlook.bestAttack(*m_battle.unit(id), *melee, Outlook::Within::Contact);
            if (!attack || !play(*m_battle.unit(id), attack->resolve))
                break;
        }
    }
    return fought;
}

} // namespace sandtable
