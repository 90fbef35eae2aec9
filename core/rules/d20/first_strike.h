#pragma once

#include "core/model/edit.h"

namespace sandtable::d20 {

enum class First { Attacker, Defender, Together, ByDice };

struct FirstStrike
{
    First first = First::ByDice;
    Phrase reason = {"first-dice"};
};

/// By the length of their weapons on closing, and by speed factor once joined.
FirstStrike whoStrikesFirst(const Unit &attacker, const Unit &defender, bool joined);

enum class Surprise { None, Defender, Attacker, ByDice };

/// One way that an exchange of blows can run.
struct Course
{
    First first = First::Attacker;
    bool attack = true;
    bool reply = true;
};

/// What is known of an exchange before any dice are rolled.
struct Opening
{
    First first = First::ByDice;
    Surprise surprise = Surprise::None;
    bool reply = true;

    /// Each course that it can take, with its chance.
    std::vector<std::pair<Course, double>> courses() const;
    Course roll(Edit &edit, const Unit &attacker, const Unit &defender) const;
};

} // namespace sandtable::d20
