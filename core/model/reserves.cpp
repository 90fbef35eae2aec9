#include "core/model/reserves.h"

#include "core/base/tr.h"
#include "core/model/disclosure.h"

namespace sandtable {

namespace {

void arrive(Edit &edit, const UnitIds &ids)
{
    for (const UnitId id : ids) {
        edit.update(id, [](Unit &unit) {
            unit.inReserve = false;
            unit.departure = Departure::None;
            unit.arrivesInRound.reset();
        });
    }
    edit.announce({"arrived", {{"unit", namesOf(edit.battle().onTable(ids))}}}, ids);
    tellOfArrival(edit, ids);
    edit.allowCrowding();
}

} // namespace

Action holdInReserve(UnitIds ids, std::optional<int> untilRound)
{
    return [ids = std::move(ids), untilRound](Edit &edit) -> Status {
        if (untilRound && *untilRound <= edit.battle().round())
            return Error{Tr::tr("Round %1 has begun already.").arg(*untilRound), "round"};
        Units held;
        for (const UnitId id : ids) {
            held.push_back(edit.battle().unit(id));
            edit.update(id, [&](Unit &unit) {
                unit.inReserve = true;
                unit.arrivesInRound = untilRound;
            });
        }
        edit.log({untilRound ? "held-until" : "held",
                  {{"unit", namesOf(held)}, {"round", untilRound.value_or(0)}}},
                 ids);
        return {};
    };
}

Action bringOn(UnitIds ids)
{
    return [ids = std::move(ids)](Edit &edit) {
        arrive(edit, ids);
        return Status();
    };
}

void depart(Edit &edit, UnitId id, Departure departure)
{
    edit.update(id, [&](Unit &unit) {
        const QString key = departure == Departure::Captured ? "captured" : "left-the-field";
        edit.announce({key, {{"unit", unit.name}}}, {id});
        tellOf(edit, unit, {{key}}, {{key}});
        unit.departure = departure;
    });
}

Action leaveTheField(UnitIds ids)
{
    return [ids = std::move(ids)](Edit &edit) {
        for (const Unit *unit : edit.battle().onTable(ids))
            depart(edit, unit->id, Departure::Fled);
        return Status();
    };
}

void bringOnThoseDue(Edit &edit)
{
    UnitIds due;
    for (const auto &[id, unit] : edit.battle().units()) {
        if (unit->inReserve && unit->arrivesInRound && unit->arrivesInRound <= edit.battle().round())
            due.push_back(id);
    }
    if (!due.empty())
        arrive(edit, due);
}

UnitIds reservesOf(const Battle &battle, SideId side)
{
    UnitIds ids;
    for (const auto &[id, unit] : battle.units()) {
        if (unit->inReserve && unit->side == side)
            ids.push_back(id);
    }
    return ids;
}

} // namespace sandtable
