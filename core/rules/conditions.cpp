#include "core/rules/conditions.h"

#include "core/model/disclosure.h"

namespace sandtable {

void impose(Edit &edit, UnitId id, const Condition &condition)
{
    edit.update(id, [&](Unit &unit) {
        unit.addCondition(condition, edit.battle().round());
        Phrase phrase{"condition", {{"unit", unit.name}, {"condition", condition.name}}};
        if (const std::optional<int> last = unit.conditions.back().lastRound) {
            phrase.key = "condition-until";
            phrase.facts["round"] = *last;
        }
        edit.announce(phrase, {id});
        // Anyone can see that a unit is asleep or in flight, but not that it is blessed.
        tellOf(edit, unit, {phrase},
               {condition.helpless ? Phrase{"condition", {{"condition", condition.name}}} : Phrase()});
    });
}

void lift(Edit &edit, UnitId id, const Condition &condition)
{
    edit.update(id, [&](Unit &unit) {
        if (std::erase_if(unit.conditions, [&](const Condition &each) { return each.key == condition.key; })
            == 0)
            return;
        const Phrase phrase{"condition-ended", {{"unit", unit.name}, {"condition", condition.name}}};
        edit.announce(phrase, {id});
        tellOf(edit, unit, {phrase}, {condition.helpless ? phrase : Phrase()});
    });
}

void expireConditions(Edit &edit, const Unit &unit)
{
    for (const Condition &condition : unit.conditions) {
        if (condition.lastRound && *condition.lastRound < edit.battle().round())
            lift(edit, unit.id, condition);
    }
}

} // namespace sandtable
