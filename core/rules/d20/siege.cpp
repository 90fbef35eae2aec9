#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/model/disclosure.h"
#include "core/model/walls.h"
#include "core/rules/d20/attack_inputs.h"
#include "core/rules/d20/procedures.h"

#include <array>
#include <ranges>

namespace sandtable::d20 {

// Blows against gates and walls. The articles have none, so all of this is a ruling.
namespace {

constexpr double batteringReach = 1.5; // From a counter's centre.

enum class Engine { Hands, Ram, Stones };

/// What a round of it takes from a gate, and from a wall.
constexpr std::array<std::pair<Dice, Dice>, 3> engineDamage = {
    {{oneDie(3), {}}, {oneDie(8), oneDie(3)}, {oneDie(6), oneDie(6)}}};

QPointF frontOf(const Unit &unit)
{
    return unit.pose.at.point() + heading(unit.pose.facing) * 0.5;
}

double distanceTo(const Feature &structure, QPointF place)
{
    return distanceToCurve(curveOf(structure.points), place) - (structure.width.units() / 2);
}

/// Nearest first. A gate or a damaged stretch is weaker than the wall beside it, so it counts as a little
/// nearer.
std::vector<const Feature *> structuresNear(const Battle &battle, const Unit &unit)
{
    constexpr std::size_t few = 8;
    std::multimap<double, const Feature *> byDistance;
    for (const auto &[id, feature] : battle.terrain()) {
        if (isStructure(feature->kind) && !feature->open)
            byDistance.emplace(distanceTo(*feature, frontOf(unit))
                                   - (feature->kind == Terrain::Gate || feature->damage > 0 ? 0.3 : 0),
                               feature.get());
    }
    return byDistance | std::views::values | std::views::take(few) | std::ranges::to<std::vector>();
}

const Feature &chooseStructure(Form &form, const Battle &battle, const Unit &unit)
{
    Choices choices;
    for (const Feature *structure : structuresNear(battle, unit))
        choices.push_back({referenceTo(structure->id),
                           nameOf(structure->kind) + " · "
                               + inchesText(inches(std::max(0.0, distanceTo(*structure, frontOf(unit)))))});
    QString chosen = choices.front().value;
    form.choice("structure", Tr::tr("Target"), chosen, choices);
    return *battle.feature({chosen.mid(1).toInt()});
}

Section oddsAgainst(const Feature &stretch, Dice dice)
{
    const int left = stretch.structure - stretch.damage;
    Section section{nameOf(stretch.kind),
                    {{Tr::tr("Structure points"), Tr::tr("%1 of %2").arg(left).arg(stretch.structure), true}},
                    Tr::tr("Points lost"),
                    totalOf(dice, certainly(1))};
    double falls = 0;
    for (const auto &[points, chance] : section.chart)
        falls += points >= left ? chance : 0;
    section.chances = {{"breach", Tr::tr("Breaches"), falls}};
    return section;
}

Action batter(const Unit &unit, const Feature &structure, Dice dice)
{
    return [unit, structure, dice](Edit &edit) {
        const int roll = std::max(
            0, dice.count == 0 ? dice.bonus : edit.dice().total(dice, Tr::tr("damage by %1").arg(unit.name)));
        edit.update(unit.id, [&](Unit &sapper) { sapper.act(edit.battle().round()).struck = true; });
        const Feature stretch = damageStructure(edit, structure.id, frontOf(unit), roll);
        const QString outcome = stretch.kind == Terrain::Breach ? "breached" : "battered";
        const QString terrain = nameOf(structure.kind);
        edit.announce({outcome,
                       {{"unit", unit.name},
                        {"terrain", terrain},
                        {"roll", roll},
                        {"dice", dice.text()},
                        {"left", stretch.structure - stretch.damage},
                        {"total", stretch.structure}}},
                      {unit.id});
        // With no word of what was struck or by what dice, which would tell a secret door from its wall.
        tellOf(edit, unit, {{"told-" + outcome}}, {{"told-" + outcome}});
        return Status();
    };
}

} // namespace

int batteringFit(const Situation &situation)
{
    if (situation.selection.empty())
        return 0;
    const Unit &unit = *situation.selection.front();
    const std::vector<const Feature *> near = structuresNear(situation.battle, unit);
    if (near.empty())
        return 0;
    const bool inviting = near.front()->kind == Terrain::Gate || near.front()->damage > 0;
    return inviting && unit.level == Level::Ground && distanceTo(*near.front(), frontOf(unit)) < 0.6 ? 4 : 1;
}

Result<Preparation> prepareBattering(const Situation &situation, Form &form)
{
    const Unit &unit = *situation.selection.front();
    const Feature &structure = chooseStructure(form, situation.battle, unit);
    const bool close = distanceTo(structure, unit.pose.at.point()) <= batteringReach;
    const bool gate = structure.kind == Terrain::Gate;

    Engine engine = close ? Engine::Ram : Engine::Stones;
    form.option("engine", Tr::tr("With"), engine,
                {{"hands", Tr::tr("Hand weapons")},
                 {"ram", Tr::tr("A ram, or giants")},
                 {"stones", Tr::tr("Hurled stones")}});
    const auto [toGate, toWall] = engineDamage.at(static_cast<std::size_t>(engine));
    Dice dice = gate ? toGate : toWall;
    form.parsed("damage", Tr::tr("Points lost"), dice, dice.text(), parseDice);

    const Feature stretch = stretchNear(structure, frontOf(unit));
    Preparation preparation{Tr::tr("%1 → %2").arg(unit.name, nameOf(structure.kind)), Tr::tr("Roll"),
                            batter(unit, structure, dice), dice.count > 0};
    preparation.sections = {oddsAgainst(stretch, dice)};
    preparation.sketch.arrows = {
        {unit.pose.at, positionAt(Landform(stretch, situation.battle.scale()).centre)}};
    if (!close && engine != Engine::Stones)
        preparation.warnings << Tr::tr("%1: more than 1″ from the target.").arg(unit.name);
    warnOfHelpless({&unit}, preparation.warnings);
    return preparation;
}

} // namespace sandtable::d20
