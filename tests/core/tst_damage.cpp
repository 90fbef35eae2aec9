#include "core/history/unit_actions.h"
#include "core/rules/d20/strength.h"
#include "tests/support/skirmish.h"

using namespace sandtable;
using namespace sandtable::test;

namespace {

constexpr auto inDice = d20::DamageLevel::HitDice;

} // namespace

class DamageTest : public QObject
{
    Q_OBJECT

private slots:
    void totalsAreExactAndShownRounded()
    {
        Skirmish fight;
        const Unit goblins = fight[fight.add("Goblins", 20, Skirmish::red, poseAt(5, 5))];
        QCOMPARE(goblins.total(), hitPoints(70));
        QCOMPARE(d20::shownAmount(goblins.total(), inDice), 16.0);
        QCOMPARE(fight[fight.add("Pit fiends", 10, Skirmish::red, poseAt(7, 5))].total(), hitDie * 130);
        QCOMPARE(fight[fight.add("Trolls", 12, Skirmish::red, poseAt(9, 5))].total(), hitDie * 88);
    }

    void threeHits()
    {
        QCOMPARE(d20::roundDamage(oneDie(8).mean() * 3, d20::DamageLevel::Average), hitPoints(14));
        const std::map<QString, std::pair<int, int>> expected = {
            {"Long sword", {3, 4}}, {"Hand axe", {2, 2}}, {"Two-handed sword", {4, 7}}};
        for (const auto &[name, dice] : expected) {
            const Weapon &weapon = *named(library().weapons, name);
            QCOMPARE(d20::roundDamage(weapon.damageAgainst(false).mean() * 3, inDice), hitDie * dice.first);
            QCOMPARE(d20::roundDamage(weapon.damageAgainst(true).mean() * 3, inDice), hitDie * dice.second);
        }
    }

    void aHitUnderOneHitDieStillCounts()
    {
        QCOMPARE(d20::roundDamage(oneDie(3).mean(), inDice), hitPoints(2));
    }

    void roundingNeverSparesAUnitThatWouldBeDestroyed()
    {
        Skirmish fight;
        const UnitId goblins = fight.add("Goblins", 21, Skirmish::red, poseAt(10, 10));
        VERIFY_OK(fight.resolve("cast", {}, {{"spell", "Fireball"}, {"x", "10"}, {"y", "10"}}));
        QVERIFY(fight[goblins].destroyed());
    }

    void aCounterTurnsOverAtHalfAndHealingTurnsItBack()
    {
        Skirmish fight;
        const UnitId orcs = fight.add("Orcs", 25, Skirmish::red, poseAt(5, 5));
        VERIFY_OK(fight.resolve("wounds", {orcs}, {{"amount", "12"}}));
        QCOMPARE(d20::figuresOf(fight[orcs]), 25);
        VERIFY_OK(fight.resolve("wounds", {orcs}, {{"amount", "0.5"}}));
        QCOMPARE(d20::figuresOf(fight[orcs]), 13);
        VERIFY_CONTAINS(fight.log(), "turned over to half strength, 13 figures");
        VERIFY_OK(fight.resolve("wounds", {orcs}, {{"effect", "heal"}, {"amount", "1"}, {"in", "hp"}}));
        QCOMPARE(d20::figuresOf(fight[orcs]), 25);
        VERIFY_OK(fight.resolve("wounds", {orcs}, {{"amount", "99"}}));
        QVERIFY(fight[orcs].destroyed());
        QVERIFY(fight.battle().onTable().empty());
    }

    void aLoneCreatureFightsOnAtHalf()
    {
        Skirmish fight;
        const UnitId dragon = fight.add("Red dragon", 1, Skirmish::red, poseAt(5, 5));
        VERIFY_OK(fight.resolve("turn-over", {dragon}));
        QVERIFY(d20::isTurnedOver(fight[dragon]));
        QCOMPARE(d20::figuresOf(fight[dragon]), 1);
    }

    void twelveTrollsRegenerateEightHitDice()
    {
        Skirmish fight;
        const UnitId trolls = fight.add("Trolls", 12, Skirmish::red, poseAt(5, 5));
        VERIFY_OK(fight.resolve("wounds", {trolls}, {{"amount", "11"}}));
        VERIFY_OK(fight.resolve("next-round", {}));
        QCOMPARE(fight.hitDiceLost(trolls), 3.0);
        VERIFY_OK(fight.resolve("next-round", {}));
        QCOMPARE(fight[trolls].damage, HitPoints());
    }

    void switchingTheLevelOfDetailLosesNothing()
    {
        Skirmish fight;
        const UnitId goblins = fight.add("Goblins", 20, Skirmish::red, poseAt(5, 5));
        VERIFY_OK(fight.resolve("wounds", {goblins}, {{"amount", "13"}, {"in", "hp"}}));
        VERIFY_CONTAINS(fight.rules().summary(fight.battle(), fight[goblins]).front(), "13 of 16 HD");
        VERIFY_OK(fight.rule({{"damage", "rolled"}}));
        VERIFY_CONTAINS(fight.rules().summary(fight.battle(), fight[goblins]).front(), "57 of 70 hp");
    }

    void splittingSharesDamageAndMergingAddsIt()
    {
        Skirmish fight;
        const UnitId orcs = fight.add("Orcs", 30, Skirmish::red, poseAt(5, 5));
        VERIFY_OK(fight.resolve("wounds", {orcs}, {{"amount", "18"}}));
        VERIFY_OK(fight.apply(splitUnit(orcs, 10)));
        const UnitId part = fight.battle().units().rbegin()->first;
        QCOMPARE(fight.hitDiceLost(orcs), 12.0);
        QCOMPARE(fight.hitDiceLost(part), 6.0);
        QVERIFY(d20::isTurnedOver(fight[part]));

        const UnitId fresh = fight.add("Orcs", 10, Skirmish::red, poseAt(7, 5));
        VERIFY_OK(fight.apply(mergeUnits({orcs, part, fresh})));
        QCOMPARE(fight[orcs].count, 40);
        QCOMPARE(fight.hitDiceLost(orcs), 18.0);
        QVERIFY(!d20::isTurnedOver(fight[orcs]));
        VERIFY_REFUSED(fight.apply(mergeUnits({orcs, fight.add("Goblins", 5, Skirmish::red, poseAt(9, 5))})),
                       "different statistics");
    }

    void editingAUnitKeepsItsShareOfWounds()
    {
        Skirmish fight;
        const UnitId orcs = fight.add("Orcs", 50, Skirmish::red, poseAt(5, 5));
        VERIFY_OK(fight.resolve("wounds", {orcs}, {{"amount", "20"}}));
        VERIFY_OK(fight.edit(orcs, {{"count", "10"}}));
        QCOMPARE(fight.hitDiceLost(orcs), 4.0);
    }

    void singleFiguresJoinAsLeadersOrMakeAParty()
    {
        Skirmish fight;
        const UnitId captain = fight.add("Captain", 1, Skirmish::blue, poseAt(5, 5));
        const UnitId wizard = fight.add("Wizard", 1, Skirmish::blue, poseAt(7, 5));
        const UnitId pikes = fight.add("Pikemen", 50, Skirmish::blue, poseAt(9, 5));
        VERIFY_OK(fight.apply(mergeUnits({captain, wizard})));
        QCOMPARE(fight[captain].count, 0);
        QCOMPARE(fight[captain].total(), hitDie * 10);
        QCOMPARE(fight[captain].powers().size(), 4U);
        VERIFY_OK(fight.apply(mergeUnits({captain, pikes})));
        QCOMPARE(fight[pikes].leaders.size(), 2U);
        QCOMPARE(fight[pikes].total(), hitDie * 60);
    }

    void twoCaptainsAreAPartyAndTwoOrcsAreNot()
    {
        for (const QString name : {"Captain", "Orcs"}) {
            Skirmish fight;
            const UnitId first = fight.add(name, 1, Skirmish::blue, poseAt(5, 5));
            VERIFY_OK(fight.apply(mergeUnits({first, fight.add(name, 1, Skirmish::blue, poseAt(7, 5))})));
            QCOMPARE(fight[first].leaders.size(), name == u"Captain" ? 2U : 0U);
        }
    }

    void newCountersAreNumbered()
    {
        Skirmish fight;
        const UnitId orcs = fight.add("Orcs", 30, Skirmish::red, poseAt(5, 5));
        VERIFY_OK(fight.apply(splitUnit(orcs, 10)));
        VERIFY_OK(fight.apply(pasteUnits({fight[orcs]}, positionAt({9, 9}))));
        QCOMPARE(namesOf(fight.battle().onTable()), "Orcs, Orcs 2, Orcs 3");
    }
};

SANDTABLE_TEST(DamageTest)
#include "tst_damage.moc"
