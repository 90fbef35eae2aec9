#include "tests/support/skirmish.h"

using namespace sandtable;
using namespace sandtable::test;

class DiceTest : public QObject
{
    Q_OBJECT

private slots:
    void diceAreReadAsPeopleWriteThem()
    {
        QCOMPARE(parseDice(" D8 ")->text(), "1d8");
        QCOMPARE(parseDice("2d6 + 1")->mean(), hitPoints(8));
        QCOMPARE(parseDice("88")->mean(), hitPoints(88));
        QCOMPARE(parseHitDice("6+6")->mean(), hitPoints(33));
        QCOMPARE(parseHitDice("1−1")->mean(), hitPoints(3.5));
        QCOMPARE(parseHitDice("½")->text(), "1/2");
        QCOMPARE(parseHitDice("3**")->text(), "3");
        VERIFY_REFUSED(parseDice("1d0"), "no dice");
        VERIFY_REFUSED(parseDice("9999d6"), "limit");
        VERIFY_REFUSED(parseHitDice("01-Jan"), "keeps as text");
    }

    /// Saved battles hold only a seed and a count, so these must never change.
    void aSeedGivesTheSameRollsEverywhere()
    {
        Roller roller({1974, 0});
        std::vector<int> rolls(6);
        std::ranges::generate(rolls, [&] { return roller.total(oneDie(20), {}); });
        QCOMPARE(rolls, (std::vector{5, 19, 12, 12, 11, 19}));
        QCOMPARE(Roller({1974, 5}).total(oneDie(20), {}), rolls.back());
    }

    void typedRollsAreCheckedAndAskedFor()
    {
        Roller impossible({}, {{21}, false});
        impossible.total(oneDie(20), "the orcs");
        VERIFY_REFUSED(impossible.status(), "1d20 for the orcs cannot be 21");

        Roller tooFew({}, {{13}, false});
        QCOMPARE(tooFew.total(oneDie(20), {}), 13);
        tooFew.total({2, 6}, "morale");
        QCOMPARE(tooFew.status().error().kind, Error::Kind::RollWanted);
        QCOMPARE(tooFew.status().error().message, "2d6 for morale");

        Roller tooMany({}, {{13, 2}, false});
        tooMany.total(oneDie(20), {});
        VERIFY_REFUSED(tooMany.status(), "Too many rolls");
    }

    void distributionsAreExact()
    {
        const Distribution twoDice = totalOf({2, 6, 1}, certainly(1));
        QCOMPARE(twoDice.begin()->first, 3);
        VERIFY_NEAR(twoDice.at(8), 6 / 36.0, 1e-14);
        VERIFY_NEAR(binomial(8, 0.3).at(2), 28 * 0.09 * std::pow(0.7, 6), 1e-14);
        VERIFY_NEAR(meanOf(binomial(1'000'000, 0.35)), 350'000.0, 1e-3);
        VERIFY_NEAR(meanOf(totalOf({3, 8, 2}, binomial(100, 0.5))), 50 * 15.5, 1e-6);
        VERIFY_NEAR(sumOf(twoDice, twoDice).at(16), 146 / 1296.0, 1e-14);
    }

    void theFairnessTestSaysWhenThereAreTooFewRolls()
    {
        const Fairness result = testFairness({"Red", std::vector(20, 5)});
        QCOMPARE(result.verdict, Fairness::Verdict::TooFewRolls);
        VERIFY_CONTAINS(result.text(), "100 so far, and this die needs at least 300");
    }

    void theFairnessTestIsChiSquare()
    {
        const Fairness fair = testFairness({"Plain", {15, 25, 20, 20, 18, 22}});
        VERIFY_NEAR(fair.chiSquare, 2.9, 1e-9);
        VERIFY_NEAR(fair.chanceIfFair, 0.7154, 1e-4);
        QCOMPARE(fair.verdict, Fairness::Verdict::Fair);
        QCOMPARE(testFairness({"Loaded", {15, 15, 15, 15, 15, 45}}).verdict, Fairness::Verdict::Biased);
    }

    void theProgramsOwnDiceAreFair()
    {
        Roller roller({7, 0});
        std::vector<RealDie> dice;
        for (int i = 0; i < 20'000; ++i)
            tallyRoll(dice, 20, roller.total(oneDie(20), {}));
        QCOMPARE(testFairness(dice.front()).verdict, Fairness::Verdict::Fair);
    }
};

SANDTABLE_TEST(DiceTest)
#include "tst_dice.moc"
