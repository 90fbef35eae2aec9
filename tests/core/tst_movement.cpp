#include "core/history/battle_actions.h"
#include "core/history/formations.h"
#include "core/history/movement.h"
#include "core/history/unit_actions.h"
#include "tests/support/skirmish.h"

using namespace sandtable;
using namespace sandtable::test;

namespace {

Load::State stateOf(const Skirmish &fight, UnitId id)
{
    return fight.rules().load(fight.battle(), fight[id]).state;
}

} // namespace

class MovementTest : public QObject
{
    Q_OBJECT

private slots:
    void aSquareInchHoldsAHundredMen()
    {
        Skirmish fight;
        QCOMPARE(stateOf(fight, fight.add("Light horse", 45, Skirmish::blue, poseAt(5, 5))),
                 Load::State::Normal);
        QCOMPARE(stateOf(fight, fight.add("Light horse", 46, Skirmish::blue, poseAt(7, 5))),
                 Load::State::Tight);
        const UnitId foot = fight.add("Spearmen", 25, Skirmish::blue, poseAt(9, 5));
        const UnitId centaurs = fight.add("Centaurs", 37, Skirmish::blue, poseAt(9, 5));
        QCOMPARE(fight.rules().load(fight.battle(), fight[foot]).text(), "99 of 100 men");
        VERIFY_OK(fight.edit(centaurs, {{"count", "38"}}));
        QCOMPARE(stateOf(fight, foot), Load::State::Tight);
    }

    void crowdsAndBadGroundSlowAMove()
    {
        Skirmish fight;
        const UnitId unit = fight.add("Berserkers", 100, Skirmish::blue, poseAt(5, 5));
        const auto allowance = [&](const Inputs &edits) {
            return fight.edit(unit, edits) ? fight.rules().moveAllowance(fight.battle(), fight[unit]).units()
                                           : -1;
        };
        QCOMPARE(allowance({}), 12.0);
        QCOMPARE(allowance({{"going", "woods"}}), 6.0);
        QCOMPARE(allowance({{"going", "marsh"}}), 4.0);
        QCOMPARE(allowance({{"going", "water"}}), 0.0);
        QCOMPARE(allowance({{"going", ""}, {"count", "250"}}), 6.0);
    }

    void everyWayOfAddingMenIsRefusedPastTheMost()
    {
        Skirmish fight;
        const UnitId host = fight.add("Orcs", 200, Skirmish::red, poseAt(10, 10));
        const UnitId left = fight.add("Orcs", 60, Skirmish::red, poseAt(5, 10));
        const UnitId right = fight.add("Orcs", 60, Skirmish::red, poseAt(16, 10));
        const Battle before = fight.battle();
        const QString reason = "260 men, and a square inch holds at most 250";
        VERIFY_REFUSED(fight.move({left}, 10.1, 10), reason);
        VERIFY_REFUSED(fight.apply(pasteUnits({fight[left]}, positionAt({10, 10}))), reason);
        VERIFY_REFUSED(fight.apply(mergeUnits({host, left})), reason);
        VERIFY_REFUSED(fight.edit(host, {{"count", "260"}}), reason);
        VERIFY_REFUSED(fight.edit(host, {{"size", "1.3"}}), reason);
        VERIFY_REFUSED(fight.apply(placeCreatures(fight[host].creature, 60, Skirmish::red, poseAt(10, 10))),
                       reason);
        VERIFY_REFUSED(fight.apply(formUp({left, right}, Arrangement::Line)), "Too crowded");
        QVERIFY(fight.battle() == before);
    }

    void aNearMissDoesNotDodgeTheLimit()
    {
        Skirmish fight;
        const UnitId host = fight.add("Orcs", 200, Skirmish::red, poseAt(10, 10));
        const UnitId other = fight.add("Orcs", 120, Skirmish::red, poseAt(15, 10));
        VERIFY_REFUSED(fight.move({other}, 10.5, 10), "260 men");
        VERIFY_OK(fight.move({other}, 10.75, 10));
        QCOMPARE(fight.rules().load(fight.battle(), fight[host]).men, men(230));
    }

    void oneCreatureAloneAlwaysFits()
    {
        Skirmish fight({.scale = {*parseGround("5 ft"), 1}});
        const UnitId dragon = fight.add("Red dragon", 1, Skirmish::red, poseAt(10, 10));
        QCOMPARE(stateOf(fight, dragon), Load::State::Normal);
        VERIFY_REFUSED(fight.move({fight.add("Orcs", 1, Skirmish::red, poseAt(15, 10))}, 10, 10),
                       "Too crowded");
    }

    void aCrowdedCounterCanStillMoveAway()
    {
        Skirmish fight;
        const UnitId orcs = fight.add("Orcs", 50, Skirmish::red, poseAt(10, 10));
        VERIFY_OK(fight.apply(rescale({*parseGround("10 ft")}, Keep::Table)));
        VERIFY_OK(fight.move({orcs}, 15, 10));
        VERIFY_REFUSED(fight.edit(orcs, {{"count", "51"}}), "Too crowded");
    }

    void atOneToOneABodyIsPlacedAsSingleCounters()
    {
        Skirmish fight({.scale = {*parseGround("5 ft"), 1}});
        VERIFY_OK(fight.apply(placeCreatures(*library().creature("Orcs"), 9, Skirmish::red, poseAt(10, 10))));
        QCOMPARE(fight.battle().units().size(), 9U);
        for (const Unit *unit : fight.battle().onTable()) {
            QCOMPARE(fight.rules().load(fight.battle(), *unit).men, men(1));
            QVERIFY(distanceBetween(unit->pose.at, positionAt({10, 10})) < inches(1.5));
        }
    }

    void aDropSnapsToAStackAnEnemyOrTheGrid()
    {
        Skirmish fight({.snapToGrid = true});
        const UnitId host = fight.add("Spearmen", 25, Skirmish::blue, poseAt(10.2, 20.2, 30));
        fight.add("Orcs", 25, Skirmish::red, poseAt(10, 10, 180));
        fight.add("Orcs", 25, Skirmish::red, poseAt(11, 10, 180));
        const UnitId mover = fight.add("Berserkers", 6, Skirmish::blue, poseAt(20, 20));
        VERIFY_OK(fight.move({mover}, 10.4, 20));
        QCOMPARE(fight[mover].pose, fight[host].pose);
        QCOMPARE(idsOf(fight.battle().stackOf(fight[host])), (UnitIds{mover, host}));
        VERIFY_OK(fight.move({mover}, 10.1, 10.1));
        QCOMPARE(fight[mover].pose, poseAt(10, 11));
        VERIFY_OK(fight.move({mover}, 8.9, 10.1));
        QCOMPARE(fight[mover].pose, poseAt(9, 10, 90));
        VERIFY_OK(fight.move({mover}, 20.3, 14.9));
        QCOMPARE(fight[mover].pose, poseAt(20.5, 14.5, 90));
        VERIFY_OK(fight.move({mover}, -7, 99));
        QCOMPARE(fight[mover].pose.at, positionAt({0, 36}));
    }

    void undoRestoresAStacksOrderAndTheMoveSpent()
    {
        Skirmish fight;
        const UnitId lower = fight.add("Berserkers", 6, Skirmish::blue, poseAt(10, 10));
        const UnitId upper = fight.add("Berserkers", 6, Skirmish::blue, poseAt(10, 10));
        VERIFY_OK(fight.apply(moveUnits(
            {{lower}, {fight[lower].pose.at, positionAt({13, 14})}, {positionAt({13, 10})}}, fight.rules())));
        QCOMPARE(fight.rules().moveLeft(fight.battle(), fight[lower]), inches(5));
        fight.history().undo();
        QCOMPARE(fight.rules().moveLeft(fight.battle(), fight[lower]), inches(12));
        QCOMPARE(idsOf(fight.battle().stackOf(fight[lower])), (UnitIds{upper, lower}));
    }

    void aFormationDrawsUpAndWheels()
    {
        Skirmish fight;
        UnitIds ids;
        for (const Pose pose : {poseAt(8, 9), poseAt(12, 11, 45), poseAt(10, 10, 90), poseAt(11, 9)})
            ids.push_back(fight.add("Spearmen", 60, Skirmish::blue, pose));
        const auto poses = [&] { return posesOf(fight.battle().onTable(ids)); };
        VERIFY_OK(fight.apply(formUp(ids, Arrangement::Line)));
        QCOMPARE(poses(), (std::vector{poseAt(8.5, 9), poseAt(11.5, 9), poseAt(9.5, 9), poseAt(10.5, 9)}));
        QCOMPARE(companionsOf(fight.battle(), fight[ids.front()]), ids);
        VERIFY_OK(fight.apply(turnUnits(ids, degrees(90))));
        QCOMPARE(poses(),
                 (std::vector{poseAt(10, 7.5, 90), poseAt(10, 10.5, 90), poseAt(10, 8.5, 90),
                              poseAt(10, 9.5, 90)}));
        VERIFY_OK(fight.apply(formUp(ids, Arrangement::Column)));
        QCOMPARE(poses(),
                 (std::vector{poseAt(10, 9, 90), poseAt(7, 9, 90), poseAt(9, 9, 90), poseAt(8, 9, 90)}));
        VERIFY_OK(fight.apply(formUp(ids, Arrangement::Block)));
        for (const Pose pose : poses())
            VERIFY_NEAR(distanceBetween(pose.at, positionAt({9.5, 9})).units(), 0.707, 0.001);
        VERIFY_OK(fight.apply(leaveFormation(ids)));
        QCOMPARE(companionsOf(fight.battle(), fight[ids.front()]).size(), 1U);
    }
};

SANDTABLE_TEST(MovementTest)
#include "tst_movement.moc"
