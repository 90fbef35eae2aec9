#include "core/history/aftermath_deeds.h"
#include "core/history/army_deeds.h"
#include "core/history/battle_actions.h"
#include "core/history/enlistment.h"
#include "core/history/unit_actions.h"
#include "core/model/reserves.h"
#include "core/rules/unit_input.h"
#include "core/storage/campaign_file.h"
#include "core/storage/campaign_json.h"
#include "tests/support/skirmish.h"
#include "tests/support/test_main.h"

#include <ranges>

using namespace sandtable;
using namespace sandtable::test;

namespace {

struct War : Skirmish
{
    War()
    {
        add("Orcs", 100, blue, poseAt(10, 10));
        add("Trolls", 12, red, poseAt(10, 20));
    }

    const Unit &counter(const QString &name) const { return **findUnit(battle(), name); }
    const Troop &troop(const QString &name) const
    {
        return *std::ranges::find(campaign().ledger->troops, name,
                                  [](const Troop &each) { return each.raised.name; });
    }
    Standing standing(const QString &name) const { return standingOf(troop(name)); }
    TroopIds troops() const
    {
        return campaign().ledger->troops | std::views::transform(&Troop::id) | std::ranges::to<TroopIds>();
    }

    void lose(const QString &name, double dice)
    {
        VERIFY_OK(resolve("wounds", {counter(name).id}, {{"amount", QString::number(dice)}}));
    }
    void loseShare(const QString &name, double share)
    {
        lose(name, qRound(counter(name).total() / hitDie * share * 100) / 100.0);
    }
    void finish()
    {
        VERIFY_OK(resolve("end", {}));
        VERIFY_OK(apply(acceptAftermath({{blue, red}})));
    }
    void marchOn(const QString &name)
    {
        VERIFY_OK(apply(addBattle(name, "Spring", false)));
        VERIFY_OK(apply(deployTroops(troops(), campaign())));
    }
};

} // namespace

class CampaignTest : public QObject
{
    Q_OBJECT

private slots:
    void lossesAreCarriedThroughThreeBattles()
    {
        War war;
        war.lose("Orcs", 30);
        war.lose("Trolls", 22);
        VERIFY_OK(war.resolve("end", {}));
        VERIFY_OK(war.apply(acceptAftermath({{War::blue, War::red}})));
        QCOMPARE(war.standing("Orcs").unit.count, 70);
        QCOMPARE(war.standing("Trolls").unit.count, 9);

        war.marchOn("Second");
        QCOMPARE(war.counter("Orcs").count, 70);
        const int health = war.standing("Orcs").healthPercent;
        VERIFY_NEAR(war.counter("Orcs").total() / hitDie, 0.7 * health, 0.1);
        war.loseShare("Orcs", 0.5);
        VERIFY_OK(war.resolve("end", {}));
        VERIFY_OK(war.apply(acceptAftermath({})));
        QCOMPARE(war.standing("Orcs").unit.count, 35);
        // Old wounds are not counted as deaths in a fight that brought no new ones.
        QCOMPARE(war.standing("Trolls").unit.count, 9);

        VERIFY_OK(war.apply(restTroops(war.troops())));
        VERIFY_OK(war.apply(recruit(war.troop("Orcs").id, 15)));
        war.marchOn("Third");
        QCOMPARE(war.counter("Orcs").total(), hitDie * 50);
        war.lose("Orcs", 10);
        VERIFY_OK(war.resolve("end", {}));
        VERIFY_OK(war.apply(acceptAftermath({})));
        QCOMPARE(war.standing("Orcs").unit.count, 40);
        QCOMPARE(war.troop("Orcs").record.size(), 5U);
        QCOMPARE(*campaignFromBytes(*campaignToBytes(war.campaign()))->ledger, *war.campaign().ledger);
    }

    void noLossIsCountedTwice()
    {
        War war;
        war.lose("Orcs", 30);
        VERIFY_OK(war.resolve("end", {}));
        for (int i = 0; i < 2; ++i)
            VERIFY_OK(war.apply(acceptAftermath({{War::blue}})));
        QCOMPARE(war.troops().size(), 1U);
        QCOMPARE(war.standing("Orcs").unit.count, 70);

        VERIFY_OK(war.apply(reopenBattle()));
        war.lose("Orcs", 10);
        VERIFY_OK(war.resolve("end", {}));
        VERIFY_OK(war.apply(acceptAftermath({{War::blue}})));
        QCOMPARE(war.standing("Orcs").unit.count, 60);

        VERIFY_OK(war.apply(branchBattle("What if", 3)));
        QVERIFY(rivalTelling(war.campaign()));
        VERIFY_OK(war.resolve("end", {}));
        VERIFY_OK(war.apply(acceptAftermath({{War::blue}})));
        QCOMPARE(war.troops().size(), 1U);
        QCOMPARE(war.standing("Orcs").unit.count, 70);
    }

    void thePartsOfASplitUnitComeHomeTogether()
    {
        War war;
        VERIFY_OK(war.apply(enlist({war.counter("Orcs").id})));
        war.marchOn("Second");
        VERIFY_OK(war.apply(splitUnit(war.counter("Orcs").id, 40)));
        war.lose("Orcs", 10);
        war.lose("Orcs 2", 5);
        VERIFY_OK(war.resolve("end", {}));
        VERIFY_OK(war.apply(acceptAftermath({})));
        QCOMPARE(war.standing("Orcs").unit.count, 85);
    }

    void prisonersMergingAndDisbanding()
    {
        War war;
        war.add("Orcs", 20, War::blue, poseAt(30, 30), {{"name", "Scouts"}});
        war.lose("Orcs", 30);
        VERIFY_OK(war.resolve("end", {}));
        Outcome outcome = war.battle().progress().outcome.value_or(Outcome());
        outcome.survivors.at(0).prisoners = 31;
        VERIFY_REFUSED(war.apply(amendAftermath(outcome)), "had only 100");
        outcome.survivors.at(0).prisoners = 12;
        VERIFY_OK(war.apply(amendAftermath(outcome)));
        VERIFY_OK(war.apply(acceptAftermath({{War::blue, War::red}})));
        for (int i = 0; i < 2; ++i)
            VERIFY_OK(war.apply(ransomPrisoners(war.troops())));
        QCOMPARE(war.standing("Orcs").unit.count, 82);
        VERIFY_REFUSED(war.apply(mergeTroops({war.troop("Orcs").id, war.troop("Trolls").id})),
                       "different statistics");
        VERIFY_OK(war.apply(mergeTroops({war.troop("Orcs").id, war.troop("Scouts").id})));
        VERIFY_OK(war.apply(disband({war.troop("Trolls").id})));
        war.marchOn("Second");
        QCOMPARE(namesOf(war.battle().onTable()), "Orcs");
        QCOMPARE(war.counter("Orcs").count, 102);
    }

    void aBattlePreparedAheadIsBroughtUpToDate()
    {
        War war;
        VERIFY_OK(war.apply(enlist({war.counter("Orcs").id})));
        war.marchOn("Second");
        VERIFY_OK(war.apply(recruit(war.troop("Orcs").id, 7)));
        QCOMPARE(outdatedCounters(war.campaign()).size(), 1U);
        VERIFY_OK(war.apply(bringUpToDate(war.campaign())));
        QCOMPARE(war.counter("Orcs").count, 107);
        QVERIFY(outdatedCounters(war.campaign()).empty());
    }

    void reinforcementsArriveOnTheirRound()
    {
        War war;
        const UnitId trolls = war.counter("Trolls").id;
        VERIFY_REFUSED(war.apply(holdInReserve({trolls}, 1)), "begun already");
        VERIFY_OK(war.apply(holdInReserve({trolls}, 3)));
        VERIFY_OK(war.resolve("next-round", {}));
        QCOMPARE(namesOf(war.battle().onTable()), "Orcs");
        QVERIFY(!war.told().contains("Trolls"));
        VERIFY_OK(war.resolve("next-round", {}));
        QVERIFY(war[trolls].isOnTable());
        VERIFY_CONTAINS(war.told(), "Trolls");
    }

    void oneUndoServesTheBattlesAndTheLedger()
    {
        Annals annals(War().campaign());
        std::vector<Campaign::State> states = {annals.campaign().state()};
        const Action wound = [](Edit &edit) {
            edit.update(edit.battle().units().begin()->first, [](Unit &unit) { unit.damage += hitDie; });
            return Status();
        };
        for (const Deed &deed : {branchBattle("Copy", 2), dateBattle("Midwinter"), deleteBattle()}) {
            VERIFY_OK(annals.apply(wound));
            states.push_back(annals.campaign().state());
            VERIFY_OK(annals.enact(deed));
            states.push_back(annals.campaign().state());
        }
        VERIFY_REFUSED(annals.enact(deleteBattle()), "only battle");
        for (std::size_t i = states.size() - 1; i-- > 0;) {
            annals.undo();
            QVERIFY(annals.campaign().state() == states[i]);
        }
        for (std::size_t i = 1; i < states.size(); ++i) {
            annals.redo();
            QVERIFY(annals.campaign().state() == states[i]);
        }
    }

    void theTemplatesOfFormatOneMoveToTheCampaign()
    {
        const Result<Campaign> campaign = campaignFromJson(
            R"({"format": "sandtable", "version": 1, "battles": [{"setup": {"ownSpells": [{"name": "Boiling oil", "size": 1.5}]}, "progress": {"lastSerial": 1}, "sides": [{"id": 1, "name": "Blue"}]}]})");
        VERIFY_OK(campaign);
        QCOMPARE(campaign->ledger->spells.at(0).name, "Boiling oil");
        QCOMPARE(campaign->ledger->spells.at(0).size, listed(1.5));
    }

    void undoInOneBattleNeverTakesAwayAnotherThatHasBeenPlayed()
    {
        Annals annals(War().campaign());
        const BattleId first = annals.campaign().current;
        VERIFY_OK(annals.enact(addBattle("Second", {}, false)));
        VERIFY_OK(annals.apply(changeTable({{"name", "Played"}})));
        annals.open(first);
        for (int i = 0; i < 5; ++i)
            annals.undo();
        QCOMPARE(annals.campaign().battles().size(), 2U);
    }

    void aUnitSplitAfterItWasAcceptedIsStillOne()
    {
        War war;
        war.finish();
        VERIFY_OK(war.apply(reopenBattle()));
        VERIFY_OK(war.apply(splitUnit(war.counter("Orcs").id, 40)));
        war.lose("Orcs 2", 15);
        war.finish();
        QCOMPARE(war.troops().size(), 2U);
        QCOMPARE(war.standing("Orcs").unit.count, 85);
    }

    void anotherTellingNeitherRaisesTheDeadNorKillsThemTwice()
    {
        War war;
        VERIFY_OK(war.apply(enlist({war.counter("Orcs").id})));
        war.marchOn("Second");
        war.lose("Orcs", 40);
        war.finish();
        VERIFY_OK(war.apply(branchBattle("Bloodied", war.history().done())));
        VERIFY_REFUSED(war.apply(acceptAftermath({.furtherFight = true})), "counted twice");
        VERIFY_OK(war.apply(branchBattle("Afresh", 1)));
        QVERIFY(outdatedCounters(war.campaign()).empty());
        war.lose("Orcs", 10);
        war.finish();
        QCOMPARE(war.standing("Orcs").unit.count, 90);
    }

    void lossesFollowAUnitThatHasMergedOrEnlistsLate()
    {
        War war;
        war.add("Orcs", 20, War::blue, poseAt(30, 30), {{"name", "Scouts"}});
        VERIFY_OK(war.apply(enlist({war.counter("Orcs").id, war.counter("Scouts").id})));
        VERIFY_OK(war.apply(mergeTroops(war.troops())));
        war.lose("Scouts", 5);
        war.lose("Trolls", 22);
        VERIFY_OK(war.resolve("end", {}));
        VERIFY_OK(war.apply(acceptAftermath({})));
        QCOMPARE(war.standing("Orcs").unit.count, 115);
        VERIFY_OK(war.apply(enlist({war.counter("Trolls").id})));
        QCOMPARE(war.standing("Trolls").unit.count, 9);
    }

    void copiesThatGiveOutOneIdDoNotShareATroop()
    {
        War war;
        VERIFY_OK(war.apply(enlist({war.add("Goblins", 5, War::red, poseAt(30, 30))})));
        VERIFY_OK(war.apply(branchBattle("Copy", war.history().done() - 1)));
        VERIFY_OK(war.apply(enlist({war.add("Ogres", 5, War::red, poseAt(30, 30))})));
        QCOMPARE(war.troops().size(), 2U);
    }

    void aBranchFromBeforeASplitLeavesNoPartBehind()
    {
        War war;
        const std::size_t whole = war.history().done();
        VERIFY_OK(war.apply(splitUnit(war.counter("Orcs").id, 40)));
        war.finish();
        QCOMPARE(war.troops().size(), 3U);
        VERIFY_OK(war.apply(branchBattle("Together", whole)));
        war.lose("Orcs", 70);
        war.finish();
        QCOMPARE(war.troops().size(), 2U);
        QCOMPARE(war.standing("Orcs").unit.count, 30);
    }

    void aWoundedCounterMayMergeButCannotTakeItsLossesAway()
    {
        War war;
        VERIFY_OK(war.apply(enlist({war.counter("Orcs").id})));
        VERIFY_OK(war.apply(splitUnit(war.counter("Orcs").id, 40)));
        war.lose("Orcs 2", 15);
        VERIFY_REFUSED(war.apply(removeUnits({war.counter("Orcs 2").id})), "has losses to carry");
        VERIFY_OK(war.apply(mergeUnits({war.counter("Orcs").id, war.counter("Orcs 2").id})));
        VERIFY_OK(war.apply(holdInReserve({war.counter("Orcs").id}, {})));
        war.finish();
        QCOMPARE(war.standing("Orcs").unit.count, 85);
    }
};

SANDTABLE_TEST(CampaignTest)
#include "tst_campaign.moc"
