#include "core/rules/unit_input.h"

#include "core/base/tr.h"
#include "core/rules/rulebook.h"

namespace sandtable {

namespace {

/// If none of the nearest few will do, it looks further.
void bringForward(Units &targets, const Situation &situation, const std::function<bool(const Unit &)> &suits)
{
    const auto suitable = [&](const Unit *unit) { return suits(*unit); };
    if (std::ranges::stable_partition(targets, suitable).begin() != targets.begin())
        return;
    const Unit &from = *situation.selection.front();
    const Units others =
        situation.battle.around(from.body(), rulesOf(situation.battle).shootingRange(situation.battle, from));
    const auto found = std::ranges::find_if(
        others, [&](const Unit *unit) { return unit->side != from.side && suitable(unit); });
    if (found != others.end())
        targets.insert(targets.begin(), *found);
}

/// Enemies of the first selected unit: any that are selected too, and then the nearest few.
Units likelyTargets(const Situation &situation)
{
    constexpr std::size_t few = 8;
    const Unit &from = *situation.selection.front();
    const auto isFriend = [&](const Unit *unit) { return unit->side == from.side; };
    Units targets = situation.selection;
    std::erase_if(targets, isFriend);
    targets.resize(std::min(targets.size(), few));

    // Widening the search keeps its cost to the neighbourhood, however large the battle.
    Units nearest;
    const Length farthest = situation.battle.setup().width + situation.battle.setup().depth;
    for (Length reach = inches(2); nearest.size() < few && reach < farthest * 4; reach = reach * 4) {
        nearest = situation.battle.around(from.pose.at, reach);
        std::erase_if(nearest, isFriend);
    }
    // What lies dead ahead wins a tie, and then the top of a stack.
    const Position ahead = positionAt(from.pose.at.point() + heading(from.pose.facing) * 0.05);
    const auto last = nearest.begin() + static_cast<std::ptrdiff_t>(std::min(nearest.size(), few));
    std::ranges::partial_sort(nearest, last, {}, [&](const Unit *unit) {
        return std::tuple(distanceBetween(ahead, unit->pose.at), -unit->layer, unit->id);
    });
    std::copy_if(nearest.begin(), last, std::back_inserter(targets),
                 [&](const Unit *unit) { return !std::ranges::contains(targets, unit); });
    return targets;
}

} // namespace

Result<const Unit *> findUnit(const Battle &battle, const QString &text)
{
    const QString name = text.trimmed();
    Units found = name.startsWith(u'#') ? battle.onTable({UnitId{name.mid(1).toInt()}}) : Units();
    if (found.empty()) {
        found = battle.onTable();
        std::erase_if(found,
                      [&](const Unit *unit) { return unit->name.compare(name, Qt::CaseInsensitive) != 0; });
    }
    if (found.empty())
        return Error{Tr::tr("There is no counter “%1” on the table.").arg(name)};
    if (found.size() == 1)
        return found.front();
    QStringList references;
    for (const Unit *unit : found)
        references << referenceTo(unit->id);
    return Error{
        Tr::tr("Several counters are called “%1”. Use one of: %2.").arg(name, references.join(", "))};
}

Result<Units> findUnits(const Battle &battle, const QString &text)
{
    // A name may itself hold a comma.
    if (const Result<const Unit *> whole = findUnit(battle, text))
        return Units{*whole};
    Units units;
    for (const QString &part : text.split(u',', Qt::SkipEmptyParts)) {
        const Result<const Unit *> unit = findUnit(battle, part);
        if (!unit)
            return unit.error();
        if (!std::ranges::contains(units, *unit))
            units.push_back(*unit);
    }
    return units;
}

const Unit *chooseUnit(Form &form, const QString &key, const QString &label, const Battle &battle,
                       const Unit &from, const Units &candidates)
{
    const Unit *chosen = candidates.empty() ? nullptr : candidates.front();
    Field &field =
        form.parsed(key, label, chosen, {}, [&](const QString &text) { return findUnit(battle, text); });
    field.kind = Field::Kind::Choice;
    if (!chosen)
        return nullptr;
    field.value = referenceTo(chosen->id);
    Units offered = candidates;
    if (!std::ranges::contains(offered, chosen))
        offered.push_back(chosen);
    for (const Unit *unit : offered) {
        const Length distance = rulesOf(battle).rangeBetween(battle, from, *unit);
        field.choices.push_back(
            {referenceTo(unit->id),
             unit->name + " · "
                 + (gapBetween(from, *unit) < inches(0.01) ? Tr::tr("contact")
                                                           : rulesOf(battle).lengthText(battle, distance))});
    }
    return chosen;
}

Units actors(const Situation &situation)
{
    Units own = situation.selection;
    std::erase_if(own, [&](const Unit *unit) { return unit->side != situation.selection.front()->side; });
    return own;
}

Result<const Unit *> chooseTarget(Form &form, const Situation &situation,
                                  const std::function<bool(const Unit &)> &suits)
{
    constexpr std::size_t mostAttackers = 1000;
    const Units attackers = actors(situation);
    if (attackers.size() > mostAttackers)
        return Error{Tr::tr("At most %1 counters can attack together.").arg(mostAttackers)};
    const bool picked = attackers.size() < situation.selection.size();
    const Unit *target = nullptr;
    if (situation.brief && picked) {
        target = *std::ranges::find_if(
            situation.selection, [&](const Unit *unit) { return unit->side != attackers.front()->side; });
    } else {
        Units targets = likelyTargets(situation);
        if (suits && !picked)
            bringForward(targets, situation, suits);
        target = chooseUnit(form, "target", Tr::tr("Target"), situation.battle, *attackers.front(), targets);
    }
    if (!target)
        return Error{Tr::tr("There is no enemy to attack.")};
    if (std::ranges::contains(attackers, target))
        return Error{Tr::tr("A counter cannot attack itself.")};
    return target;
}

} // namespace sandtable
