#include "core/rules/d20/first_strike.h"
#include "core/rules/d20/strength.h"
#include "core/rules/unit_input.h"
#include "tests/support/skirmish.h"

using namespace sandtable;
using namespace sandtable::test;

namespace {

/// Two counters front to front.
struct Duel : Skirmish
{
    Duel(const QString &attackers, int attacking, const QString &defenders, int defending)
        : attacker(add(attackers, attacking, blue, poseAt(10, 11)))
        , defender(add(defenders, defending, red, poseAt(10, 10, 180)))
    {}

    QString shown(const QString &label, const Inputs &inputs = {}) const
    {
        Preparation attack = *prepare("melee", {attacker}, inputs);
        attack.sections.resize(1);
        return valueOf(attack, label);
    }

    UnitId attacker;
    UnitId defender;
};

} // namespace

class MeleeTest : public QObject
{
    Q_OBJECT

private slots:
    void berserkersMeetTrolls()
    {
        Duel duel("Berserkers", 8, "Trolls", 12);
        const Preparation odds = *duel.prepare("melee", {duel.attacker});
        QCOMPARE(valueOf(odds, "THAC0"), "21");
        QCOMPARE(valueOf(odds, "Berserk"), "−2");
        QCOMPARE(valueOf(odds, "Needs"), "15");
        VERIFY_NEAR(odds.sections.front().chart.at(2), 0.30, 1e-9);

        VERIFY_OK(duel.resolve("melee", {duel.attacker}, {}, {13, 6, 2, 5}));
        VERIFY_CONTAINS(duel.log(),
                        "8 attacks needing 15 (THAC0 21, Armour (AC 4) −4, Berserk −2), rolled 13: 3 hits");
        VERIFY_CONTAINS(duel.log(), "Bite: 6 attacks needing 6");
        VERIFY_CONTAINS(duel.log(), "Berserkers: 16 HD of damage");
        QCOMPARE(duel.hitDiceLost(duel.defender), 4.0);
        QVERIFY(duel[duel.attacker].destroyed());
    }

    void aTenthLevelFighterNeedsSevenAgainstTrolls()
    {
        const Duel duel("Lord", 1, "Trolls", 12);
        QCOMPARE(duel.shown("Needs"), "7");
        QCOMPARE(duel.shown("Long sword 1d12"), "1 attack");
    }

    void aFighterHasAnAttackALevelAgainstTheWeak()
    {
        QCOMPARE(Duel("Lord", 1, "Goblins", 20).shown("Long sword 1d8"), "10 attacks");
        QCOMPARE(Duel("Lord", 1, "Men-at-arms", 20).shown("Long sword 1d8"), "10 attacks");
        QCOMPARE(Duel("Lord", 1, "Orcs", 20).shown("Long sword 1d8"), "1 attack");
    }

    void aRidersLevelDoesNotMultiplyHisHorsesHooves()
    {
        const Duel duel("Knights", 6, "Goblins", 20);
        QCOMPARE(duel.shown("Hooves 1d8"), "6 attacks");
    }

    void defaultFiguresByHitDice()
    {
        const d20::Rulings rulings{Battle()};
        const std::map<QString, std::pair<int, int>> rows = {
            {"1/2", {21, 19}}, {"1-1", {20, 19}}, {"1", {19, 17}},  {"1+1", {18, 17}}, {"2", {16, 17}},
            {"3+1", {16, 16}}, {"4", {15, 16}},   {"5", {15, 14}},  {"6+6", {13, 14}}, {"7", {13, 13}},
            {"8", {12, 13}},   {"9", {12, 11}},   {"10", {10, 11}}, {"11", {10, 10}},  {"12", {9, 10}},
            {"13", {9, 8}},    {"14", {8, 8}},    {"15", {8, 8}},   {"16", {7, 8}},    {"40", {7, 8}}};
        for (const auto &[dice, figures] : rows) {
            const Creature creature{.hitDice = *parseHitDice(dice)};
            QCOMPARE(rulings.thac0(creature), figures.first);
            QCOMPARE(rulings.savingThrow(creature), figures.second);
        }
    }

    void eachModifierIsATerm()
    {
        Duel duel("Berserkers", 8, "Orcs", 50);
        QCOMPARE(duel.shown("Needs"), "13");
        QCOMPARE(duel.shown("Needs", {{"charge", "yes"}}), "11");
        QCOMPARE(duel.shown("Needs", {{"aspect", "flank"}}), "12");
        QCOMPARE(duel.shown("Needs", {{"aspect", "rear"}}), "10");
        QCOMPARE(duel.shown("Needs", {{"cover", "woods"}}), "15");
        QCOMPARE(duel.shown("Needs", {{"cover", "walls"}, {"high_ground", "yes"}}), "16");
        QCOMPARE(duel.shown("Needs", {{"weapon_armour", "-1"}, {"modifier", "3"}}), "11");
        VERIFY_OK(duel.rule({{"charge", "3"}, {"thac0_men", "20"}}));
        QCOMPARE(duel.shown("Needs", {{"charge", "yes"}}), "9");
        VERIFY_OK(duel.resolve("condition", {duel.attacker}, {{"condition", "blessed"}}));
        QCOMPARE(duel.shown("Blessed"), "−1");
    }

    void flankAndRearFollowFromWhereCountersStand()
    {
        Duel duel("Berserkers", 8, "Orcs", 50);
        VERIFY_OK(duel.move({duel.attacker}, 11, 10));
        QCOMPARE(duel.shown("No shield"), "−1");
        QCOMPARE(duel.shown("From the rear"), "");
        VERIFY_OK(duel.move({duel.attacker}, 10, 9));
        QCOMPARE(duel.shown("From the rear"), "−2");
    }

    void whoStrikesFirst()
    {
        const auto first = [](int myLength, int mySpeed, int theirLength, int theirSpeed, bool joined) {
            const Unit mine{.creature = {.routine = {{.lengthInches = myLength, .speed = mySpeed}}}};
            const Unit theirs{.creature = {.routine = {{.lengthInches = theirLength, .speed = theirSpeed}}}};
            return d20::whoStrikesFirst(mine, theirs, joined).first;
        };
        QCOMPARE(first(60, 9, 42, 5, false), d20::First::Attacker);
        QCOMPARE(first(42, 2, 42, 5, false), d20::First::Defender);
        QCOMPARE(first(60, 10, 42, 5, true), d20::First::Defender);
        QCOMPARE(first(15, 2, 72, 8, true), d20::First::ByDice);
        QCOMPARE(first(60, 5, 42, 5, true), d20::First::ByDice);
    }

    void aFightIsJoinedFromItsSecondRound()
    {
        Duel duel("Pikemen", 100, "Heavy foot", 100);
        VERIFY_CONTAINS(duel.prepare("melee", {duel.attacker})->notes.front(), "longer weapon");
        VERIFY_OK(duel.resolve("melee", {duel.attacker}));
        VERIFY_OK(duel.resolve("next-round", {}));
        VERIFY_CONTAINS(duel.prepare("melee", {duel.attacker})->notes.front(), "Dice decide");
    }

    void thoseTurnedByTheFirstBlowReplyAtHalfStrength()
    {
        Duel duel("Berserkers", 10, "Orcs", 10);
        VERIFY_OK(duel.resolve("melee", {duel.attacker}, {{"first", "attacker"}}, {18, 10}));
        VERIFY_CONTAINS(duel.log(), "Scimitar: 5 attacks");
        duel.history().undo();
        VERIFY_OK(duel.resolve("melee", {duel.attacker}, {{"first", "together"}}, {18, 10}));
        VERIFY_CONTAINS(duel.log(), "Scimitar: 10 attacks");
    }

    void theSurprisedStrikeNoBlow()
    {
        Duel duel("Berserkers", 8, "Trolls", 12);
        VERIFY_OK(duel.rule({{"surprise", "yes"}}));
        VERIFY_OK(duel.resolve("melee", {duel.attacker}, {}, {5, 2, 13}));
        QCOMPARE(duel[duel.attacker].damage, HitPoints());
    }

    void identicalAttackersFromSeveralUnitsShareOneRoll()
    {
        Skirmish fight;
        const UnitId trolls = fight.add("Trolls", 12, Skirmish::red, poseAt(10, 10, 180));
        const UnitId front = fight.add("Berserkers", 8, Skirmish::blue, poseAt(10, 11));
        const UnitId stacked = fight.add("Berserkers", 8, Skirmish::blue, poseAt(10, 11));
        const UnitId flank = fight.add("Berserkers", 8, Skirmish::blue, poseAt(11, 10, 270));
        // The two in front have ten places between them.
        VERIFY_OK(fight.resolve("melee", {front, stacked, flank, trolls}, {{"reply", "no"}}, {13}));
        VERIFY_CONTAINS(fight.log(),
                        "18 attacks needing 15 (THAC0 21, Armour (AC 4) −4, Berserk −2), rolled 13: 6 hits");
    }

    void aMergedRoutineTakesOneRoll()
    {
        Duel duel("Trolls", 12, "Berserkers", 50);
        VERIFY_OK(duel.resolve("melee", {duel.attacker}, {{"merge", "yes"}, {"reply", "no"}}, {6}));
        QCOMPARE(duel.hitDiceLost(duel.defender), 18.0);
    }

    void rolledHitPointsCanBeTyped()
    {
        Duel duel("Berserkers", 8, "Trolls", 12);
        VERIFY_OK(duel.rule({{"damage", "rolled"}}));
        VERIFY_REFUSED(duel.resolve("melee", {duel.attacker}, {{"reply", "no"}}, {13}), "3d12 for damage");
        VERIFY_OK(duel.resolve("melee", {duel.attacker}, {{"reply", "no"}}, {13, 23}));
        QCOMPARE(duel[duel.defender].damage, hitPoints(23));
        QCOMPARE(duel.battle().progress().realDice.at(0).counts.at(12), 1);
    }

    void countersInReachAreSquaredUpWhenTheyFight()
    {
        Skirmish fight;
        fight.add("Orcs", 50, Skirmish::red, poseAt(10, 10, 180));
        const UnitId spears = fight.add("Spearmen", 60, Skirmish::blue, poseAt(10.4, 11.9, 30));
        QVERIFY(fight.prepare("melee", {spears})->warnings.isEmpty());
        VERIFY_OK(fight.resolve("melee", {spears}));
        QCOMPARE(fight[spears].pose, poseAt(10, 11));
    }

    void brokenRulesWarnButDoNotForbid()
    {
        Duel duel("Spearmen", 60, "Orcs", 50);
        VERIFY_OK(duel.resolve("melee", {duel.attacker}, {{"charge", "yes"}}));
        const auto warnings = [&] {
            return duel.prepare("melee", {duel.attacker}, {{"charge", "yes"}})->warnings.join(u' ');
        };
        for (int round = 2; round <= 10; ++round) {
            VERIFY_OK(duel.resolve("next-round", {}));
            VERIFY_CONTAINS(warnings(), "once in ten rounds");
        }
        VERIFY_OK(duel.resolve("next-round", {}));
        QCOMPARE(warnings(), "");
        VERIFY_OK(duel.move({duel.attacker}, 10, 20));
        VERIFY_CONTAINS(warnings(), "more than 1″");
        VERIFY_OK(duel.resolve("melee", {duel.attacker}));
    }

    void eachHeroOfAPartyStrikesForHimself()
    {
        Duel duel("Men-at-arms", 1, "Trolls", 12);
        VERIFY_OK(duel.edit(duel.attacker, {{"add_leader", "Lord"}}));
        VERIFY_OK(duel.edit(duel.attacker, {{"add_leader", "Wizard"}}));
        VERIFY_OK(
            duel.edit(duel.attacker, {{"count", "0"}, {"leader1.name", "Ash"}, {"leader1.attacks", "2"}}));
        QCOMPARE(duel[duel.attacker].total(), hitDie * 15);
        VERIFY_OK(duel.resolve("melee", {duel.attacker}, {{"reply", "no"}}, {19, 14}));
        VERIFY_CONTAINS(duel.log(), "Ash → Trolls, Long sword: 2 attacks needing 7");
        VERIFY_CONTAINS(duel.log(), "1 attack needing 15 (THAC0 19, Armour (AC 4) −4), rolled 14: 0 hits");
    }

    void missilesTakeRangeRateAndAmmunition()
    {
        Skirmish fight;
        const UnitId bows = fight.add("Longbowmen", 40, Skirmish::blue, poseAt(2, 2), {{"ammunition", "3"}});
        const UnitId orcs = fight.add("Orcs", 100, Skirmish::red, poseAt(9, 2));
        const auto need = [&] { return valueOf(*fight.prepare("missiles", {bows}), "Needs"); };
        QCOMPARE(need(), "15");
        VERIFY_OK(fight.move({orcs}, 16, 2));
        QCOMPARE(need(), "17");
        VERIFY_OK(fight.move({orcs}, 23, 2));
        QCOMPARE(need(), "20");
        VERIFY_OK(fight.resolve("missiles", {bows}, {{"target", referenceTo(orcs)}}, {10}));
        VERIFY_CONTAINS(fight.log(), "80 attacks");
        QCOMPARE(fight[bows].ammunition, 1);
        VERIFY_OK(fight.move({orcs}, 24, 2));
        VERIFY_OK(fight.rule({{"rain", "yes"}}));
        const QString warnings = fight.prepare("missiles", {bows})->warnings.join(u' ');
        for (const char *cause : {"out of range", "ammunition", "already shot", "rain"})
            VERIFY_CONTAINS(warnings, cause);
    }

    void eachWeaponOfAPartyHasItsOwnRange()
    {
        Skirmish fight;
        const UnitId party =
            fight.add("Wizard", 1, Skirmish::blue, poseAt(2, 2), {{"add_leader", "Longbowmen"}});
        VERIFY_OK(fight.edit(party, {{"add_leader", "Wizard"}, {"count", "0"}}));
        const UnitId orcs = fight.add("Orcs", 100, Skirmish::red, poseAt(5, 2));
        VERIFY_OK(fight.resolve("missiles", {party}));
        VERIFY_CONTAINS(fight.log(), "Longbow: 2 attacks needing 15 (THAC0 21, Armour (AC 6) −6)");
        VERIFY_CONTAINS(fight.log(),
                        "Dart: 3 attacks needing 15 (THAC0 19, Armour (AC 6) −6, Medium range +2)");
        VERIFY_OK(fight.move({orcs}, 8, 2));
        VERIFY_OK(fight.resolve("missiles", {party}));
        QVERIFY(!fight.log().contains("Dart"));
    }

    void seededRollsAgreeWithTheOddsShown_data()
    {
        QTest::addColumn<Inputs>("rulings");
        QTest::addColumn<Inputs>("inputs");
        QTest::newRow("tables") << Inputs{} << Inputs{{"first", "dice"}};
        QTest::newRow("average, split")
            << Inputs{{"damage", "average"}} << Inputs{{"split", "yes"}, {"first", "defender"}};
        QTest::newRow("rolled, single dice")
            << Inputs{{"damage", "rolled"}, {"hits", "each"}} << Inputs{{"surprise", "dice"}};
        QTest::newRow("rolled, merged")
            << Inputs{{"damage", "rolled"}} << Inputs{{"merge", "yes"}, {"first", "together"}};
    }

    void seededRollsAgreeWithTheOddsShown()
    {
        QFETCH(Inputs, rulings);
        QFETCH(Inputs, inputs);
        constexpr int fights = 3000;
        Duel duel("Berserkers", 9, "Ghouls", 4);
        VERIFY_OK(duel.rule(rulings));
        const Preparation odds = *duel.prepare("melee", {duel.attacker}, inputs);
        std::map<std::pair<UnitId, QString>, int> seen;
        for (std::uint64_t seed = 0; seed < fights; ++seed) {
            const Action fight = [&](Edit &edit) {
                edit.dice().reseed(seed);
                return odds.resolve(edit);
            };
            VERIFY_OK(duel.history().tryOut(fight, [&](const Battle &after) {
                for (const auto &[id, unit] : after.units())
                    seen[{id, unit->destroyed() ? "destroy" : "turn_over"}] +=
                        d20::isTurnedOver(*unit) ? 1 : 0;
            }));
        }
        for (const QString outcome : {"turn_over", "destroy"}) {
            VERIFY_NEAR((seen[{duel.defender, outcome}]) / double{fights},
                        chanceOf(odds.sections.at(0), outcome), 0.03);
            VERIFY_NEAR((seen[{duel.attacker, outcome}]) / double{fights},
                        chanceOf(odds.sections.at(1), outcome), 0.03);
        }
        QVERIFY(chanceOf(odds.sections.at(0), "turn_over") > 0.05);
    }

    void anEdgeGoesToThoseAgainstItAndIsUsedOnceARound()
    {
        Skirmish fight;
        fight.add("Orcs", 90, Skirmish::red, poseAt(10, 10, 180));
        const UnitId behind = fight.add("Goblins", 20, Skirmish::blue, poseAt(10.9, 12));
        const UnitId flush = fight.add("Kobolds", 20, Skirmish::blue, poseAt(10, 11));
        QCOMPARE(fight.prepare("melee", {behind, flush})->sections.front().title, "Kobolds, Goblins → Orcs");
        VERIFY_OK(fight.resolve("melee", {flush}, {{"reply", "no"}}));
        const Preparation second = *fight.prepare("melee", {behind});
        VERIFY_CONTAINS(second.warnings.join(u' '), "no room to strike");
        // The orcs have yet to strike a blow, so they still reply.
        QCOMPARE(second.sections.size(), 2U);
    }

    void aHundredSingleArchersShareOneRoll()
    {
        Skirmish fight;
        UnitIds archers;
        for (int i = 0; i < 100; ++i)
            archers.push_back(fight.add("Longbowmen", 1, Skirmish::blue, poseAt(5, 5)));
        fight.add("Orcs", 200, Skirmish::red, poseAt(10, 5));
        VERIFY_OK(fight.resolve("missiles", archers, {}, {10}));
        VERIFY_CONTAINS(fight.log(), "200 attacks");
    }

    void theLogSaysWhenThereAreTooManyDiceToRoll()
    {
        Duel duel("Orcs", 100, "Spearmen", 100);
        VERIFY_OK(duel.rule({{"damage", "rolled"}}));
        VERIFY_OK(duel.resolve("melee", {duel.attacker}, {{"figures", "1001"}}));
        VERIFY_CONTAINS(duel.log(), "average damage is used");
    }

    void theLargestBodyLeadsAndTheWholeEdgeReplies()
    {
        Skirmish fight;
        fight.add("Dwarves", 50, Skirmish::red, poseAt(10, 10, 180));
        const UnitId captain = fight.add("Captain", 1, Skirmish::blue, poseAt(9.5, 11));
        const UnitId pikes = fight.add("Pikemen", 50, Skirmish::blue, poseAt(10.5, 11));
        const Preparation melee = *fight.prepare("melee", {captain, pikes});
        VERIFY_CONTAINS(melee.notes.front(), "Pikemen first");
        QCOMPARE(melee.sections.back().title, "Reply: Dwarves → Pikemen");
        QCOMPARE(melee.sections.back().lines.front().value, "10 attacks");
    }

    void aSelectedLineFightsPairByPair()
    {
        Skirmish fight;
        UnitIds line;
        for (const int x : {10, 11, 12}) {
            fight.add("Orcs", 90, Skirmish::red, poseAt(x, 10, 180), {{"name", QString("Orcs %1").arg(x)}});
            line.push_back(fight.add("Spearmen", 90, Skirmish::blue, poseAt(x, 11),
                                     {{"name", QString("Spears %1").arg(x)}}));
        }
        for (const int x : {10, 11, 12}) {
            VERIFY_OK(fight.resolve("melee", line));
            VERIFY_CONTAINS(fight.log(), QString("Melee: Spears %1 against Orcs %1.").arg(x));
        }
    }

    void anAmbushIsProposedAsASurprise()
    {
        Skirmish fight;
        fight.add("Knights", 15, Skirmish::red, poseAt(10, 10, 180));
        const UnitId wolves = fight.add("Wolves", 15, Skirmish::blue, poseAt(10, 11), {{"hidden", "yes"}});
        VERIFY_OK(fight.resolve("melee", {wolves}));
        QCOMPARE(fight[wolves].damage, HitPoints());
        VERIFY_CONTAINS(fight.log(), "surprise");
    }
};

SANDTABLE_TEST(MeleeTest)
#include "tst_melee.moc"
