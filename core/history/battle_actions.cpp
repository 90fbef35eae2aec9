#include "core/history/battle_actions.h"

#include "core/base/tr.h"
#include "core/model/forms.h"
#include "core/rules/rounds.h"

namespace sandtable {

namespace {

void rescalePlaces(Edit &edit, double factor)
{
    const auto scale = [factor](Position &at) { at = {rescaled(at.x, factor), rescaled(at.y, factor)}; };
    for (const auto &[id, record] : Records<Unit>(edit.battle().units())) {
        edit.update(id, [&](Unit &unit) {
            scale(unit.pose.at);
            std::ranges::for_each(unit.latest.trail, scale);
            std::ranges::for_each(unit.previous.trail, scale);
        });
    }
    for (const auto &[id, record] : Records<Feature>(edit.battle().terrain())) {
        Feature feature = *record;
        std::ranges::for_each(feature.points, scale);
        feature.width = rescaled(feature.width, factor);
        edit.put(std::move(feature));
    }
    for (const auto &[id, record] : Records<Area>(edit.battle().areas())) {
        Area area = *record;
        scale(area.origin);
        std::ranges::for_each(area.path, scale);
        edit.put(std::move(area));
    }
}

Action changeSetup(Phrase phrase, std::function<Status(Setup &)> change)
{
    return [phrase = std::move(phrase), change = std::move(change)](Edit &edit) {
        Setup setup = edit.battle().setup();
        const Status status = change(setup);
        edit.put(std::move(setup));
        edit.log(phrase);
        return status;
    };
}

Action changeProgress(Phrase phrase, std::function<void(Progress &)> change)
{
    return [phrase = std::move(phrase), change = std::move(change)](Edit &edit) {
        Progress progress = edit.battle().progress();
        change(progress);
        edit.put(std::move(progress));
        edit.log(phrase);
        return Status();
    };
}

} // namespace

Action rescale(Scale scale, Keep keep)
{
    return [scale, keep](Edit &edit) {
        Setup setup = edit.battle().setup();
        if (keep == Keep::Ground) {
            const double factor = setup.scale.ground.distance / scale.ground.distance;
            setup.width = rescaled(setup.width, factor);
            setup.depth = rescaled(setup.depth, factor);
            setup.fog.cell = rescaled(setup.fog.cell, factor);
            Backdrop &backdrop = setup.backdrop;
            for (Length *length : {&backdrop.corner.x, &backdrop.corner.y, &backdrop.width, &backdrop.depth})
                *length = rescaled(*length, factor);
            rescalePlaces(edit, factor);
        }
        setup.scale = scale;
        edit.put(std::move(setup));
        edit.log({"rescaled", {{"scale", scalePhrase(scale)}}});
        edit.allowCrowding();
        return Status();
    };
}

Action changeTable(Inputs inputs)
{
    return [inputs = std::move(inputs)](Edit &edit) {
        Setup setup = edit.battle().setup();
        Progress progress = edit.battle().progress();
        Form form(inputs);
        editTable(form, setup, progress.clock);
        // The dead and the reserves are out of sight, and should not stand in the way of a smaller table.
        for (const auto &[id, unit] : Records<Unit>(edit.battle().units())) {
            if (!unit->isOnTable())
                edit.update(id, [&](Unit &dead) {
                    dead.pose.at = {std::min(dead.pose.at.x, setup.width),
                                    std::min(dead.pose.at.y, setup.depth)};
                });
        }
        edit.put(std::move(setup));
        edit.put(std::move(progress));
        edit.log({"table-changed"});
        return form.finish();
    };
}

Action changeGridShape(QString shape)
{
    return changeSetup({"table-changed"}, [shape = std::move(shape)](Setup &setup) {
        const auto snug = [&] { return inches(setup.cells().isHex() ? 1.4 : 1); };
        const bool wasSnug = setup.gridSquare == snug() && !setup.backdrop.picture;
        Form form(Inputs{{"shape", shape}});
        form.option("shape", {}, setup.gridShape, gridShapeChoices());
        setup.gridSquare = wasSnug ? snug() : setup.gridSquare;
        setup.grid = true;
        return form.finish();
    });
}

Action changeRulings(Inputs inputs, const Rulebook &rulebook)
{
    return changeSetup({"rulings-changed"}, [inputs = std::move(inputs), &rulebook](Setup &setup) {
        Form form(inputs);
        rulebook.editRulings(form, setup);
        return form.finish();
    });
}

Action putSide(Side side)
{
    return [side = std::move(side)](Edit &edit) -> Status {
        for (const auto &[id, other] : edit.battle().sides()) {
            if (id != side.id && other->name.compare(side.name, Qt::CaseInsensitive) == 0)
                return Error{Tr::tr("There is already a side called %1.").arg(other->name), "name"};
        }
        edit.log({side.id ? "side-edited" : "side-added", {{"side", side.name}}});
        edit.put(side);
        return {};
    };
}

Action removeSide(SideId id)
{
    return [id](Edit &edit) {
        if (const Side *side = edit.battle().side(id))
            edit.log({"side-removed", {{"side", side->name}}});
        for (const auto &[unitId, unit] : Records<Unit>(edit.battle().units())) {
            if (unit->side == id)
                edit.remove(unitId);
        }
        edit.remove(id);
        return Status();
    };
}

Action moveArea(AreaId id, Aim aim)
{
    return [id, aim = std::move(aim)](Edit &edit) {
        Area area = *edit.battle().areas().at(id);
        area.origin = aim.at;
        area.direction = normalised(aim.direction.value_or(area.direction));
        area.path = aim.path;
        edit.log({"area-moved", {{"spell", area.spell.name}}});
        edit.put(std::move(area));
        return Status();
    };
}

Action enterPhase(Phase phase)
{
    return [phase = std::move(phase)](Edit &edit) {
        enter(edit, phase);
        return Status();
    };
}

Action reopenBattle()
{
    return changeProgress({"reopened"}, [](Progress &progress) { progress.outcome.reset(); });
}

Action setRealDice(std::vector<RealDie> dice)
{
    return changeProgress({"tallied"},
                          [dice = std::move(dice)](Progress &progress) { progress.realDice = dice; });
}

} // namespace sandtable
