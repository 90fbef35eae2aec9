#include "tests/support/skirmish.h"

#include "core/history/battle_actions.h"
#include "core/history/snapping.h"
#include "core/history/terrain_actions.h"
#include "core/history/unit_actions.h"
#include "core/storage/library_files.h"

namespace sandtable::test {

namespace {

Status beginWithKnownDice(Edit &edit)
{
    Progress progress = edit.battle().progress();
    progress.round = 1;
    progress.phase = "move";
    edit.put(progress);
    edit.dice().reseed(1);
    return {};
}

} // namespace

const Library &library()
{
    static const Library loaded = loadLibrary();
    return loaded;
}

Pose poseAt(double x, double y, double facing)
{
    return {positionAt({x, y}), degrees(facing)};
}

Setup setupFor(const QString &rules)
{
    return (*findRulebook(rules))->furnished({.name = "Test", .rulebook = rules});
}

QString logOf(const History &history, const Step &step)
{
    QStringList lines;
    for (const Event &event : step.events)
        lines << say(event.phrase, history.rulebook().phrasebook());
    return lines.join(u'\n');
}

Skirmish::Skirmish(const Setup &setup)
    : m_annals(*newCampaign(setup, beginWithKnownDice))
{}

UnitId Skirmish::add(const QString &creature, int count, SideId side, Pose pose, const Inputs &edits)
{
    UnitId id;
    const Status status = apply([&](Edit &edit) {
        id = edit.put(Unit{.side = side,
                           .name = creature,
                           .creature = *library().creature(creature),
                           .count = count,
                           .pose = pose});
        return editUnit(id, edits, rules(), library())(edit);
    });
    if (!status)
        qFatal("Cannot add %s: %s", qPrintable(creature), qPrintable(status.error().message));
    return id;
}

Status Skirmish::apply(const Action &action, const TypedRolls &typed)
{
    const Result<Change> change = m_annals.apply(action, typed);
    return change ? Status() : change.error();
}

Status Skirmish::edit(UnitId id, const Inputs &inputs)
{
    return apply(editUnit(id, inputs, rules(), library()));
}

Status Skirmish::rule(const Inputs &rulings)
{
    return apply(changeRulings(rulings, rules()));
}

void Skirmish::enter(const QString &phase)
{
    const std::vector<Phase> phases = rules().phases(battle());
    const auto found = std::ranges::find(phases, phase, &Phase::key);
    if (found == phases.end() || !apply(enterPhase(*found)))
        qFatal("Cannot enter %s", qPrintable(phase));
}

Status Skirmish::move(const UnitIds &ids, double x, double y)
{
    return apply(
        moveUnits(snapped({ids, {(*this)[ids.front()].pose.at, positionAt({x, y})}}, battle()), rules()));
}

Result<Preparation> Skirmish::prepare(const QString &procedure, const UnitIds &units,
                                      const Inputs &inputs) const
{
    Form form(inputs);
    const Result<Preparation> preparation =
        rules().procedure(procedure)->prepare({battle(), m_library, battle().onTable(units)}, form);
    return !preparation || form.finish() ? preparation : form.finish().error();
}

Status Skirmish::resolve(const QString &procedure, const UnitIds &units, const Inputs &inputs,
                         const std::vector<int> &dice)
{
    const Result<Preparation> preparation = prepare(procedure, units, inputs);
    return preparation ? apply(preparation->resolve, {dice, dice.empty()}) : preparation.error();
}

QString Skirmish::log() const
{
    const History &past = campaign().history();
    return logOf(past, past.steps().at(past.done() - 1));
}

QString Skirmish::told() const
{
    const History &past = campaign().history();
    QStringList lines;
    for (const Tiding &tiding : past.steps().at(past.done() - 1).tidings)
        lines << say(tiding.phrase, rules().phrasebook());
    return lines.join(u'\n');
}

FeatureId Skirmish::draw(Terrain kind, const Curve &points)
{
    Feature feature = makeFeature(kind);
    feature.points = pathOf(points);
    if (const Status status = apply(putFeature(feature)); !status)
        qFatal("Cannot draw it: %s", qPrintable(status.error().message));
    return battle().terrain().rbegin()->first;
}

QString valueOf(const Preparation &preparation, const QString &label)
{
    for (const Section &section : preparation.sections) {
        if (const auto line = std::ranges::find(section.lines, label, &Line::label);
            line != section.lines.end())
            return line->value;
    }
    return {};
}

double chanceOf(const Section &section, const QString &key)
{
    const auto chance = std::ranges::find(section.chances, key, &Chance::key);
    return chance == section.chances.end() ? 0 : chance->value;
}

Status Skirmish::apply(const Deed &deed)
{
    const Status status = m_annals.enact(deed);
    m_library = libraryFor(*campaign().ledger, library());
    return status;
}

} // namespace sandtable::test
