#include "core/history/battle_actions.h"
#include "core/rules/d20/aftermath.h"
#include "tests/support/skirmish.h"

using namespace sandtable;
using namespace sandtable::test;

class RoundTest : public QObject
{
    Q_OBJECT

private slots:
    void theClockRunsByTheScalesRound()
    {
        Skirmish fight({.scale = {*parseGround("25 yd")}});
        VERIFY_OK(fight.resolve("next-round", {}, {}, {3, 3, 2, 5}));
        QCOMPARE(clockText(fight.battle().progress().clock, true), "09:02:30");
        QCOMPARE(fight.battle().progress().initiative, (std::vector{Skirmish::red, Skirmish::blue}));
        QCOMPARE(fight.battle().progress().phase, "move");
    }

    void conditionsExpire()
    {
        Skirmish fight;
        const UnitId orcs = fight.add("Orcs", 20, Skirmish::red, poseAt(5, 5));
        VERIFY_OK(fight.resolve(
            "condition", {orcs},
            {{"condition", "own"}, {"condition_name", "Drunk"}, {"lasts", "2"}, {"morale", "2"}}));
        QCOMPARE(valueOf(*fight.prepare("morale", {orcs}), "Drunk"), "+2");
        VERIFY_OK(fight.resolve("next-round", {}));
        QVERIFY(fight[orcs].condition("+drunk"));
        VERIFY_OK(fight.resolve("next-round", {}));
        QVERIFY(fight[orcs].conditions.empty());
        VERIFY_CONTAINS(fight.log(), "no longer Drunk");
    }

    void aUnitFleesUntilRalliedAndALeaderHelps()
    {
        Skirmish fight;
        const UnitId orcs = fight.add("Orcs", 20, Skirmish::red, poseAt(5, 5));
        fight.add("Spearmen", 20, Skirmish::blue, poseAt(15, 5));
        VERIFY_NEAR(chanceOf(fight.prepare("morale", {orcs})->sections.front(), "holds"), 26 / 36.0, 1e-12);
        VERIFY_OK(fight.resolve("morale", {orcs}, {}, {8}));
        QCOMPARE(fight.rules().victor(fight.battle()), SideId());
        VERIFY_OK(fight.resolve("morale", {orcs}, {}, {9}));
        QVERIFY(fight[orcs].condition("fleeing"));
        QCOMPARE(fight.rules().victor(fight.battle()), Skirmish::blue);
        VERIFY_OK(fight.edit(orcs, {{"add_leader", "Captain"}}));
        VERIFY_OK(fight.resolve("morale", {orcs}, {}, {9}));
        QVERIFY(!fight[orcs].condition("fleeing"));
    }

    void moraleOnTurningOverIsAnOption()
    {
        Skirmish fight;
        const UnitId orcs = fight.add("Orcs", 20, Skirmish::red, poseAt(5, 5));
        VERIFY_REFUSED(fight.resolve("turn-over", {orcs}, {}, {12}), "Too many rolls");
        VERIFY_OK(fight.rule({{"morale_on_half", "yes"}}));
        VERIFY_OK(fight.resolve("turn-over", {orcs}, {}, {12}));
        QVERIFY(fight[orcs].condition("fleeing"));
    }

    void eachPhaseKnowsWhoHasYetToAct()
    {
        Skirmish fight;
        const UnitId bows = fight.add("Longbowmen", 20, Skirmish::blue, poseAt(5, 20));
        const UnitId spears = fight.add("Spearmen", 60, Skirmish::blue, poseAt(5, 9));
        const UnitId orcs = fight.add("Orcs", 90, Skirmish::red, poseAt(5, 5, 180));
        const auto waitingIn = [&](const QString &key) {
            std::ignore = fight.apply(enterPhase({key, {}}));
            Units units = fight.battle().onTable();
            std::erase_if(units,
                          [&](const Unit *unit) { return !fight.rules().isWaiting(fight.battle(), *unit); });
            return idsOf(units);
        };
        VERIFY_OK(fight.move({spears}, 5, 6));
        QCOMPARE(waitingIn("move"), (UnitIds{bows, orcs}));
        QCOMPARE(waitingIn("shoot"), UnitIds{bows});
        QCOMPARE(waitingIn("melee"), (UnitIds{spears, orcs}));
        VERIFY_OK(fight.resolve("missiles", {bows}));
        VERIFY_OK(fight.resolve("melee", {spears}));
        QCOMPARE(waitingIn("shoot"), UnitIds());
        QCOMPARE(waitingIn("melee"), UnitIds());
        VERIFY_OK(fight.resolve("turn-over", {bows}));
        QCOMPARE(waitingIn("morale"), UnitIds{bows});
    }

    void theDmCanReorderTheRound()
    {
        Skirmish fight;
        VERIFY_REFUSED(fight.rule({{"phases", "move, melee"}}), "each of these once");
        VERIFY_OK(fight.rule({{"phases", "initiative shoot move melee morale"}}));
        VERIFY_OK(fight.resolve("next-round", {}));
        QCOMPARE(fight.battle().progress().phase, "shoot");
    }

    void tenClericsWhoLostSixteenHitDiceLeaveTwo()
    {
        Skirmish fight;
        const UnitId clerics = fight.add("Clerics", 10, Skirmish::blue, poseAt(5, 5));
        const UnitId dragon = fight.add("Red dragon", 1, Skirmish::red, poseAt(15, 5));
        VERIFY_OK(fight.resolve("wounds", {clerics}, {{"amount", "16"}}));
        VERIFY_OK(fight.resolve("wounds", {dragon}, {{"amount", "10"}}));
        VERIFY_OK(fight.resolve("end", {}));
        VERIFY_CONTAINS(fight.log(), "Clerics: 2 of 10 left, at 20% of their hit points");
        VERIFY_CONTAINS(fight.log(), "Red dragon: 1 of 1 left, at 9%");
    }

    void aPriestessTakesThirtyFourOfEightyTwo()
    {
        Skirmish fight;
        const UnitId clerics =
            fight.add("Clerics", 10, Skirmish::blue, poseAt(5, 5), {{"add_leader", "High priestess"}});
        VERIFY_OK(fight.edit(clerics, {{"leader1.hd", "9"}, {"leader1.hp", "45"}}));
        QCOMPARE(fight[clerics].total(), hitDie * 29);
        const d20::WoundShares shares = d20::shareWounds(fight[clerics], hitPoints(82));
        QCOMPARE(qRound(shares.leaders.front().units()), 34);
        QCOMPARE(qRound(shares.followers.units()), 48);

        VERIFY_OK(fight.resolve("wounds", {clerics}, {{"amount", "16"}}));
        VERIFY_REFUSED(fight.resolve("end", {}, {{"method", "detailed"}}, {82}),
                       "10 × 2d8 showing 5 or more");
        VERIFY_OK(fight.resolve("end", {}, {{"method", "detailed"}}, {82, 9}));
        VERIFY_CONTAINS(fight.log(), "High priestess: took 34 of 45 hp");
        VERIFY_CONTAINS(fight.log(), "4 stragglers came back");
        // Those who roll 5 or more on 2d8 average 9.59 hp, and each takes 4.85.
        VERIFY_CONTAINS(fight.log(), "9 of 10 left, at 49%");
        fight.history().undo();
        VERIFY_OK(fight.resolve("end", {}, {{"method", "detailed"}}, {82, 3}));
        VERIFY_CONTAINS(fight.log(), "2 died of wounds");
    }

    void inASmallUnitWoundsAreSharedByHitDice()
    {
        Skirmish fight;
        const UnitId escort = fight.add("Orcs", 2, Skirmish::red, poseAt(5, 5), {{"add_leader", "Lord"}});
        const d20::WoundShares shares = d20::shareWounds(fight[escort], hitPoints(24));
        QCOMPARE(shares.leaders.front(), hitPoints(20));
        QCOMPARE(shares.followers, hitPoints(4));
    }

    void aLeaderTakesNoMoreThanHeHasAndTheDestroyedLeaveNone()
    {
        Skirmish fight;
        const UnitId orcs = fight.add("Orcs", 10, Skirmish::red, poseAt(5, 5), {{"add_leader", "Lord"}});
        VERIFY_OK(fight.resolve("wounds", {orcs}, {{"amount", "15"}}));
        QCOMPARE(d20::shareWounds(fight[orcs], fight[orcs].damage).followers, hitDie * 5);
        VERIFY_OK(fight.resolve("wounds", {orcs}, {{"amount", "5"}}));
        VERIFY_OK(fight.resolve("end", {}));
        VERIFY_CONTAINS(fight.log(), "Orcs: none of 10 left.\nLord: took 45 of 45 hp, and fell.");
    }

    void aSideWithNobodyDoesNotRollForInitiative()
    {
        Skirmish fight;
        fight.add("Orcs", 10, Skirmish::blue, poseAt(10, 10));
        fight.add("Orcs", 10, Skirmish::red, poseAt(20, 10));
        VERIFY_OK(fight.apply([](Edit &edit) {
            edit.put(makeSide("Green", 2));
            return Status();
        }));
        VERIFY_OK(fight.resolve("initiative", {}, {}, {2, 5}));
        QVERIFY(fight.battle().progress().initiative == std::vector({Skirmish::red, Skirmish::blue}));
    }
};

SANDTABLE_TEST(RoundTest)
#include "tst_round.moc"
