#include "core/history/battle_actions.h"
#include "core/history/unit_actions.h"
#include "core/sheets/pieces.h"
#include "core/storage/campaign_file.h"
#include "core/view/projection.h"
#include "tests/support/skirmish.h"
#include "tests/support/test_main.h"

using namespace sandtable;
using namespace sandtable::test;

namespace {

/// Two units in contact, with leaders, terrain and anything else that a procedure may need.
struct Engagement : Skirmish
{
    explicit Engagement(const QString &id)
        : Skirmish(setupFor(id))
    {
        const Grid grid = battle().setup().cells();
        if (id == u"hearts-of-tin") {
            const auto at = [&](int column, int row, int facing) {
                return Pose{positionAt(grid.centreOf({column, row})), degrees(facing)};
            };
            ours = add("Line infantry", 12 * 38, blue, at(6, 7, 0));
            theirs = add("Line infantry", 4 * 38, red, at(6, 6, 180));
            add("Hussars", 4 * 38, blue, at(3, 11, 0));
            add("Brigadier", 1, red, at(7, 4, 180));
            enter("orders#1");
        } else if (id == u"book-of-war") {
            theirs = add("Pikemen", 100, red, poseAt(20, 18, 180));
            ours = add("Horse archers", 100, blue, squaredUp((*this)[theirs].body(), Edge::Front, 0, 2));
            enter("attack#1");
        } else {
            ours = add("Longbowmen", 20, blue, poseAt(20, 19));
            theirs = add("Orcs", 8, red, poseAt(20, 18, 180));
            draw(Terrain::Gate, {{20.6, 18.5}, {20.6, 19.5}});
        }
        start = history().done();
    }

    UnitId ours;
    UnitId theirs;
    std::size_t start = 0;
};

/// A chance that the panel shows, and how to tell that it has come about.
struct Wager
{
    QString rules;
    QString procedure;
    QString section;
    const char *key;
    bool (*happened)(Engagement &);
    Inputs inputs = {};
    bool everyone = false;
};

bool routs(Engagement &fight)
{
    return fight[fight.theirs].isOnTable()
        && fight.rules().procedure("morale")->fit({fight.battle(), library()}) > 0
        && fight.resolve("morale", {}) && fight[fight.theirs].departure == Departure::Fled;
}

bool turnsOver(Engagement &fight)
{
    return !fight[fight.theirs].destroyed()
        && fight.rules().face(fight.battle().setup(), fight[fight.theirs]).reduced;
}

std::vector<Wager> allWagers()
{
    return {{"d20", "melee", "Longbowmen", "turn_over", turnsOver},
            {"d20", "missiles", "Longbowmen", "destroy",
             [](Engagement &fight) { return fight[fight.theirs].destroyed(); }},
            {"book-of-war", "melee", "Pikes first", "rout",
             [](Engagement &fight) { return fight[fight.ours].departure == Departure::Fled; }},
            {"book-of-war", "melee", "Horse archers", "rout", routs},
            {"book-of-war", "missiles", "Horse archers", "destroy",
             [](Engagement &fight) { return fight[fight.theirs].destroyed(); }},
            {"hearts-of-tin", "melee", "Line", "break",
             [](Engagement &fight) { return fight[fight.theirs].block.figures == 1; }},
            {"hearts-of-tin", "shoot", "Line", "destroy",
             [](Engagement &fight) { return fight[fight.theirs].destroyed(); }},
            {"army-tactics",
             "exchange",
             "The computer’s mix",
             "trap",
             [](Engagement &fight) { return fight.log().contains("Blue: Trap"); },
             {{"attacker_computer", "yes"}, {"defender_tactic", "defend"}},
             true}};
}

Inputs inputsFor(const Procedure &procedure)
{
    return procedure.role == Procedure::Role::Clash
        ? Inputs{{"attacker_computer", "yes"}, {"defender_computer", "yes"}}
        : Inputs();
}

/// Leaves the battle as it was. Empty if all is well.
QString faultOf(Engagement &fight, const Preparation &preparation)
{
    History &history = fight.history();
    const Battle before = fight.battle();
    const std::size_t done = history.done();
    if (const Status status = fight.apply(preparation.resolve); !status || history.done() == done)
        return preparation.title + ": " + errorOf(status);
    const Battle after = fight.battle();
    const Step step = history.steps().back();
    const QString log = fight.log() + fight.told();
    for (const Event &event : step.events) {
        if (!fight.rules().phrasebook().contains(event.phrase.key) || log.contains(u'{'))
            return "No words for " + event.phrase.key;
    }
    const Result<Campaign> reloaded = campaignIn("test", campaignToBytes(fight.campaign()));
    if (!reloaded || reloaded->history().battle() != after
        || reloaded->history().steps().back().events != step.events)
        return preparation.title + " does not reload " + errorOf(reloaded);
    history.undo();
    if (fight.battle() != before)
        return preparation.title + " does not undo";

    TypedRolls typed{{}, false};
    std::ranges::transform(step.rolls, std::back_inserter(typed.values), &Roll::result);
    const bool same = fight.apply(preparation.resolve, typed) && fight.log() + fight.told() == log;
    history.seek(done);
    return same ? QString() : preparation.title + " differs with typed dice";
}

} // namespace

class RulebooksTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("rules");
        for (const Rulebook *rulebook : allRulebooks())
            QTest::newRow(qPrintable(rulebook->id())) << rulebook->id();
    }

    void seededRollsAgreeWithTheOddsShown()
    {
        QFETCH_GLOBAL(const QString, rules);
        int wagers = 0;
        for (const Wager &wager : allWagers()) {
            if (wager.rules != rules)
                continue;
            Engagement fight(rules);
            const Preparation preparation =
                *fight.prepare(wager.procedure,
                               wager.everyone ? UnitIds() : UnitIds{fight.ours, fight.theirs}, wager.inputs);
            const auto section = std::ranges::find_if(preparation.sections, [&](const Section &each) {
                return each.title.startsWith(wager.section) && chanceOf(each, wager.key) > 0;
            });
            QVERIFY2(section != preparation.sections.end(), wager.key);
            const double shown = chanceOf(*section, wager.key);
            QVERIFY2(shown > 0.02 && shown < 0.98, wager.key);

            constexpr int trials = 1500;
            int happened = 0;
            for (int seed = 0; seed < trials; ++seed) {
                const std::size_t before = fight.history().done();
                VERIFY_OK(fight.apply([&](Edit &edit) {
                    edit.dice().reseed(static_cast<std::uint64_t>(seed));
                    return preparation.resolve(edit);
                }));
                happened += wager.happened(fight) ? 1 : 0;
                fight.history().seek(before);
            }
            VERIFY_NEAR(static_cast<double>(happened) / trials, shown,
                        4 * std::sqrt(shown * (1 - shown) / trials));
            ++wagers;
        }
        QVERIFY(wagers > 0);
    }

    /// Plays whatever is proposed, and at each step tries every other procedure that is open.
    void everyProcedureUndoesTakesTypedDiceSavesAndReloads()
    {
        QFETCH_GLOBAL(const QString, rules);
        Engagement fight(rules);
        History &history = fight.history();
        std::set<QString> tried;
        for (int step = 0; step < 400 && tried.size() < fight.rules().procedures().size(); ++step) {
            if (step % 40 == 39) {
                history.seek(fight.start);

                VERIFY_OK(fight.apply([step](Edit &edit) {
                    edit.dice().reseed(static_cast<std::uint64_t>(step));
                    return Status();
                }));
            }
            const Units waiting = fight.rules().waitingIn(fight.battle());
            const UnitIds next = waiting.empty() ? UnitIds() : UnitIds{waiting.front()->id};
            for (const UnitIds &selection : {next, UnitIds{fight.ours}, UnitIds()}) {
                for (const Procedure *procedure : fight.rules().proceduresFor(
                         {fight.battle(), library(), fight.battle().onTable(selection)})) {
                    const Result<Preparation> preparation = tried.contains(procedure->id)
                        ? Error()
                        : fight.prepare(procedure->id, selection, inputsFor(*procedure));
                    if (!preparation)
                        continue;
                    QCOMPARE(faultOf(fight, *preparation), QString());
                    tried.insert(procedure->id);
                }
            }
            const Procedure &best =
                *fight.rules()
                     .proceduresFor({fight.battle(), library(), fight.battle().onTable(next)})
                     .front();
            std::ignore = fight.resolve(best.id, next, inputsFor(best));
        }
        QStringList untried;
        for (const Procedure &procedure : fight.rules().procedures()) {
            if (!tried.contains(procedure.id))
                untried << procedure.id;
        }
        QCOMPARE(untried, QStringList());
    }

    void everyCreatureCanTakeTheFieldAndBePrinted()
    {
        QFETCH_GLOBAL(const QString, rules);
        for (const Creature &creature : library().creatures) {
            Skirmish fight(setupFor(rules));
            const UnitId id =
                fight.add(creature.name, fight.rules().usualCount(creature, fight.battle().scale()),
                          Skirmish::blue, poseAt(20, 20));
            QVERIFY(!fight.rules().summary(fight.battle(), fight[id]).isEmpty()
                    && fight.rules().record(fight.battle(), fight[id]).boxes > 0);
            QCOMPARE(std::ssize(*piecesFor({fight.campaign(), library()}, {}, {}, Audience::Dm)),
                     std::max(1, fight[id].block.figures));
            const Unit before = fight[id];
            VERIFY_OK(fight.edit(id, {}));
            QCOMPARE(fight[id], before);
        }
    }

    void theHeadCountOfAnUnknownUnitIsNotShown()
    {
        QFETCH_GLOBAL(const QString, rules);
        Engagement fight(rules);
        VERIFY_OK(fight.edit(fight.theirs, {{"shown", "unknown"}}));
        const CounterView before = *viewFor(Audience::Players, fight.history()).counter(fight.theirs);
        VERIFY_OK(fight.edit(fight.theirs, {{"count", QString::number(fight[fight.theirs].count / 3)}}));
        QCOMPARE(*viewFor(Audience::Players, fight.history()).counter(fight.theirs), before);
    }

    void theExampleIsAsItsRulesWouldHaveIt()
    {
        QFETCH_GLOBAL(const QString, rules);
        const Result<Campaign> example = loadCampaign(":/examples/" + rules + ".json");
        VERIFY_OK(example);
        const Battle &battle = example->history().battle();
        QCOMPARE(battle.setup().rulebook, rules);
        for (const Unit *unit : battle.onTable()) {
            Unit dressed = *unit;
            rulesOf(battle).dress(dressed, battle.setup());
            QCOMPARE(dressed, *unit);
            QVERIFY(rulesOf(battle).load(battle, *unit).state != Load::State::Over);
        }
    }
};

SANDTABLE_TEST(RulebooksTest)
#include "tst_rulebooks.moc"
