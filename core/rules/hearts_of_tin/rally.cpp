#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/model/reserves.h"
#include "core/rules/conditions.h"
#include "core/rules/hearts_of_tin/command.h"
#include "core/rules/hearts_of_tin/orders.h"
#include "core/rules/hearts_of_tin/phrases.h"
#include "core/rules/hearts_of_tin/procedures.h"
#include "core/rules/rounds.h"

namespace sandtable::tin {

namespace {

Terms rallyTerms(const Battle &battle, const Unit &unit)
{
    const Troops troops(battle.scale(), unit);
    Terms terms = {{{"rallies-on"}, 5}};
    add(terms, {"leader"},
        !unit.leaders.empty()
                || std::ranges::any_of(leadersWith(battle, unit),
                                       [](const Unit *leader) { return !isWounded(*leader); })
            ? 1
            : 0);
    add(terms, {troops.quality == Quality::Elite ? "elite" : "militia"}, troops.qualityBonus());
    return terms;
}

void resolveRally(Edit &edit, UnitId id, const Terms &terms)
{
    const Battle &battle = edit.battle();
    const int casualties = Troops(battle.scale(), *battle.unit(id)).casualties;
    const QString name = battle.unit(id)->name;
    const int back = casualties > 0
        ? edit.dice().successes(casualties, oneDie(6), needOf(terms), Tr::tr("the rally of %1").arg(name))
        : 0;
    edit.announce({"rallied",
                   {{"unit", name},
                    {"back", back},
                    {"casualties", casualties},
                    {"need", needOf(terms)},
                    {"terms", factsOf(terms)}}},
                  {id});
    if (back > 0)
        removeFigures(edit, *battle.unit(id), -back);
    writeOff(edit, id);
    edit.update(id, [&](Unit &unit) { unit.act(battle.round()).traits.mark("done"); });
    edit.allowCrowding();
    if (Troops(battle.scale(), *battle.unit(id)).hasLostOverHalf())
        depart(edit, id, Departure::Fled);
    else
        lift(edit, id, brokenCondition());
}

} // namespace

bool awaitsRally(const Battle &battle, const Unit &unit)
{
    const bool must = isBroken(unit) && Hexes(battle).enemiesNextTo(unit.pose.at, unit.side).empty();
    return isStep(battle, "move", unit.side) && (must || orderOf(battle, unit) == Order::Rally)
        && !unit.activityIn(battle.round()).traits.has("done");
}

int rallyFit(const Situation &situation)
{
    const Unit *unit = subjectOf(situation);
    if (!unit || isLeader(*unit))
        return 0;
    if (awaitsRally(situation.battle, *unit))
        return due + 1;
    return Troops(situation.battle.scale(), *unit).casualties > 0 ? 1 : 0;
}

Result<Preparation> prepareRally(const Situation &situation, Form & /*form*/)
{
    const Battle &battle = situation.battle;
    const Unit &unit = *subjectOf(situation);
    const Troops troops(battle.scale(), unit);
    const Terms terms = rallyTerms(battle, unit);
    Section section{.title = unit.name,
                    .lines = linesToReach(terms, phrases()),
                    .chartTitle = Tr::tr("Figures back"),
                    .chart = binomial(troops.casualties, (7 - needOf(terms)) / 6.0),
                    .summary =
                        Tr::tr("about %1 of %2")
                            .arg(numberText(troops.casualties * std::clamp(7 - needOf(terms), 0, 6) / 6.0, 1))
                            .arg(troops.casualties)};
    if (troops.hasLostOverHalf())
        section.chances = {{"recovers", Tr::tr("Stays on the field"),
                            chanceOfAtLeast(section.chart, ((troops.full + 1) / 2) - troops.figures)}};
    Preparation preparation{
        .title = unit.name,
        .verb = Tr::tr("Rally"),
        .resolve =
            [id = unit.id, terms](Edit &edit) {
                resolveRally(edit, id, terms);
                return Status();
            },
        .notes = {Tr::tr("A d6 for each casualty. Those who do not come back are lost for good.")},
        .sections = {section}};
    if (!Hexes(battle).enemiesNextTo(unit.pose.at, unit.side).empty())
        preparation.warnings << Tr::tr("%1: next to the enemy.").arg(unit.name);
    if (const Activity &activity = unit.activityIn(battle.round()); activity.traits.has("hexes"))
        preparation.warnings << Tr::tr("%1: a rally is in place of a move.").arg(unit.name);
    return preparation;
}

} // namespace sandtable::tin
