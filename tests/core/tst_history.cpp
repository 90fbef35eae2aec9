#include "core/storage/campaign_json.h"
#include "core/view/table_view.h"
#include "tests/support/random_play.h"

using namespace sandtable;
using namespace sandtable::test;

class HistoryTest : public QObject
{
    Q_OBJECT

private slots:
    void fiveHundredRandomActionsUndoRedoAndReload_data()
    {
        QTest::addColumn<quint32>("seed");
        for (const quint32 seed : {1U, 2U, 3U})
            QTest::addRow("seed %u", seed) << seed;
    }

    void fiveHundredRandomActionsUndoRedoAndReload()
    {
        QFETCH(quint32, seed);
        QRandomGenerator random(seed);
        Skirmish fight;
        std::vector<Battle> states = {fight.battle()};
        while (fight.history().done() < 500) {
            std::ignore = fight.apply(randomAction(fight, random));
            if (fight.history().done() == states.size())
                states.push_back(fight.battle());
            // A refusal, or an action that did nothing, must leave no trace.
            QVERIFY(fight.battle() == states.back());
        }
        for (int i = 0; i < 120; ++i)
            fight.history().undo();

        Result<Campaign> reloaded =
            campaignFromJson(campaignToJson(fight.campaign()), picturesOf(fight.campaign()));
        VERIFY_OK(reloaded);
        for (History *history : {&fight.history(), &reloaded->history()}) {
            QCOMPARE(history->done(), 380U);
            for (; history->canUndo(); history->undo())
                QVERIFY(history->battle() == states[history->done()]);
            for (; history->canRedo(); history->redo())
                QVERIFY(history->battle() == states[history->done()]);
            QVERIFY(history->battle() == states.back());
        }
        for (std::size_t i = 0; i < 500; ++i) {
            const Step &step = fight.history().steps()[i];
            QVERIFY(step.events == reloaded->history().steps()[i].events);
            QVERIFY(step.rolls == reloaded->history().steps()[i].rolls);
            QVERIFY(step.tidings == reloaded->history().steps()[i].tidings);
            for (const Tiding &tiding : step.tidings)
                QVERIFY2(fight.rules().phrasebook().contains(tiding.phrase.key),
                         qPrintable(tiding.phrase.key));
            QVERIFY(!step.events.empty());
            for (const Event &event : step.events)
                QVERIFY2(fight.rules().phrasebook().contains(event.phrase.key), qPrintable(event.phrase.key));
        }
    }

    void theViewFollowsEveryChange()
    {
        QRandomGenerator random(4);
        Skirmish fight;
        TableView view(fight.battle(), fight.rules());
        for (int i = 0; i < 400; ++i) {
            const Result<Change> change =
                i % 7 == 6 ? fight.history().undo() : fight.history().apply(randomAction(fight, random));
            if (change)
                view.update(fight.battle(), fight.rules(), *change);
            const TableView fresh(fight.battle(), fight.rules());
            QVERIFY(view.counters() == fresh.counters());
            QVERIFY(view.waiting() == fresh.waiting());
            QVERIFY(view.areas() == fresh.areas());
        }
    }

    void repeatingGivesTheSameRollAndARerollIsLogged()
    {
        Skirmish fight;
        const UnitId bows = fight.add("Longbowmen", 40, Skirmish::blue, poseAt(5, 5));
        fight.add("Orcs", 200, Skirmish::red, poseAt(10, 5));
        VERIFY_OK(fight.rule({{"damage", "rolled"}}));
        const Action shoot = fight.prepare("missiles", {bows})->resolve;
        VERIFY_OK(fight.apply(shoot));
        const std::vector<Roll> first = fight.history().steps().back().rolls;
        fight.history().undo();
        VERIFY_OK(fight.apply(shoot));
        QVERIFY(fight.history().steps().back().rolls == first);
        fight.history().undo();
        VERIFY_OK(fight.apply(rerolled(shoot)));
        QVERIFY(fight.history().steps().back().rolls != first);
        VERIFY_CONTAINS(fight.log(), "re-roll");
    }

    void theViewOfAnAuraGoesWithItsBearer()
    {
        Skirmish fight;
        const UnitId clerics = fight.add("Clerics", 10, Skirmish::blue, poseAt(5, 5));
        VERIFY_OK(fight.resolve("cast", {clerics}, {{"spell", "Prayer"}}));
        TableView view(fight.battle(), fight.rules());
        VERIFY_OK(fight.move({clerics}, 12, 5));
        QVERIFY(!view.update(fight.battle(), fight.rules(), fight.history().steps().back().change));
        VERIFY_NEAR(view.areas().front().box.center().x(), 12.0, 0.01);
    }
};

SANDTABLE_TEST(HistoryTest)
#include "tst_history.moc"
