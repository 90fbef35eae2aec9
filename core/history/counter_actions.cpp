#include "core/history/counter_actions.h"

#include "core/model/disclosure.h"

namespace sandtable {

namespace {

Action changeEach(UnitIds ids, const QString &phrase, std::function<void(Unit &)> change)
{
    return [ids = std::move(ids), phrase, change = std::move(change)](Edit &edit) {
        const Units units = edit.battle().onTable(ids);
        edit.log({phrase, {{"unit", namesOf(units)}}}, idsOf(units));
        for (const Unit *unit : units)
            edit.update(unit->id, change);
        return Status();
    };
}

} // namespace

Action toggleHidden(UnitIds ids)
{
    return [ids = std::move(ids)](Edit &edit) {
        const bool hide = !std::ranges::all_of(edit.battle().onTable(ids), &Unit::hidden);
        const Status status =
            changeEach(ids, hide ? "hid" : "appeared", [hide](Unit &unit) { unit.hidden = hide; })(edit);
        tellOfArrival(edit, ids);
        return status;
    };
}

Action setLevel(UnitIds ids, Level level)
{
    return changeEach(std::move(ids), "level-" + levelChoices().at(static_cast<std::size_t>(level)).value,
                      [level](Unit &unit) { unit.level = level; });
}

Action setDisclosure(UnitIds ids, std::optional<Disclosure> shown)
{
    return changeEach(std::move(ids), "edited", [shown](Unit &unit) { unit.shown = shown; });
}

Action setPortrait(UnitIds ids, Picture portrait)
{
    return changeEach(std::move(ids), "edited",
                      [portrait = std::move(portrait)](Unit &unit) { unit.portrait = portrait; });
}

Action changeSides(UnitIds ids, SideId side)
{
    return changeEach(std::move(ids), "edited", [side](Unit &unit) { unit.side = side; });
}

} // namespace sandtable
