#include "core/analysis/commander/errands.h"

#include "core/analysis/commander/commander.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/view/losses.h"

namespace sandtable {

namespace {

Phrase summaryFor(SideId side, const Battle &before, const Battle &after)
{
    HitPoints had;
    HitPoints lost;
    int gone = 0;
    for (const Unit *unit : before.onTable()) {
        if (unit->side != side)
            continue;
        const Unit &now = *after.unit(unit->id);
        had += unit->left();
        lost += std::max(HitPoints(), unit->left() - (now.isGone() ? HitPoints() : now.left()));
        gone += now.isGone() ? 1 : 0;
    }
    return {gone > 0 ? "side-weakened-units" : "side-weakened",
            {{"side", before.side(side)->name},
             {"percent", lost > HitPoints() ? std::max(1, qRound(100 * (lost / had))) : 0},
             {"units", Phrase{"units", {{"n", gone}}}}}};
}

std::vector<Phrase> summaryOf(const Battle &before, const Battle &after)
{
    std::vector<Phrase> summary;
    for (const auto &[id, side] : before.sides())
        summary.push_back(summaryFor(id, before, after));
    return summary;
}

} // namespace

Result<Action> playFor(const Battle &battle, const Library &library, Stint stint, const UnitIds &units,
                       const Ticker &ticker)
{
    const Stances stances = units.empty() ? stancesOf(battle) : stancesForAll(battle);
    if (stances.empty())
        return Error{Tr::tr("The computer plays no side. Give one a stance first.")};
    Sandbox sandbox(battle, Sandbox::Record::Kept);
    FieldNotes notes(battle, library);
    Commander commander(sandbox, notes, stances, units);
    commander.keepToOneRound();
    Commander::Step last = commander.step();
    if (stint == Stint::Round && last == Commander::Step::Acted)
        last = commander.playRound(ticker);
    if (sandbox.played() > 0)
        return sandbox.transcript(sandbox.played() > 3 ? summaryOf(battle, sandbox.battle())
                                                       : std::vector<Phrase>());
    if (last == Commander::Step::Over)
        return Error{Tr::tr("The battle is decided.")};
    if (rulesOf(battle).procedure(Procedure::Role::Clash))
        return Error{Tr::tr("Both sides pick at once. Have the computer play both, or tick it in the "
                            "exchange and pick your own tactic.")};
    return Error{units.empty() ? Tr::tr("The computer is waiting for you to finish this phase.")
                               : Tr::tr("The computer has nothing for that to do in this phase.")};
}

Result<Action> resolveAllEngagements(const Battle &battle, const Library &library)
{
    Sandbox sandbox(battle, Sandbox::Record::Kept);
    FieldNotes notes(battle, library);
    const int fought = Commander(sandbox, notes, {}).resolveEngagements();
    if (fought == 0)
        return Error{Tr::tr("No melee is waiting to be fought.")};
    std::vector<Phrase> summary = summaryOf(battle, sandbox.battle());
    summary.insert(summary.begin(), {"engagements", {{"n", fought}}});
    return sandbox.transcript(summary);
}

} // namespace sandtable
