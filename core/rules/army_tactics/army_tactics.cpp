#include "core/rules/army_tactics/army_tactics.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/rules/army_tactics/army.h"
#include "core/rules/army_tactics/ground.h"
#include "core/rules/army_tactics/phrases.h"
#include "core/rules/army_tactics/procedures.h"
#include "core/rules/army_tactics/tactics.h"
#include "core/rules/d20/procedures.h"

namespace sandtable::tactics {

QString ArmyTactics::name() const
{
    return Tr::tr("Army tactics");
}

QString ArmyTactics::blurb() const
{
    return Tr::tr("Whole armies at once, with or without a map. Each side picks a tactic in secret.");
}

const Phrasebook &ArmyTactics::phrasebook() const
{
    return phrases();
}

const std::vector<Procedure> &ArmyTactics::procedures() const
{
    using enum Procedure::Role;
    static const std::vector<Procedure> all = {
        {"exchange", Tr::tr("Exchange"), Clash, [](const Situation &) { return 3; }, prepareExchange},
        {"raid", Tr::tr("Raid"), Other, [](const Situation &) { return 1; }, prepareRaid},
        {"wounds", Tr::tr("Wound or heal"), Other, forUnits, d20::prepareWounds},
        {"condition", Tr::tr("Condition"), Other, forUnits, d20::prepareCondition},
        {"turn-over", Tr::tr("Turn over"), TurnOver, forUnits, d20::prepareTurnOver},
        {"next-round", Tr::tr("Next round"), NextRound, forBattle, d20::prepareNextRound},
        {"end", Tr::tr("End the battle"), End, forBattle, d20::prepareEnd},
    };
    return all;
}

void ArmyTactics::editRulings(Form &form, Setup &setup) const
{
    editFlag(form, setup.rulings, "multiply", Tr::tr("Multiply the conditions, rather than adding them"));
}

Setup ArmyTactics::furnished(Setup setup) const
{
    setup.scale = {.ground = {yards(50), GroundUnit::Yards}, .figureRatio = 100};
    setup.grid = false;
    setup.rulings.set("roll_initiative", 0);
    return setup;
}

int ArmyTactics::usualCount(const Creature &creature, const Scale &scale) const
{
    return creature.lone ? 1
                         : std::max(1, D20Rulebook::usualCount(creature, scale) / (creature.large ? 4 : 1));
}

QString ArmyTactics::sidePrice(const Battle &battle, SideId side) const
{
    HitPoints left;
    for (const auto &[id, unit] : battle.units())
        left += unit->side == side && !unit->isGone() ? unit->left() : HitPoints();
    return Tr::tr("%1 HD").arg(numberText(left / hitDie, 0));
}

Face ArmyTactics::face(const Setup &setup, const Unit &unit) const
{
    Face shown = D20Rulebook::face(setup, unit);
    shown.figures = figuresOf(unit);
    return shown;
}

QString ArmyTactics::circumstances(const Battle &battle) const
{
    const Traits &traits = battle.progress().traits;
    return traits.has("hurt")
        ? Tr::tr("Civilians: %1 hurt, %2 of them dead").arg(traits.count("hurt")).arg(traits.count("dead"))
        : QString();
}

std::vector<Topic> ArmyTactics::reference(const Battle &battle, const Library & /*library*/) const
{
    Topic places{Tr::tr("Situation"),
                 battle.setup().rulings.has("multiply")
                     ? Tr::tr("Multiply an army’s conditions. The attacker’s figure is first.")
                     : Tr::tr("Add up an army’s conditions. The attacker’s figure is first.")};
    for (std::size_t i = 0; i < placeWords().size(); ++i)
        places.figures.emplace_back(Tr::tr(placeWords()[i].label),
                                    fractionText(factorOf(static_cast<Place>(i), true)) + " · "
                                        + fractionText(factorOf(static_cast<Place>(i), false)));
    Topic tactics{Tr::tr("Tactics"), Tr::tr("Each side picks one in secret, and both are shown together.")};
    for (int i = 0; i <= fightingTactics; ++i)
        tactics.text += QString("\n%1. %2: %3.").arg(i + 1).arg(nameOf(Tactic{i}), describe(Tactic{i}));
    return {
        {Tr::tr("An exchange"),
         Tr::tr("Each army deals kill value × situation × tactic in hit dice, both at once. Its units share "
                "what it takes by their hit dice left.")},
        {Tr::tr("Kill value"),
         Tr::tr("The hit dice of damage that all its figures would do in one round, against the enemy’s mean "
                "armour class. In a barrage, and for both sides at a fortified place, only missile troops "
                "count.")},
        places,
        tactics,
        {Tr::tr("Flight and surrender"),
         Tr::tr("An army that flees from one that defends or flees escapes, which ends the battle. One that "
                "surrenders is captured; but against an assault it is wiped out, and deals an eighth of its "
                "value.")},
        {Tr::tr("Raids"),
         Tr::tr("On an army or an unfortified settlement with no warning, the raiders deal × 5 and the "
                "defenders × 1/8.")},
        {Tr::tr("Civilians"),
         Tr::tr("In an urban village or anything larger, a tenth of both armies’ values is the number hurt. "
                "A quarter of them die.")},
        {Tr::tr("Credit"),
         Tr::tr(
             "After the anonymous Mass Combat Rules Upgrade, with Sandtable’s rulings where it is silent.")},
    };
}

std::function<std::vector<Table>()> ArmyTactics::chooseTables(Form & /*form*/) const
{
    return [] {
        Table table{Tr::tr("Damage dealt"), Tr::tr("Own tactic down, the enemy’s across"), {{QString()}}};
        for (int own = 0; own < fightingTactics; ++own) {
            table.rows.front() << QString::number(own + 1);
            QStringList &row = table.rows.emplace_back(QString::number(own + 1));
            for (int enemy = 0; enemy < fightingTactics; ++enemy)
                row << (escapes(Tactic{own}, Tactic{enemy})
                            ? Tr::tr("escapes")
                            : fractionText(multiplier(Tactic{own}, Tactic{enemy})));
        }
        return std::vector{table};
    };
}

} // namespace sandtable::tactics
