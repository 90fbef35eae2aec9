#include "core/rules/d20/conditions.h"

namespace sandtable::d20 {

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
    });
}

void lift(Edit &edit, UnitId id, const Condition &condition)
{
    edit.update(id, [&](Unit &unit) {
        if (std::erase_if(unit.conditions, [&](const Condition &each) { return each.key == condition.key; })
            > 0)
            edit.announce({"condition-ended", {{"unit", unit.name}, {"condition", condition.name}}}, {id});
    });
}

} // namespace sandtable::d20
