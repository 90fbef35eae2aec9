#include "core/rules/rulebook.h"

#include "core/base/tr.h"
#include "core/model/forms.h"
#include "core/rules/d20/d20_rulebook.h"

#include <array>

namespace sandtable {

QString Load::text() const
{
    // Rounding up keeps a stack that is just over from reading as exactly full.
    const QString load = numberText(std::ceil(men.units()), 0);
    if (state == State::Normal)
        return Tr::tr("%1 of %2 men").arg(load, QString::number(limits.normal));
    if (state == State::Tight)
        return Tr::tr("tight: %1 men, over %2").arg(load, QString::number(limits.normal));
    return Tr::tr("crowded: %1 men, over the most of %2").arg(load, QString::number(limits.most));
}

const Procedure *Rulebook::procedure(const QString &id) const
{
    const auto found = std::ranges::find(procedures(), id, &Procedure::id);
    return found == procedures().end() ? nullptr : &*found;
}

const Procedure *Rulebook::procedure(Procedure::Role role) const
{
    const auto found = std::ranges::find(procedures(), role, &Procedure::role);
    return found == procedures().end() ? nullptr : &*found;
}

std::vector<const Procedure *> Rulebook::proceduresFor(const Situation &situation) const
{
    std::multimap<int, const Procedure *, std::greater<>> byFit;
    for (const Procedure &each : procedures()) {
        if (const int fit = each.fit(situation); fit > 0)
            byFit.emplace(fit, &each);
    }
    std::vector<const Procedure *> open;
    for (const auto &[fit, each] : byFit)
        open.push_back(each);
    return open;
}

void Rulebook::editUnit(Form &form, Unit &unit, const Situation &situation) const
{
    const HitPoints total = unit.total();
    editCounter(form, unit, situation.battle, situation.library);
    editStatistics(form, unit, situation);
    if (unit.total() != total)
        unit.damage = unit.total().scaled(unit.damage / total);
}

Length Rulebook::moveLeft(const Battle &battle, const Unit &unit) const
{
    const Activity &activity = unit.activityIn(battle.round());
    return moveAllowance(battle, unit) - activity.moved - toll(battle, unit, activity.trail).extra;
}

Result<const Rulebook *> findRulebook(const QString &id)
{
    static const d20::D20Rulebook d20Rulebook;
    const std::array<const Rulebook *, 1> all = {&d20Rulebook};
    QStringList known;
    for (const Rulebook *rulebook : all) {
        if (rulebook->id() == id)
            return rulebook;
        known << rulebook->id();
    }
    return Error{Tr::tr("There is no rulebook “%1”. This version has: %2.").arg(id, known.join(", "))};
}

} // namespace sandtable
