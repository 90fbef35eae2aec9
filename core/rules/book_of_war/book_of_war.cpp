#include "core/rules/book_of_war/book_of_war.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/rules/book_of_war/ground.h"
#include "core/rules/book_of_war/morale.h"
#include "core/rules/book_of_war/phrases.h"
#include "core/rules/book_of_war/procedures.h"
#include "core/rules/ending.h"
#include "core/rules/rounds.h"

namespace sandtable::war {

namespace {

constexpr int due = 5;

int meleeFit(const Situation &situation)
{
    if (situation.selection.empty())
        return 0;
    const Unit &first = *situation.selection.front();
    return isStep(situation.battle, "attack", first.side) && hasFoeToFight(situation.battle, first) ? due : 1;
}

int missileFit(const Situation &situation)
{
    if (situation.selection.empty()
        || Strength(situation.battle.scale(), *situation.selection.front()).figure.shots == 0)
        return 0;
    const Unit &first = *situation.selection.front();
    return isStep(situation.battle, "attack", first.side) && hasShotToTake(situation.battle, first) ? due : 2;
}

Result<Preparation> prepareLosses(const Situation &situation, Form &form)
{
    return decreeLosses(situation, form, [](Edit &edit, const Unit &unit, int lost) {
        const Figure figure = lost < 0 && unit.count > 0 ? figureOf(unit.creature)
                                                         : Strength(edit.battle().scale(), unit).figure;
        takePoints(edit, unit.id, std::int64_t{lost} * figure.health);
    });
}

SideId lastSide(const Battle &battle)
{
    return lastSideStanding(battle, [](const Unit &) { return false; });
}

Result<Preparation> prepareEnd(const Situation &situation, Form &form)
{
    return ending(
        chooseVictor(form, situation.battle, lastSide(situation.battle)), survivorsOf,
        Tr::tr("The share of figures left is the share of heads left. Those who routed come back."));
}

QString natureText(const Figure &figure)
{
    QStringList parts = {Tr::tr("%n die(s) for %1", nullptr, figure.dice).arg(figure.damage),
                         Tr::tr("move %1").arg(inchesText(figure.move))};
    if (figure.shots > 0)
        parts << Tr::tr("shoots %1 to %2").arg(QString::number(figure.shots), inchesText(figure.range));
    for (const auto &[is, word] :
         {std::pair(figure.lone, Tr::tr("always hits")),
          {figure.mounted, Tr::tr("mounted")},
          {figure.pikes, Tr::tr("pikes")},
          {figure.hatesSun, Tr::tr("hates the sun")},
          {figure.alignment != Alignment::Neutral, Tr::tr(wordFor(alignments(), figure.alignment).label)}}) {
        if (is)
            parts << word;
    }
    return listText(parts);
}

} // namespace

QString BookOfWar::name() const
{
    return Tr::tr("Book of War");
}

QString BookOfWar::blurb() const
{
    return Tr::tr(
        "Blocks of figures that shrink as they fall, a d6 for each, and armies bought with points.");
}

const Phrasebook &BookOfWar::phrasebook() const
{
    return phrases();
}

const std::vector<Procedure> &BookOfWar::procedures() const
{
    using enum Procedure::Role;
    static const std::vector<Procedure> all = {
        {"next-phase", Tr::tr("Next phase"), NextPhase, nextPhaseFit, prepareNextPhase},
        {"melee", Tr::tr("Melee"), Melee, meleeFit, prepareMelee},
        {"missiles", Tr::tr("Missiles"), Shot, missileFit, prepareMissiles},
        {"morale", Tr::tr("Morale"), Other, moraleFit, prepareMorale},
        {"losses", Tr::tr("Remove or bring back figures"), Other, forUnits, prepareLosses},
        {"next-round", Tr::tr("Next round"), NextRound, forBattle, prepareNextRound},
        {"weather", Tr::tr("Weather"), Other, forBattle, prepareWeather},
        {"initiative", Tr::tr("Initiative"), Initiative, forBattle, prepareInitiative},
        {"end", Tr::tr("End the battle"), End, forBattle, prepareEnd},
    };
    return all;
}

void BookOfWar::editRulings(Form &form, Setup &setup) const
{
    editNumber(form, setup.rulings, "budget", Tr::tr("Points for each army"), 1, limits::figures).hint =
        Tr::tr("no limit");
}

Setup BookOfWar::furnished(Setup setup) const
{
    setup.scale = {.ground = {feet(20), GroundUnit::Feet}, .figureRatio = 10, .unlinkedRound = seconds(30)};
    setup.grid = false;
    return setup;
}

void BookOfWar::editScale(Form &form, Setup &setup) const
{
    editGroundAndRatio(form, setup.scale);
}

std::vector<ScaleEffect> BookOfWar::scaleEffects(const Setup &setup) const
{
    return {{Tr::tr("A turn"), durationText(setup.scale.round())},
            {Tr::tr("A 12″ move"), setup.scale.measureText(inches(12))},
            {Tr::tr("Men to a figure"), QString::number(setup.scale.figureRatio)}};
}

Board BookOfWar::board(const Setup & /*setup*/) const
{
    return {.stacks = false, .keepsFront = true, .influence = inches(36)};
}

int BookOfWar::usualCount(const Creature &creature, const Scale &scale) const
{
    const Figure figure = figureOf(creature);
    const int figures = std::clamp(12 / figure.health, 2, 10);
    return creature.lone ? 1 : std::min(figures * scale.figureRatio, limits::figures);
}

int BookOfWar::headsToAFigure(const Creature &creature, const Scale &scale) const
{
    return creature.lone ? 1 : scale.figureRatio;
}

QString BookOfWar::price(const Creature &creature) const
{
    const Cost cost = costOf(creature);
    return Tr::tr("%1 pts").arg((cost.estimated ? "≈" : "") + QString::number(cost.points));
}

QString BookOfWar::sidePrice(const Battle &battle, SideId side) const
{
    return spendingText(battle, side);
}

QStringList BookOfWar::unmodelled(const Creature &creature) const
{
    return unmodelledAbilities(creature);
}

Block BookOfWar::block(const Setup &setup, const Unit &unit) const
{
    return blockOf(setup.scale, unit);
}

Face BookOfWar::face(const Setup &setup, const Unit &unit) const
{
    const Strength strength(setup.scale, unit);
    const Figure &figure = strength.figure;
    return {
        strength.figures(), false,
        QString("%1·%2·%3″").arg(figure.armour).arg(figure.health).arg(numberText(figure.move.units(), 1))};
}

QStringList BookOfWar::summary(const Battle &battle, const Unit &unit) const
{
    const Strength strength(battle.scale(), unit);
    QStringList lines = {Tr::tr("%n figure(s) · armour %1 · health %2", nullptr, strength.figures())
                             .arg(strength.figure.armour)
                             .arg(strength.figure.health),
                         natureText(strength.figure)};
    QStringList heroes;
    for (const Creature *hero : strength.heroes)
        heroes << hero->name;
    if (!heroes.isEmpty())
        lines << Tr::tr("Heroes: %1").arg(heroes.join(", "));
    return lines;
}

void BookOfWar::editStatistics(Form &form, Unit &unit, const Situation &situation) const
{
    editFigures(form, unit, situation);
}

Load BookOfWar::load(const Battle &battle, const Unit &unit) const
{
    // Bases that are turned, or pushed together by hand, cut one another's corners a little.
    constexpr double graze = 0.08;
    Load load{.measure = Load::Measure::Overlap, .headsThatFit = limits::figures};
    const Body body = unit.body();
    double covered = 0;
    for (const Unit *other : battle.around(body)) {
        if (other->id != unit.id && other->level == unit.level)
            covered += overlap(body, other->body()) * body.size.width() * body.size.height();
    }
    load.men = men(100 * covered);
    load.state = covered > graze ? Load::State::Over : Load::State::Normal;
    return load;
}

Length BookOfWar::moveAllowance(const Battle &battle, const Unit &unit) const
{
    return Strength(battle.scale(), unit).figure.move;
}

Toll BookOfWar::toll(const Battle &battle, const Unit &unit, const Path &way) const
{
    return tollAlong(battle, unit, way);
}

Length BookOfWar::shootingRange(const Battle &battle, const Unit &unit) const
{
    const Figure figure = Strength(battle.scale(), unit).figure;
    return figure.shots > 0 ? figure.range + inches(unit.block.size().height() / 2) : Length();
}

Length BookOfWar::rangeBetween(const Battle & /*battle*/, const Unit &first, const Unit &second) const
{
    return gapBetween(first, second);
}

std::vector<Phase> BookOfWar::phases(const Battle &battle) const
{
    std::vector<Phase> all;
    for (const SideId side : turnOrder(battle)) {
        all.push_back(
            {phaseKey("move", side), {"phase-move"}, QT_TRANSLATE_NOOP("Sandtable", "%1 yet to move"), side});
        all.push_back({phaseKey("attack", side),
                       {"phase-attack"},
                       QT_TRANSLATE_NOOP("Sandtable", "%1 yet to attack"),
                       side,
                       {"melee", "missiles"},
                       true});
        all.push_back({phaseKey("morale", side),
                       {"phase-morale"},
                       QT_TRANSLATE_NOOP("Sandtable", "%1 yet to check"),
                       side,
                       {"morale"}});
    }
    return all;
}

QString BookOfWar::circumstances(const Battle &battle) const
{
    return battle.progress().traits.has("weather") ? Tr::tr(wordFor(weathers(), weatherOf(battle)).label)
                                                   : QString();
}

bool BookOfWar::isWaiting(const Battle &battle, const Unit &unit) const
{
    if (isStep(battle, "move", unit.side))
        return unit.activityIn(battle.round()).moved == Length() && foesOf(battle, unit).empty();
    if (isStep(battle, "attack", unit.side))
        return hasFoeToFight(battle, unit) || hasShotToTake(battle, unit);
    return isStep(battle, "morale") && owesMoraleCheck(battle, unit);
}

SideId BookOfWar::victor(const Battle &battle) const
{
    return battle.round() > 0 ? lastSide(battle) : SideId();
}

} // namespace sandtable::war
