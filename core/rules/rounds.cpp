#include "core/rules/rounds.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/model/disclosure.h"
#include "core/model/reserves.h"

#include <QJsonArray>

#include <set>

namespace sandtable {

namespace {

/// Looks ahead on a copy. Nothing if the round is spent.
std::optional<Phase> nextBusyPhase(Battle battle)
{
    const Rulebook &rulebook = rulesOf(battle);
    const std::vector<Phase> phases = rulebook.phases(battle);
    auto phase = std::ranges::find(phases, battle.progress().phase, &Phase::key);
    if (battle.round() == 0 || battle.progress().outcome || phase == phases.end())
        return std::nullopt;
    const Units units = battle.onTable();
    for (++phase; phase != phases.end(); ++phase) {
        Progress progress = battle.progress();
        progress.phase = phase->key;
        Edit(battle).put(std::move(progress));
        if (std::ranges::any_of(units, [&](const Unit *unit) { return rulebook.isWaiting(battle, *unit); }))
            return *phase;
    }
    return std::nullopt;
}

Phrase headingOf(const Phase &phase, const Battle &battle)
{
    const Side *side = battle.side(phase.side);
    return side ? Phrase{"side-phase", {{"side", side->name}, {"phase", phase.name}}}
                : Phrase{"phase", {{"phase", phase.name}}};
}

} // namespace

std::vector<SideId> sidesOf(const Battle &battle)
{
    std::vector<SideId> sides;
    for (const auto &[id, side] : battle.sides())
        sides.push_back(id);
    return sides;
}

std::vector<SideId> turnOrder(const Battle &battle)
{
    std::vector<SideId> sides = sidesOf(battle);
    const std::vector<SideId> &order = battle.progress().initiative;
    std::ranges::stable_sort(sides, {},
                             [&](SideId side) { return std::ranges::find(order, side) - order.begin(); });
    return sides;
}

std::vector<SideId> rollOrder(Edit &edit, const std::vector<SideId> &sides)
{
    std::vector<SideId> manned = sides;
    std::erase_if(manned, [&](SideId side) {
        return std::ranges::none_of(edit.battle().units(),
                                    [side](const auto &entry) { return entry.second->side == side; });
    });
    if (manned.size() >= 2 && manned.size() < sides.size())
        return rollOrder(edit, manned);
    if (sides.size() < 2)
        return sides;
    std::map<int, std::vector<SideId>, std::greater<>> byRoll;
    QJsonArray rolls;
    for (const SideId id : sides) {
        const QString &name = edit.battle().side(id)->name;
        const int roll = edit.dice().total(oneDie(6), Tr::tr("the initiative of %1").arg(name));
        byRoll[roll].push_back(id);
        rolls << Phrase{"side-roll", {{"side", name}, {"roll", roll}}};
    }
    edit.announce({"initiative", {{"rolls", rolls}}});
    std::vector<SideId> order;
    for (const auto &[roll, tied] : byRoll)
        order.append_range(rollOrder(edit, tied));
    return order;
}

void tellWhoIsFirst(Edit &edit, const std::vector<SideId> &order)
{
    std::set<SideId> known;
    for (const Unit *unit : edit.battle().onTable()) {
        if (isSeen(edit.battle(), *unit) && disclosureOf(edit.battle(), *unit) != Disclosure::Unknown)
            known.insert(unit->side);
    }
    if (known.size() > 1)
        edit.tell({{"told-first",
                    {{"side", edit.battle().side(*std::ranges::find_first_of(order, known))->name}}}});
}

void beginRound(Edit &edit, const QString &phase, std::vector<SideId> initiative)
{
    Progress progress = edit.battle().progress();
    if (progress.round > 0)
        progress.clock += edit.battle().scale().round();
    ++progress.round;
    progress.phase = phase;
    progress.initiative = std::move(initiative);
    progress.outcome.reset();
    edit.announce({"round", {{"round", progress.round}}});
    edit.tell({{"round", {{"round", progress.round}}}});
    edit.put(progress);
    bringOnThoseDue(edit);
}

QStringList warningsOfReopening(const Battle &battle)
{
    return battle.progress().outcome ? QStringList{Tr::tr("The battle is over. Another round reopens it.")}
                                     : QStringList();
}

QString phaseKey(const char *step, SideId side)
{
    return step + referenceTo(side);
}

SideId sideToPlay(const Battle &battle)
{
    const QString &key = battle.progress().phase;
    const qsizetype mark = key.indexOf(u'#');
    return {mark < 0 ? 0 : QStringView(key).mid(mark + 1).toInt()};
}

bool isStep(const Battle &battle, const char *step, SideId side)
{
    const QStringView key = battle.progress().phase;
    if (battle.round() == 0 || battle.progress().outcome
        || key.left(key.indexOf(u'#')) != QLatin1String(step))
        return false;
    return !side || !sideToPlay(battle) || sideToPlay(battle) == side;
}

void enter(Edit &edit, const Phase &phase)
{
    Progress progress = edit.battle().progress();
    progress.phase = phase.key;
    edit.put(std::move(progress));
    edit.log(headingOf(phase, edit.battle()));
}

/// With an enemy picked too, the DM is weighing an attack.
int nextPhaseFit(const Situation &situation)
{
    const Units &units = situation.selection;
    return std::ranges::all_of(units, [&](const Unit *unit) { return unit->side == units.front()->side; })
        ? 3
        : 0;
}

Result<Preparation> prepareNextPhase(const Situation &situation, Form &form)
{
    const Battle &battle = situation.battle;
    const Rulebook &rulebook = rulesOf(battle);
    if (!situation.brief && rulebook.victor(battle) && !battle.progress().outcome
        && rulebook.waitingIn(battle).empty() && !nextBusyPhase(battle))
        return rulebook.procedure(Procedure::Role::End)->prepare(situation, form);
    Result<Preparation> preparation = Error();
    if (const std::optional<Phase> phase = nextBusyPhase(battle)) {
        const QString title = say(headingOf(*phase, battle), rulebook.phrasebook());
        preparation =
            Preparation{.title = title,
                        .verb = phase->side && phase->side != sideToPlay(battle)
                            ? Tr::tr("Over to %1").arg(battle.side(phase->side)->name)
                            : Tr::tr("On to: %1").arg(say(phase->name, rulebook.phrasebook())),
                        .resolve =
                            [next = *phase](Edit &edit) {
                                enter(edit, next);
                                return Status();
                            },
                        .rolls = false,
                        .notes = {Tr::tr("Next: %1").arg(title)},
                        .sections = situation.brief ? std::vector<Section>() : figuresBySide(battle)};
    } else {
        preparation = rulebook.procedure(Procedure::Role::NextRound)->prepare(situation, form);
    }
    if (const Units waiting = situation.brief ? Units() : rulebook.waitingIn(battle);
        preparation && !waiting.empty())
        preparation->warnings << Tr::tr("%n unit(s) yet to act.", nullptr, static_cast<int>(waiting.size()));
    return preparation;
}

std::map<SideId, SideTally> tallyBySide(const Battle &battle)
{
    std::map<SideId, SideTally> tallies;
    for (const auto &[id, unit] : battle.units()) {
        SideTally &tally = tallies[unit->side];
        tally.total += unit->total();
        if (unit->isGone()) {
            ++tally.gone;
        } else {
            tally.present.push_back(unit.get());
            tally.left += unit->left();
        }
    }
    return tallies;
}

std::vector<Section> figuresBySide(const Battle &battle)
{
    std::vector<Section> sections;
    for (const auto &[side, tally] : tallyBySide(battle)) {
        std::int64_t figures = 0;
        for (const Unit *unit : tally.present)
            figures += unit->block.figures;
        Section &section =
            sections.emplace_back(Section{battle.side(side)->name,
                                          {{Tr::tr("Units"), QString::number(tally.present.size())},
                                           {Tr::tr("Figures"), QString::number(figures)},
                                           {Tr::tr("Strength"), percentText(tally.left / tally.total)}}});
        if (tally.gone > 0)
            section.lines.push_back({Tr::tr("Units destroyed or fled"), QString::number(tally.gone)});
        if (const QString price = rulesOf(battle).sidePrice(battle, side); !price.isEmpty())
            section.lines.push_back({Tr::tr("Cost"), price});
    }
    return sections;
}

} // namespace sandtable
