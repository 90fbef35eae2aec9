#pragma once

#include "core/analysis/commander/outlook.h"
#include "core/analysis/commander/sandbox.h"
#include "core/base/ticker.h"

#include <deque>

namespace sandtable {

Words stanceWords();
/// Those that the DM has set, which are kept with the battle.
Stances stancesOf(const Battle &battle);
/// With any side that has none set to attack.
Stances stancesForAll(const Battle &battle);
/// With none, a person plays that side.
Action setStance(SideId side, std::optional<Stance> stance);

/// Plays sides, or some of their units, through the same procedures and moves as a person.
class Commander
{
public:
    enum class Step { Acted, WaitingForOthers, Over };

    /// With any `units`, it plays only those, and leaves the phases alone.
    Commander(Sandbox &sandbox, FieldNotes &notes, Stances stances, UnitIds units = {});
    ~Commander() = default;
    Q_DISABLE_COPY_MOVE(Commander)

    /// One unit's action, or else the step to the next phase.
    Step step();
    /// Until the round is over, or it is someone else's turn.
    Step playRound(const Ticker &ticker = neverStops);
    /// Fights every melee that can be fought now, for all sides. Returns how many.
    int resolveEngagements();
    /// To the next phase or round, whoever is still waiting.
    Step goOn();
    /// A step of the history belongs to one round. So from now on, only its first action may begin one.
    void keepToOneRound() { m_keepsToRound = true; }

private:
    bool plays(const Unit &unit) const;
    void callTheRoll();
    bool act(const Unit &unit);
    bool perform(const Unit &unit, const Procedure &procedure);
    bool play(const Unit &unit, const Action &action);
    bool resolve(Procedure::Role role);

    Sandbox &m_sandbox;
    const Battle &m_battle;
    Stances m_stances;
    UnitIds m_units;
    Outlook m_outlook;
    Phase m_phase;
    int m_round = -1;
    std::deque<UnitId> m_queue;
    std::map<UnitId, int> m_turnsTaken; ///< In this phase. One that has passed has had them all.
    int m_waitingAtFirst = 0;
    bool m_keepsToRound = false;
};

/// The rulebook's victor, or else the last side that has anyone. With nobody left at all, it is no side but
/// is over.
std::optional<SideId> verdictOf(const Battle &battle);

} // namespace sandtable
