#pragma once

#include "core/rules/rulebook.h"

namespace sandtable {

/// The course of a round, as far as the rulebooks share it.

std::vector<SideId> sidesOf(const Battle &battle);
/// In the order of initiative, and then any that have joined since.
std::vector<SideId> turnOrder(const Battle &battle);
/// A d6 each, highest first. Sides that tie roll again among themselves, and one with nobody at all is left
/// out.
std::vector<SideId> rollOrder(Edit &edit, const std::vector<SideId> &sides);
/// Of the sides that the players know to be there.
void tellWhoIsFirst(Edit &edit, const std::vector<SideId> &order);

/// Moves the clock on, and brings on any reserves that are due.
void beginRound(Edit &edit, const QString &phase, std::vector<SideId> initiative);
QStringList warningsOfReopening(const Battle &battle);

/// A phase's key is what is done in it, and then whose it is, if it is one side's.
QString phaseKey(const char *step, SideId side);
/// The battle is in that step, either for that side or for everyone.
bool isStep(const Battle &battle, const char *step, SideId side = {});
/// No side if the present phase is everyone's.
SideId sideToPlay(const Battle &battle);
void enter(Edit &edit, const Phase &phase);

/// Better than a procedure that is merely open, and worse than one that is due.
int nextPhaseFit(const Situation &situation);
/// Goes on to the next phase in which anybody has something to do, or else to the next round.
Result<Preparation> prepareNextPhase(const Situation &situation, Form &form);

/// What one side has left.
struct SideTally
{
    Units present; ///< With those in reserve.
    int gone = 0;
    HitPoints left;
    HitPoints total;
};

std::map<SideId, SideTally> tallyBySide(const Battle &battle);
/// The figures that each side has on the table, and has lost.
std::vector<Section> figuresBySide(const Battle &battle);

} // namespace sandtable
