#pragma once

#include "core/history/annals.h"

namespace sandtable {

/// Each that makes a battle puts it after the open one, and opens it.

/// It takes the sides of the open battle, and if asked, its map. Unless it is to have another rulebook, it
/// takes the scale and house rules too.
Deed addBattle(QString name, QString date, bool sameMap, QString rules = {});
/// The open battle as it was after that many steps, and with those steps.
Deed branchBattle(QString name, std::size_t steps);
Deed deleteBattle();
/// To that place in the list, counted from zero.
Deed moveBattle(BattleId id, std::size_t place);
Deed dateBattle(QString date);
/// With no name, it removes the one at that step.
Deed setBookmark(std::size_t step, QString name);

/// The DM's own records. Each takes the place of any called `replacing`, or by its own name.
Deed saveSpell(Spell spell, QString replacing = {});
Deed deleteSpell(QString name);
Deed saveCreatures(std::vector<Creature> creatures);
Deed saveCreature(Creature creature, QString replacing);
Deed deleteCreature(QString name);

} // namespace sandtable
