#include "core/rules/hearts_of_tin/hearts_of_tin.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/rules/ending.h"
#include "core/rules/hearts_of_tin/command.h"
#include "core/rules/hearts_of_tin/orders.h"
#include "core/rules/hearts_of_tin/phrases.h"
#include "core/rules/hearts_of_tin/procedures.h"
#include "core/rules/hearts_of_tin/scales.h"
#include "core/rules/rounds.h"

#include <array>
#include <ranges>

#include <QtMath>

namespace sandtable::tin {

namespace {

Result<Preparation> prepareLosses(const Situation &situation, Form &form)
{
    return decreeLosses(situation, form, removeFigures);
}

SideId lastSide(const Battle &battle)
{
    return lastSideStanding(battle, [](const Unit &unit) { return isBroken(unit) || isLeader(unit); });
}

Result<Preparation> prepareEnd(const Situation &situation, Form &form)
{
    return ending(chooseVictor(form, situation.battle, lastSide(situation.battle)), survivorsOf,
                  Tr::tr("The share of figures left is the share of heads left. Casualties that were never "
                         "rallied are lost."));
}

QString formationMark(const Troops &troops)
{
    if (troops.formation == Formation::Line)
        return {};
    return Tr::tr(wordFor(formations(), troops.formation).label);
}

} // namespace

const Unit *subjectOf(const Situation &situation)
{
    const Units &units = situation.selection;
    const auto troops = std::ranges::find_if(
        units, [&](const Unit *unit) { return unit->side == units.front()->side && !isLeader(*unit); });
    if (troops != units.end())
        return *troops;
    return units.empty() ? nullptr : units.front();
}

QString HeartsOfTin::name() const
{
    return Tr::tr("Hearts of Tin");
}

QString HeartsOfTin::blurb() const
{
    return Tr::tr("Horse and musket on hexes. Give your orders, and then see what the dice make of them.");
}

const Phrasebook &HeartsOfTin::phrasebook() const
{
    return phrases();
}

const std::vector<Procedure> &HeartsOfTin::procedures() const
{
    using enum Procedure::Role;
    static const std::vector<Procedure> all = {
        {"next-phase", Tr::tr("Next phase"), NextPhase, nextPhaseFit, prepareNextPhase},
        {"orders", Tr::tr("Orders"), Other, ordersFit, prepareOrders},
        {"roll", Tr::tr("Roll to move"), Other, rollFit, prepareRoll},
        {"move", Tr::tr("Move"), Other, moveFit, prepareMove},
        {"rally", Tr::tr("Rally"), Other, rallyFit, prepareRally},
        {"shoot", Tr::tr("Shoot"), Shot, shootingFit, prepareShooting},
        {"melee", Tr::tr("Melee"), Melee, meleeFit, prepareMelee},
        {"morale", Tr::tr("Morale and leaders"), Other, moraleFit, prepareMorale},
        {"pursue", Tr::tr("Pursuit"), Other, pursuitFit, preparePursuit},
        {"successors", Tr::tr("Replace leaders"), Other, successorsFit, prepareSuccessors},
        {"losses", Tr::tr("Remove or bring back figures"), Other, forUnits, prepareLosses},
        {"next-round", Tr::tr("Next round"), NextRound, forBattle, prepareNextRound},
        {"first", Tr::tr("Order of play"), Initiative, orderOfPlayFit, prepareOrderOfPlay},
        {"end", Tr::tr("End the battle"), End, forBattle, prepareEnd},
    };
    return all;
}

void HeartsOfTin::editRulings(Form &form, Setup &setup) const
{
    editFlag(form, setup.rulings, "always_first", Tr::tr("The higher roll always goes first"));
    editFlag(form, setup.rulings, "rear_ranks_half",
             Tr::tr("The third and fourth ranks count half in melee"));
    bool drawn = Hexes::areDrawn(setup);
    if (form.flag("hexes", Tr::tr("Play on hexes"), drawn).given) {
        setup.grid = setup.snapToGrid = drawn;
        setup.gridShape = setup.cells().isHex() ? setup.gridShape : GridShape::HexColumns;
    }
    const Length before = setup.gridSquare;
    form.amount("hex_inches", Tr::tr("A hex on the table (″)"), setup.gridSquare, inches(1), inches(12));
    setup.scale.ground.distance = setup.scale.ground.distance.scaled(before / setup.gridSquare);
}

Setup HeartsOfTin::furnished(Setup setup) const
{
    setup.grid = setup.snapToGrid = true;
    setup.gridShape = GridShape::HexColumns;
    setup.gridSquare = inches(4);
    setup.width = inches(74);
    setup.depth = inches(54);
    setup.scale = {.unlinkedRound = seconds(900)};
    setYardsToAHex(setup, 100);
    return setup;
}

void HeartsOfTin::editScale(Form &form, Setup &setup) const
{
    editHexScale(form, setup);
}

std::vector<ScaleEffect> HeartsOfTin::scaleEffects(const Setup &setup) const
{
    return hexScaleEffects(setup);
}

Board HeartsOfTin::board(const Setup &setup) const
{
    return {
        .cells = Hexes::areDrawn(setup), .shared = setup.gridSquare / 2, .influence = setup.gridSquare * 8};
}

Sketch HeartsOfTin::markings(const Situation &situation) const
{
    return commandSketch(situation);
}

int HeartsOfTin::usualCount(const Creature &creature, const Scale &scale) const
{
    constexpr std::array figures = {fullHex, 6, 4, 1, 1};
    return std::min(figures.at(static_cast<std::size_t>(armOf(creature))) * headsToAFigure(creature, scale),
                    limits::figures);
}

int HeartsOfTin::headsToAFigure(const Creature &creature, const Scale &scale) const
{
    return armOf(creature) >= Arm::Brigadier ? 1 : scale.figureRatio;
}

QString HeartsOfTin::homeGroup() const
{
    return Tr::tr("Horse and musket");
}

QString HeartsOfTin::price(const Creature &creature) const
{
    return Tr::tr(wordFor(arms(), armOf(creature)).label);
}

Block HeartsOfTin::block(const Setup &setup, const Unit &unit) const
{
    const Troops troops(setup.scale, unit);
    if (troops.figures == 0)
        return {};
    if (troops.isLeader())
        return {1, 1, setup.gridSquare.scaled(0.42)};
    // However it is drawn up, it has to fit into its hex.
    int files = filesToAHex;
    if (troops.formation == Formation::Column || troops.formation == Formation::Limbered)
        files = std::clamp((troops.figures + 3) / 4, 2, filesToAHex);
    else if (troops.formation == Formation::Square)
        files = std::min(qCeil(std::sqrt(troops.figures)), filesToAHex);
    return {troops.figures, std::min(files, troops.figures), setup.gridSquare.scaled(0.185)};
}

Face HeartsOfTin::face(const Setup &setup, const Unit &unit) const
{
    const Troops troops(setup.scale, unit);
    Face face{troops.figures, false, moveDice(troops).text()};
    if (troops.range() > 0)
        face.stats += "·" + QString::number(troops.range());
    if (const QString mark = formationMark(troops); !mark.isEmpty())
        face.marks << mark;
    return face;
}

QStringList HeartsOfTin::summary(const Battle &battle, const Unit &unit) const
{
    const Troops troops(battle.scale(), unit);
    QStringList first = {price(unit.creature)};
    QStringList second;
    if (!troops.isLeader()) {
        first = {Tr::tr("%1 of %n figure(s)", nullptr, troops.full).arg(troops.figures),
                 formationText(troops)};
        second << price(unit.creature);
    }
    if (troops.quality != Quality::Regular)
        second << Tr::tr(wordFor(qualities(), troops.quality).label);
    if (troops.range() > 0)
        second << Tr::tr("range %1").arg(hexesText(troops.range()));
    if (troops.casualties > 0)
        second << Tr::tr("%1 to rally").arg(troops.casualties);
    if (unit.traits.has("brigade"))
        second << unit.traits.word("brigade");
    QStringList lines = {listText(first), listText(second)};
    if (const QString plight = unit.id ? whyOutOfCommand(battle, unit) : QString(); !plight.isEmpty())
        lines << Tr::tr("Out of command: %1").arg(plight);
    lines.removeAll({});
    return lines;
}

void HeartsOfTin::editStatistics(Form &form, Unit &unit, const Situation &situation) const
{
    editTroops(form, unit, situation.battle.scale());
}

Load HeartsOfTin::load(const Battle &battle, const Unit &unit) const
{
    const int figures = Hexes(battle).figuresAt(unit.pose.at, unit.id)
        + (isLeader(unit) ? 0 : Troops(battle.scale(), unit).figures);
    return {men(figures),
            {mostInAHex, mostInAHex},
            figures > mostInAHex && !isLeader(unit) ? Load::State::Over : Load::State::Normal,
            Load::Measure::FiguresToAHex,
            std::min(fullHex * battle.scale().figureRatio, limits::figures)};
}

Length HeartsOfTin::moveAllowance(const Battle &battle, const Unit &unit) const
{
    return battle.setup().gridSquare * hexesRolled(battle, unit);
}

Toll HeartsOfTin::toll(const Battle &battle, const Unit &unit, const Path &way) const
{
    const Passage passage = moverOf(battle, unit).along(way);
    return {battle.setup().gridSquare.scaled(passage.cost()) - pathLength(way), passage.barredBy};
}

Length HeartsOfTin::shootingRange(const Battle &battle, const Unit &unit) const
{
    Troops troops(battle.scale(), unit);
    if (troops.formation == Formation::Limbered)
        troops.formation = Formation::Line;
    return battle.setup().gridSquare * troops.range();
}

Length HeartsOfTin::rangeBetween(const Battle &battle, const Unit &first, const Unit &second) const
{
    return battle.setup().gridSquare.scaled(Hexes(battle).between(first.pose.at, second.pose.at));
}

QString HeartsOfTin::lengthText(const Battle &battle, Length length) const
{
    return hexesText(length / battle.setup().gridSquare);
}

std::vector<Phase> HeartsOfTin::phases(const Battle &battle) const
{
    const std::vector<SideId> order = turnOrder(battle);
    const char *check = QT_TRANSLATE_NOOP("Sandtable", "%1 yet to check");
    std::vector<Phase> all = {{"initiative", {"phase-initiative"}, nullptr, {}, {"first"}}};
    for (const SideId side : order) {
        all.push_back({phaseKey("orders", side),
                       {"phase-orders"},
                       QT_TRANSLATE_NOOP("Sandtable", "%1 without orders"),
                       side,
                       {"orders"}});
        all.push_back({phaseKey("move", side),
                       {"phase-move"},
                       QT_TRANSLATE_NOOP("Sandtable", "%1 yet to move"),
                       side,
                       {"rally", "move", "roll"},
                       true});
    }
    for (const SideId side : order | std::views::reverse)
        all.push_back({phaseKey("shoot", side),
                       {"phase-shoot"},
                       QT_TRANSLATE_NOOP("Sandtable", "%1 yet to shoot"),
                       side,
                       {"shoot"},
                       true});
    all.push_back({"morale", {"phase-morale"}, check, {}, {"morale"}});
    all.push_back(
        {"melee", {"phase-melee"}, QT_TRANSLATE_NOOP("Sandtable", "%1 yet to fight"), {}, {"melee"}, true});
    all.push_back({"aftershock", {"phase-morale"}, check, {}, {"morale"}});
    all.push_back({"pursuit",
                   {"phase-pursuit"},
                   QT_TRANSLATE_NOOP("Sandtable", "%1 yet to act"),
                   {},
                   {"melee", "morale", "pursue"},
                   true});
    all.push_back(
        {"leaders", {"phase-leaders"}, QT_TRANSLATE_NOOP("Sandtable", "%1 to replace"), {}, {"successors"}});
    return all;
}

bool HeartsOfTin::isWaiting(const Battle &battle, const Unit &unit) const
{
    if (isStep(battle, "move"))
        return awaitsRoll(battle, unit) || awaitsMove(battle, unit) || awaitsRally(battle, unit);
    if (isStep(battle, "shoot", unit.side))
        return hasTargetToShoot(battle, unit);
    if (isStep(battle, "morale") || isStep(battle, "aftershock"))
        return awaitsMorale(battle, unit);
    if (isStep(battle, "melee"))
        return awaitsMelee(battle, unit);
    if (isStep(battle, "pursuit"))
        return mayPursue(battle, unit) || awaitsMelee(battle, unit) || awaitsMorale(battle, unit);
    return isStep(battle, "leaders") ? awaitsSuccessor(battle, unit) : awaitsOrders(battle, unit);
}

SideId HeartsOfTin::victor(const Battle &battle) const
{
    return battle.round() > 0 ? lastSide(battle) : SideId();
}

} // namespace sandtable::tin
