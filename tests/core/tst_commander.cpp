#include "core/analysis/commander/commander.h"
#include "core/analysis/commander/errands.h"
#include "core/analysis/forecast.h"
#include "core/history/counter_actions.h"
#include "core/history/movement.h"
#include "core/model/invariants.h"
#include "core/rules/aiming.h"
#include "core/storage/campaign_file.h"
#include "tests/support/armies.h"
#include "tests/support/test_main.h"

#include <QRandomGenerator>

using namespace sandtable;
using namespace sandtable::test;

namespace {

void addRulebooks()
{
    QTest::addColumn<QString>("rules");
    for (const Rulebook *rulebook : allRulebooks())
        QTest::newRow(qPrintable(rulebook->id())) << rulebook->id();
}

int battles()
{
    return std::max(10, qEnvironmentVariableIntValue("SANDTABLE_BATTLES"));
}

Status play(Skirmish &fight, Stint stint, const UnitIds &units = {})
{
    const Result<Action> action = playFor(fight.battle(), library(), stint, units);
    return action ? fight.apply(*action) : action.error();
}

QString faultIn(const Battle &battle)
{
    for (const Unit *unit : battle.onTable()) {
        if (rulesOf(battle).load(battle, *unit).state == Load::State::Over)
            return unit->name + " is overcrowded";
    }
    return errorOf(checkInvariants(battle, battle.fromNothing()));
}

/// Each unit in turn does any one of the things that it may: it goes anywhere in reach, and attacks anyone
/// whom it can or nobody.
class RandomPlayer
{
public:
    RandomPlayer(Sandbox &sandbox, quint32 seed)
        : m_sandbox(sandbox)
        , m_battle(sandbox.battle())
        , m_random(seed)
    {}

    void takeTurn(SideId side)
    {
        const Phase phase = m_sandbox.rulebook().phaseOf(m_battle);
        for (const UnitId id : idsOf(m_sandbox.rulebook().waitingIn(m_battle))) {
            const auto waits = [&] {
                return m_battle.unit(id)->isOnTable()
                    && m_sandbox.rulebook().isWaiting(m_battle, *m_battle.unit(id));
            };
            if (m_battle.unit(id)->side == side && phase.duties.isEmpty())
                wander(*m_battle.unit(id));
            for (int turns = 0; m_battle.unit(id)->side == side && turns < 8 && waits()
                 && perform(*m_battle.unit(id), phase.duties);
                 ++turns) {}
        }
    }

    bool clash(const Procedure &procedure, const Stances &computer)
    {
        const QString tactic = QString::number(m_random.bounded(1, 11));
        Form form(Inputs{{"attacker_tactic", tactic}, {"defender_tactic", tactic}});
        const Result<Preparation> preparation =
            procedure.prepare({m_battle, library(), {}, true, &computer}, form);
        return preparation && m_sandbox.play(preparation->resolve);
    }

private:
    void wander(const Unit &unit)
    {
        const Angle way = degrees(m_random.bounded(360));
        const double far = m_random.bounded(m_sandbox.rulebook().moveLeft(m_battle, unit).units());
        const Move move{{unit.id},
                        {unit.pose.at, positionAt(unit.pose.at.point() + (heading(way) * far)),
                         turnBetween(unit.pose.facing, way)}};
        if (const MoveCost cost = costOf(move, m_battle, m_sandbox.rulebook());
            !cost.isTooFar() && cost.barredBy.isEmpty())
            std::ignore = m_sandbox.play(moveUnits(move, m_sandbox.rulebook()));
    }

    Result<Preparation> prepare(const Procedure &procedure, const Units &units, const Inputs &inputs = {})
    {
        const Situation situation{m_battle, library(), units, true};
        Form form(inputs);
        return procedure.fit(situation) >= (procedure.isAttack() ? 1 : 3) ? procedure.prepare(situation, form)
                                                                          : Error();
    }

    void addAttacks(std::vector<Action> &options, const Unit &unit, const Procedure &procedure)
    {
        for (const Unit *enemy : m_battle.onTable()) {
            const Result<Preparation> attack =
                enemy->side == unit.side ? Error() : prepare(procedure, {&unit, enemy});
            if (attack && attack->warnings.isEmpty())
                options.push_back(attack->resolve);
        }
    }

    bool perform(const Unit &unit, const QStringList &duties)
    {
        std::vector<Action> options = {{}};
        for (const QString &id : duties) {
            const Procedure &procedure = *m_sandbox.rulebook().procedure(id);
            if (procedure.isAttack()) {
                addAttacks(options, unit, procedure);
                continue;
            }
            Result<Preparation> owed =
                procedure.role == Procedure::Role::Template ? Error() : prepare(procedure, {&unit});
            if (owed && !owed->sketch.patches.empty()) {
                if (const std::optional<Position> place = anyOf(owed->sketch.patches).place)
                    owed = prepare(procedure, {&unit}, withAim({}, {*place}));
            }
            if (owed)
                return static_cast<bool>(m_sandbox.play(owed->resolve));
        }
        const Action chosen = anyOf(options);
        return chosen && m_sandbox.play(chosen);
    }

    template <class T>
    T anyOf(const std::vector<T> &list)
    {
        return list[m_random.bounded(static_cast<quint32>(list.size()))];
    }

    Sandbox &m_sandbox;
    const Battle &m_battle;
    QRandomGenerator m_random;
};

std::optional<SideId> victorAgainstChance(const Battle &battle, SideId ours, quint32 seed)
{
    Sandbox sandbox(battle, Sandbox::Record::None);
    FieldNotes notes(battle, library());
    const Stances stances = {{ours, Stance::Attack}};
    Commander commander(sandbox, notes, stances);
    RandomPlayer chance(sandbox, seed);
    const Procedure *clash = sandbox.rulebook().procedure(Procedure::Role::Clash);
    while (!verdictOf(sandbox.battle()) && sandbox.battle().round() < 100) {
        if (clash && !chance.clash(*clash, stances))
            break;
        if (clash || commander.step() != Commander::Step::WaitingForOthers)
            continue;
        chance.takeTurn(ours == Skirmish::blue ? Skirmish::red : Skirmish::blue);
        if (!verdictOf(sandbox.battle()) && commander.goOn() != Commander::Step::Acted)
            return std::nullopt;
    }
    return verdictOf(sandbox.battle());
}

} // namespace

class CommanderTest : public QObject
{
    Q_OBJECT

private slots:
    void everyRulebooksBattlesBreakNoInvariant_data() { addRulebooks(); }

    void everyRulebooksBattlesBreakNoInvariant()
    {
        QFETCH(const QString, rules);
        int decided = 0;
        for (int seed = 1; seed <= battles(); ++seed) {
            const auto fight = mirroredBattle(rules, 3 + (seed % 7), static_cast<quint32>(seed));
            Sandbox sandbox(fight->battle(), Sandbox::Record::None);
            FieldNotes notes(fight->battle(), library());
            Commander commander(
                sandbox, notes,
                {{Skirmish::blue, Stance::Attack}, {Skirmish::red, static_cast<Stance>(seed % 4)}});
            while (sandbox.battle().round() < 60 && commander.step() == Commander::Step::Acted) {
                const QString fault = sandbox.refusals().value(0, faultIn(sandbox.battle()));
                QVERIFY2(
                    fault.isEmpty(),
                    qPrintable(
                        QString("seed %1, %2: %3").arg(seed).arg(sandbox.battle().progress().phase, fault)));
            }
            decided += verdictOf(sandbox.battle()) ? 1 : 0;
        }
        qInfo("%d of %d were decided", decided, battles());
        QVERIFY(decided >= battles() * 3 / 4);
    }

    void itBeatsAPlayerWhoActsAtRandom_data() { addRulebooks(); }

    void itBeatsAPlayerWhoActsAtRandom()
    {
        QFETCH(const QString, rules);
        int won = 0;
        for (int seed = 1; seed <= battles(); ++seed) {
            const SideId ours = seed % 2 == 0 ? Skirmish::blue : Skirmish::red;
            won += victorAgainstChance(mirroredBattle(rules, 7, static_cast<quint32>(seed))->battle(), ours,
                                       static_cast<quint32>(seed))
                    == ours
                ? 1
                : 0;
        }
        qInfo("It won %d of %d", won, battles());
        // Nine in ten, less what chance may take from so few.
        QVERIFY(won >= (0.9 * battles()) - (0.6 * std::sqrt(battles())));
    }

    void aRoundIsOneStepThatUndoesAndReloads_data() { addRulebooks(); }

    void aRoundIsOneStepThatUndoesAndReloads()
    {
        QFETCH(const QString, rules);
        const auto fight = mirroredBattle(rules, 5, 3);
        VERIFY_REFUSED(playFor(fight->battle(), library(), Stint::Round), "plays no side");
        for (const SideId side : {Skirmish::blue, Skirmish::red})
            VERIFY_OK(fight->apply(setStance(side, Stance::Attack)));
        for (int round = 0; round < 3 && !verdictOf(fight->battle()); ++round) {
            const Battle before = fight->battle();
            VERIFY_OK(play(*fight, Stint::Round));
            const Battle after = fight->battle();
            QCOMPARE(after.round(), before.round() + 1);
            QVERIFY(after.round() == 1 || fight->log().count("Round") <= 1);
            QVERIFY(!(fight->log() + fight->told()).contains(u'{') && !fight->log().contains("too far"));
            QVERIFY(campaignIn("test", campaignToBytes(fight->campaign()))->history().battle() == after);
            fight->history().undo();
            QVERIFY(fight->battle() == before);
            VERIFY_OK(play(*fight, Stint::Round));
            QVERIFY(fight->battle() == after);
        }
    }

    void itGoesRoundALakeAndIntoContact()
    {
        Skirmish fight;
        const UnitId foot = fight.add("Men-at-arms", 50, Skirmish::blue, poseAt(20, 24));
        const UnitId orcs = fight.add("Orcs", 20, Skirmish::red, poseAt(20, 16));
        fight.draw(Terrain::Lake, {{14, 19}, {23, 19}, {23, 21}, {14, 21}});
        VERIFY_OK(fight.apply(setStance(Skirmish::blue, Stance::Attack)));
        VERIFY_OK(fight.apply(setStance(Skirmish::red, Stance::Hold)));
        double farthestRight = 0;
        for (int step = 0; step < 40 && fight[orcs].damage == HitPoints(); ++step) {
            VERIFY_OK(play(fight, Stint::Step));
            QVERIFY(!fight.log().contains("through"));
            for (const Position at : fight[foot].latest.trail)
                farthestRight = std::max(farthestRight, at.x.units());
        }
        QVERIFY(farthestRight > 23 && fight[orcs].damage > HitPoints());
        QVERIFY(distanceBetween(fight[orcs].pose.at, poseAt(20, 16).at) < inches(1.5));
    }

    void eachStanceDoesWhatItSays()
    {
        const auto gapAfter = [](Stance stance, const QString &troops) {
            Skirmish fight;
            const UnitId ours = fight.add(troops, 50, Skirmish::blue, poseAt(20, 20));
            const UnitId theirs = fight.add("Orcs", 50, Skirmish::red, poseAt(20, 16));
            std::ignore = fight.apply(setStance(Skirmish::blue, stance));
            std::ignore = play(fight, Stint::Step);
            return gapBetween(fight[ours], fight[theirs]);
        };
        QCOMPARE(gapAfter(Stance::Attack, "Men-at-arms"), Length());
        QCOMPARE(gapAfter(Stance::Hold, "Men-at-arms"), inches(3));
        QVERIFY(gapAfter(Stance::Withdraw, "Men-at-arms") > inches(8));
        QVERIFY(gapAfter(Stance::Skirmish, "Longbowmen") > inches(5)
                && gapAfter(Stance::Skirmish, "Longbowmen") < inches(21));
    }

    void itPicksTheFightThatItCanWin()
    {
        Skirmish fight;
        const UnitId foot = fight.add("Men-at-arms", 50, Skirmish::blue, poseAt(20, 20));
        fight.add("Fire giants", 12, Skirmish::red, poseAt(18, 17));
        const UnitId peasants = fight.add("Peasants", 50, Skirmish::red, poseAt(23, 16.5));
        VERIFY_OK(play(fight, Stint::Round, {foot}));
        QCOMPARE(gapBetween(fight[foot], fight[peasants]), Length());
    }

    void aHiddenEnemyChangesNothingThatItDoes()
    {
        const auto placeAfter = [](std::optional<Pose> ambush) {
            Skirmish fight;
            const UnitId bows = fight.add("Longbowmen", 50, Skirmish::blue, poseAt(20, 34));
            fight.add("Orcs", 50, Skirmish::red, poseAt(20, 2));
            if (ambush)
                std::ignore = fight.apply(toggleHidden({fight.add("Goblins", 50, Skirmish::red, *ambush)}));
            std::ignore = play(fight, Stint::Round, {bows});
            return fight[bows].pose;
        };
        QVERIFY(placeAfter({}).at.y < inches(30));
        QCOMPARE(placeAfter(poseAt(25, 33)), placeAfter({}));
        QCOMPARE(placeAfter(poseAt(12, 28)), placeAfter({}));
    }

    void itLeavesAPersonsSideAlone()
    {
        const auto fight = mirroredBattle("book-of-war", 3);
        VERIFY_OK(fight->apply(setStance(Skirmish::red, Stance::Attack)));
        const Units before = fight->battle().onTable();
        const std::vector<Pose> poses = posesOf(before);
        const UnitIds ids = idsOf(before);
        while (play(*fight, Stint::Round)) {}
        VERIFY_REFUSED(play(*fight, Stint::Round), "waiting for you");
        QCOMPARE(fight->rules().phaseOf(fight->battle()).side, Skirmish::blue);
        for (std::size_t i = 0; i < ids.size(); ++i)
            QVERIFY((*fight)[ids[i]].side == Skirmish::red || (*fight)[ids[i]].pose == poses[i]);
    }

    void allEngagementsAreResolvedInOneStepWithOneSummary()
    {
        Skirmish fight;
        for (const int x : {10, 20, 30}) {
            fight.add("Men-at-arms", 50, Skirmish::blue, poseAt(x, 20));
            fight.add("Orcs", 50, Skirmish::red, poseAt(x, x == 30 ? 12 : 19, 180));
        }
        const std::size_t before = fight.history().done();
        VERIFY_OK(fight.apply(*resolveAllEngagements(fight.battle(), library())));
        QCOMPARE(fight.history().done(), before + 1);
        VERIFY_CONTAINS(fight.log(), "2 melees fought");
        QCOMPARE(std::ranges::count_if(fight.battle().units(),
                                       [](const auto &entry) { return entry.second->damage > HitPoints(); }),
                 4);
        VERIFY_REFUSED(resolveAllEngagements(fight.battle(), library()), "No melee");
    }

    void anAmbushIsNotGivenAwayByResolvingEverything()
    {
        Skirmish fight;
        fight.add("Men-at-arms", 50, Skirmish::blue, poseAt(20, 20));
        VERIFY_OK(fight.apply(toggleHidden({fight.add("Orcs", 50, Skirmish::red, poseAt(20, 18.1, 180))})));
        VERIFY_REFUSED(resolveAllEngagements(fight.battle(), library()), "No melee");
    }

    void aSpellIsNotAimedAtTheHidden()
    {
        const auto logWith = [](double x) {
            Skirmish fight;
            const UnitId wizard = fight.add("Wizard", 1, Skirmish::blue, poseAt(20, 28));
            fight.add("Kobolds", 2, Skirmish::red, poseAt(15, 20));
            fight.add("Kobolds", 3, Skirmish::red, poseAt(25, 20));
            std::ignore = fight.apply(toggleHidden({fight.add("Orcs", 20, Skirmish::red, poseAt(x, 19))}));
            fight.enter("shoot");
            std::ignore = play(fight, Stint::Step, {wizard});
            return fight.log();
        };
        VERIFY_CONTAINS(logWith(15), "3 of 3");
        VERIFY_CONTAINS(logWith(25), "3 of 3");
    }

    void itGoesOnFromAPhaseThatTheRulesDoNotHave()
    {
        Skirmish fight(setupFor("book-of-war"));
        fight.add("Archers", 80, Skirmish::blue, poseAt(20, 26));
        fight.add("Orcs", 80, Skirmish::red, poseAt(20, 14, 180));
        QVERIFY(fight.rules().phaseOf(fight.battle()).key.isEmpty());
        QCOMPARE(forecast(fight.battle(), library(), {5})->runs, 5);
    }

    void resolvingAllEngagementsLeavesThoseWhoAreApart()
    {
        Skirmish fight;
        fight.add("Spearmen", 20, Skirmish::blue, poseAt(5, 6));
        fight.add("Orcs", 20, Skirmish::red, poseAt(5, 5, 180));
        const UnitId knights = fight.add("Knights", 10, Skirmish::blue, poseAt(6.7, 5));
        const Unit waiting = fight[knights];
        const Result<Action> all = resolveAllEngagements(fight.battle(), library());
        VERIFY_OK(all);
        VERIFY_OK(fight.apply(*all));
        QVERIFY(fight.log().contains("Spearmen against Orcs"));
        QVERIFY(fight[knights] == waiting);
    }
};

SANDTABLE_TEST(CommanderTest)
#include "tst_commander.moc"
