#pragma once

#include "core/rules/army_tactics/ground.h"
#include "core/rules/army_tactics/tactics.h"
#include "core/rules/procedure.h"

#include <array>

namespace sandtable::tactics {

/// One side of an exchange.
struct Army
{
    SideId side = {};
    QString name = {};
    UnitIds units = {};
    Places places = {};
    bool ownPlaces = false; ///< The DM picked them, so they are kept for the next exchange.
    Power power = {};
};

/// The attacker, and then the defender.
using Armies = std::array<Army, 2>;

/// Begins the keys of an army's inputs.
QString roleKey(std::size_t army);

/// In proportion to its hit dice. With whole armies, waiting for a counter to turn over would be too coarse.
int figuresOf(const Unit &unit);
/// The hit dice of damage that all its figures would do in a round of the d20 rules, on average.
double killValue(const Battle &battle, const Units &army, const Units &enemy, bool shooting);

Result<Armies> chooseSides(Form &form, const Battle &battle);
/// Proposes each army's conditions and kill values, and works out its power.
void chooseSituations(Form &form, Armies &armies, const Battle &battle);
Section workingOf(const Armies &armies, std::size_t army, const Battle &battle);

struct Civilians
{
    int hurt = 0;
    int dead = 0;
};

Civilians civiliansOf(const Armies &armies);

/// With the attacker and the defender as the players know them.
Phrase toldOf(Phrase phrase, const Armies &armies, const Battle &battle);

/// Begins a round if need be, and remembers the DM's choices.
void beginExchange(Edit &edit, const Armies &armies);
/// Each army takes the hit dice that the other deals.
void dealDamage(Edit &edit, const Armies &armies, const std::array<double, 2> &dealt);
void hurtCivilians(Edit &edit, Civilians civilians);

} // namespace sandtable::tactics
