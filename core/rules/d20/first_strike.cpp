#include "core/rules/d20/first_strike.h"

#include "core/base/tr.h"
#include "core/rules/d20/strength.h"

namespace sandtable::d20 {

namespace {

constexpr int surprisedOn = 2; // Or less, on a d6.
constexpr int tooShortBy = 5;

int reachOf(const Unit &unit)
{
    int longest = 0;
    for (const Weapon &weapon : mainCreature(unit).routine)
        longest = std::max(longest, weapon.lengthInches);
    return longest;
}

std::optional<int> speedOf(const Unit &unit)
{
    const std::vector<Weapon> &routine = mainCreature(unit).routine;
    return routine.empty() ? std::nullopt : routine.front().speed;
}

bool rollSurprise(Edit &edit, const Unit &unit)
{
    const int roll = edit.dice().total(oneDie(6), Tr::tr("surprise of %1").arg(unit.name));
    edit.log({"surprise-rolled", {{"unit", unit.name}, {"roll", roll}}}, {unit.id});
    return roll <= surprisedOn;
}

First rollFirst(Edit &edit, const Unit &attacker, const Unit &defender)
{
    const auto rollFor = [&](const Unit &unit) {
        return edit.dice().total(oneDie(6), Tr::tr("first strike by %1").arg(unit.name));
    };
    int mine = 0;
    int theirs = 0;
    while (mine == theirs) {
        mine = rollFor(attacker);
        theirs = rollFor(defender);
    }
    edit.log({"first-rolled",
              {{"unit", (mine > theirs ? attacker : defender).name},
               {"high", std::max(mine, theirs)},
               {"low", std::min(mine, theirs)}}},
             {attacker.id, defender.id});
    return mine > theirs ? First::Attacker : First::Defender;
}

Course surprisedCourse(Surprise surprised, bool reply)
{
    return surprised == Surprise::Defender ? Course{First::Attacker, true, false}
                                           : Course{First::Defender, false, reply};
}

} // namespace

FirstStrike whoStrikesFirst(const Unit &attacker, const Unit &defender, bool joined)
{
    const auto because = [&](bool attackerFirst, const QString &reason) {
        return FirstStrike{attackerFirst ? First::Attacker : First::Defender,
                           {reason, {{"unit", (attackerFirst ? attacker : defender).name}}}};
    };
    if (!joined) {
        const int lead = reachOf(attacker) - reachOf(defender);
        return because(lead > 0, lead == 0 ? "first-defender" : "first-reach");
    }
    const std::optional<int> mine = speedOf(attacker);
    const std::optional<int> theirs = speedOf(defender);
    if (!mine || !theirs || *mine == *theirs || std::abs(*mine - *theirs) > tooShortBy)
        return {};
    return because(*mine < *theirs, "first-speed");
}

std::vector<std::pair<Course, double>> Opening::courses() const
{
    if (surprise == Surprise::Attacker || surprise == Surprise::Defender)
        return {{surprisedCourse(surprise, reply), 1}};
    std::vector<std::pair<Course, double>> all;
    double rest = 1;
    if (surprise == Surprise::ByDice) {
        const double onlyOne = surprisedOn / 6.0 * (1 - (surprisedOn / 6.0));
        all = {{surprisedCourse(Surprise::Defender, reply), onlyOne},
               {surprisedCourse(Surprise::Attacker, reply), onlyOne}};
        rest -= 2 * onlyOne;
    }
    const std::vector<First> orders =
        first == First::ByDice ? std::vector{First::Attacker, First::Defender} : std::vector{first};
    for (const First order : orders)
        all.emplace_back(Course{order, true, reply}, rest / static_cast<double>(orders.size()));
    return all;
}

Course Opening::roll(Edit &edit, const Unit &attacker, const Unit &defender) const
{
    Surprise surprised = surprise;
    if (surprise == Surprise::ByDice) {
        const bool mine = rollSurprise(edit, attacker);
        const bool theirs = rollSurprise(edit, defender);
        surprised = mine ? Surprise::Attacker : Surprise::Defender;
        if (mine == theirs)
            surprised = Surprise::None;
    }
    if (surprised != Surprise::None) {
        const Unit &unit = surprised == Surprise::Attacker ? attacker : defender;
        edit.log({"first-surprise", {{"unit", unit.name}}}, {unit.id});
        return surprisedCourse(surprised, reply);
    }
    return {first == First::ByDice ? rollFirst(edit, attacker, defender) : first, true, reply};
}

} // namespace sandtable::d20
