#pragma once

#include "core/rules/procedure.h"

namespace sandtable {

/// One named part of a number needed.
struct Term
{
    Phrase label;
    int value = 0;

    bool operator==(const Term &) const = default;
};

/// A base figure, and then what is added to it.
using Terms = std::vector<Term>;

/// Leaves out a term of zero.
void add(Terms &terms, const Phrase &label, int value);
/// A term for each of the unit's conditions that has this bonus, multiplied by `sign`.
void addConditions(Terms &terms, const Unit &unit, int Condition::*bonus, int sign);
Phrase verbatim(const QString &name);

int sum(const Terms &terms);
QJsonArray factsOf(const Terms &terms);
std::vector<Line> linesOf(const Terms &terms, const QString &totalLabel, const Phrasebook &book);

/// For terms that are a number to reach, and then what is added to the roll: what the dice themselves must
/// show.
int needOf(const Terms &terms);
std::vector<Line> linesToReach(const Terms &terms, const Phrasebook &book);

} // namespace sandtable
