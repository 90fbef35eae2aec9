#include "core/history/aftermath_deeds.h"
#include "core/history/enlistment.h"
#include "core/rules/army_tactics/army.h"
#include "core/rules/army_tactics/mix.h"
#include "tests/support/skirmish.h"
#include "tests/support/test_main.h"

#include <QRandomGenerator>

using namespace sandtable;
using namespace sandtable::test;

namespace {

using namespace tactics;

struct War : Skirmish
{
    War()
        : Skirmish(setupFor("army-tactics"))
    {}

    static Inputs valued(Inputs inputs)
    {
        inputs.insert({{"attacker_value", "100"}, {"defender_value", "80"}});
        return inputs;
    }

    Status exchange(const QString &attacker, const QString &defender, Inputs inputs = {})
    {
        inputs.insert({{"attacker_tactic", attacker}, {"defender_tactic", defender}});
        return resolve("exchange", {}, valued(inputs));
    }

    Outcome outcome() const { return battle().progress().outcome.value_or(Outcome()); }

    UnitId guards = add("Men-at-arms", 1000, red, poseAt(20, 10));
    UnitId orcs = add("Orcs", 900, blue, poseAt(20, 30));
    UnitId bows = add("Orc archers", 300, blue, poseAt(22, 30));
};

/// What the best mix wins against the column that answers it best.
double guaranteeOf(const Payoffs &payoffs)
{
    const std::vector<double> mix = bestMix(payoffs);
    std::vector<double> byColumn(payoffs.size());
    for (std::size_t i = 0; i < payoffs.size() * payoffs.size(); ++i)
        byColumn[i % mix.size()] += mix[i / mix.size()] * payoffs[i / mix.size()][i % mix.size()];
    return std::ranges::min(byColumn);
}

} // namespace

class ArmyTacticsTest : public QObject
{
    Q_OBJECT

private slots:
    void everyConditionHasItsFactors()
    {
        QStringList factors;
        for (std::size_t i = 0; i < placeWords().size(); ++i)
            factors << placeWords()[i].key + (u' ' + fractionText(factorOf(static_cast<Place>(i), true)))
                    + u' ' + fractionText(factorOf(static_cast<Place>(i), false));
        QCOMPARE(factors.join(", "),
                 "open 1 1, mountains_high 3 3, mountains_low 1/3 1/2, hills_high 2 2, hills_low 1/2 2/3, "
                 "entrenched 2/3 2, fortified 1/2 1, "
                 "dense_jungle 1/3 1, light_jungle 1/2 1, dense_forest 1/2 1, light_forest 2/3 1, "
                 "rural_village 1 1, urban_village 1 2, town 1/2 2, city 1/4 1, metropolis 1/4 1/2");
        QCOMPARE(situationText({Place::HillsLow, Place::Entrenched}, true, false), "1/2 + 2/3 = 7/6");
        QCOMPARE(situationText({Place::HillsLow, Place::Entrenched}, true, true), "1/2 × 2/3 = 1/3");
        QVERIFY(hasCivilians({Place::UrbanVillage}) && !hasCivilians({Place::RuralVillage}));
    }

    void everyPairingHasItsMultiplier()
    {
        const QStringList published = {"1 1 1/2 1/2 1 2 1/2 1 1", "2 2 1 1 1 3 1 2 1",
                                       "3 2 0 0 0 2 0 0 1",       "0 0 escapes escapes 1/2 1/2 0 0 0",
                                       "3 2 0 3 0 1 0 0 1/2",     "1/2 1/2 2 3 2 1 1 1/2 1/2",
                                       "4 1/2 0 0 0 1 1 0 3",     "2 2 1/4 0 0 1 1/4 1/4 1",
                                       "2 1 2 0 1/2 3 1/2 2 1"};
        for (int own = 0; own < fightingTactics; ++own) {
            QStringList row;
            for (int enemy = 0; enemy < fightingTactics; ++enemy)
                row << (escapes(Tactic{own}, Tactic{enemy})
                            ? "escapes"
                            : fractionText(multiplier(Tactic{own}, Tactic{enemy})));
            QCOMPARE(row.join(u' '), published[own]);
        }
    }

    void theTownIsAttacked()
    {
        War war;
        const Inputs town = {{"attacker.town", "yes"}, {"defender.town", "yes"}};
        QCOMPARE(war.prepare("exchange", {}, War::valued(town))->sections.front().matrix.cells.at(2).text,
                 "25\n480");
        VERIFY_OK(war.exchange("attack", "3", town));
        VERIFY_NEAR(war.hitDiceLost(war.guards), 25, 0.001);
        // Shared by the hit dice that each has left.
        VERIFY_NEAR(war.hitDiceLost(war.orcs), 360, 0.001);
        VERIFY_NEAR(war.hitDiceLost(war.bows), 120, 0.001);
        VERIFY_CONTAINS(war.log(), "Civilians: 21 hurt, 5 of them dead");
        VERIFY_CONTAINS(war.told(), "Blue: Attack. Red: Defend.");
        QCOMPARE(valueOf(*war.prepare("exchange", {}), "Town"), "× 1/2");
    }

    void killValueIsARoundOfTheD20Rules()
    {
        const War war;
        const Units bows = war.battle().onTable({war.bows});
        const Units guards = war.battle().onTable({war.guards});
        // Orcs need 19 less AC 4, so 6 in 20 hit, for 3.5 each, and their bows shoot twice.
        VERIFY_NEAR(killValue(war.battle(), bows, guards, false), 300 * 0.3 * 3.5 / 4.5, 0.001);
        VERIFY_NEAR(killValue(war.battle(), bows, guards, true), 600 * 0.3 * 3.5 / 4.5, 0.001);
        QCOMPARE(killValue(war.battle(), guards, bows, true), 0);
    }

    void onlyMissileTroopsCountInABarrageOrAtAFort()
    {
        War war;
        VERIFY_OK(war.exchange("barrage", "attack", {{"attacker_missiles", "10"}}));
        VERIFY_NEAR(war.hitDiceLost(war.guards), 20, 0.001);
        war.history().undo();
        VERIFY_OK(
            war.exchange("attack", "attack", {{"attacker.fortified", "yes"}, {"attacker_missiles", "10"}}));
        VERIFY_NEAR(war.hitDiceLost(war.guards), 5, 0.001);
        QCOMPARE(war.hitDiceLost(war.orcs), 0);
    }

    void anEscapeEndsTheBattle()
    {
        War war;
        VERIFY_OK(war.exchange("flee", "attack"));
        QVERIFY(!war.battle().progress().outcome);
        VERIFY_OK(war.exchange("flee", "defend"));
        QCOMPARE(std::pair(war.battle().round(), war.outcome().victor), std::pair(2, Skirmish::red));
        QCOMPARE(war.outcome().survivors.at(1).figures, 870);
    }

    void aSurrenderedArmyIsCapturedOrMassacred()
    {
        War war;
        VERIFY_OK(war.exchange("attack", "10"));
        QCOMPARE(war[war.orcs].damage, HitPoints());
        VERIFY_OK(war.apply(acceptAftermath({{Skirmish::red}})));
        const Standing guards = standingOf(war.campaign().ledger->troops.front());
        QCOMPARE(std::pair(guards.unit.count, guards.prisoners), std::pair(0, 1000));

        War cruel;
        VERIFY_OK(cruel.exchange("assault", "surrender"));
        QVERIFY(cruel[cruel.guards].destroyed());
        VERIFY_NEAR(cruel.hitDiceLost(cruel.orcs) + cruel.hitDiceLost(cruel.bows), 10, 0.001);
        QCOMPARE(cruel.outcome().victor, Skirmish::blue);
    }

    void raidersDealFiveTimesAndTakeAnEighth()
    {
        War war;
        VERIFY_OK(war.resolve("raid", {}, War::valued({})));
        VERIFY_NEAR(war.hitDiceLost(war.guards), 500, 0.001);
        VERIFY_NEAR(war.hitDiceLost(war.orcs) + war.hitDiceLost(war.bows), 10, 0.001);
        QCOMPARE(war.prepare("raid", {}, {{"defender.fortified", "yes"}})->warnings.size(), 2);
    }

    void conditionsAreProposedFromTheGround()
    {
        War war;
        QCOMPARE(valueOf(*war.prepare("exchange", {}), "Open field"), "× 1");
        war.draw(Terrain::Hill, rectangleOutline({20, 10}, {10, 10}, {}));
        war.draw(Terrain::Entrenchment, {{15, 11}, {25, 11}});
        const Preparation preparation = *war.prepare("exchange", {});
        QCOMPARE(valueOf(preparation, "Hills, low ground; Entrenched"), "× 1/2 + 2/3 = 7/6");
        QCOMPARE(valueOf(preparation, "Hills, high ground; Entrenched"), "× 2 + 2 = 4");
    }

    void nothingShowsOnePickBeforeTheOther()
    {
        War war;
        const auto shown = [&](const QString &pick) {
            const Preparation preparation =
                *war.prepare("exchange", {}, {{"attacker_tactic", pick}, {"defender_computer", "yes"}});
            QStringList all = preparation.notes + preparation.warnings << preparation.title
                                                                       << preparation.verb;
            for (const Section &section : preparation.sections) {
                for (const Line &line : section.lines)
                    all << line.label + line.value;
                for (const Chance &chance : section.chances)
                    all << QString::number(chance.value);
            }
            return all;
        };
        QCOMPARE(shown("barrage"), shown("surrender"));
        VERIFY_REFUSED(war.resolve("exchange", {}, {{"attacker_tactic", "trap"}}), "Red has yet to pick");
    }

    void theComputersMixCannotBeBeaten()
    {
        QCOMPARE(inPercent(bestMix({{0, -1, 1}, {1, 0, -1}, {-1, 1, 0}})), (std::vector{33, 34, 33}));
        QRandomGenerator random(7);
        for (int game = 0; game < 200; ++game) {
            // Few values make many ties, which is where the method could go round in circles.
            Payoffs ours(9, std::vector<double>(9));
            Payoffs theirs = ours;
            for (std::size_t i = 0; i < 81; ++i)
                theirs[i % 9][i / 9] = -(ours[i / 9][i % 9] = random.bounded(game + 1) - (game / 2.0));
            VERIFY_NEAR(guaranteeOf(ours) + guaranteeOf(theirs), 0, 1e-6);
        }
    }
};

SANDTABLE_TEST(ArmyTacticsTest)
#include "tst_army_tactics.moc"
