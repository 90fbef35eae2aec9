#include "core/history/battle_actions.h"
#include "core/history/counter_actions.h"
#include "core/history/fog_actions.h"
#include "core/history/terrain_actions.h"
#include "core/history/unit_actions.h"
#include "core/model/disclosure.h"
#include "core/view/projection.h"
#include "tests/support/random_play.h"
#include "tests/support/skirmish.h"
#include "tests/support/test_main.h"

using namespace sandtable;
using namespace sandtable::test;

namespace {

struct Duel : Skirmish
{
    Duel()
    {
        Side players = *battle().side(blue);
        players.shown = Disclosure::Own;
        VERIFY_OK(apply(putSide(players)));
    }

    TableView seen() { return viewFor(Audience::Players, history()); }

    UnitId berserkers = add("Berserkers", 8, blue, poseAt(10, 12));
    UnitId trolls = add("Trolls", 12, red, poseAt(10, 11, 180));
};

QString nameTheyMayKnow(const Battle &battle, const Unit &unit)
{
    return disclosureOf(battle, unit) == Disclosure::Own ? unit.name : stemAndNumber(unit.name).first;
}

} // namespace

class DisclosureTest : public QObject
{
    Q_OBJECT

private slots:
    void eachLevelShowsNoMoreThanItShould()
    {
        Duel duel;
        VERIFY_OK(duel.edit(duel.trolls, {{"name", "Trolls 3"}, {"add_leader", "Lord"}}));
        VERIFY_OK(duel.resolve("wounds", {duel.trolls}, {{"amount", "9"}}));
        VERIFY_OK(duel.resolve("condition", {duel.trolls}, {{"condition", "blessed"}}));
        const auto look = [&] { return duel.seen().counter(duel.trolls)->look; };
        QVERIFY(look()
                == (CounterLook{"Trolls", duel[duel.trolls].creature.emblem, "#a23b2a", Badge::Diamond, 13}));

        VERIFY_OK(duel.apply(setDisclosure({duel.trolls}, Disclosure::Unknown)));
        QVERIFY(look() == (CounterLook{"Unknown", "", "#a23b2a", Badge::Diamond}));

        VERIFY_OK(duel.apply(setDisclosure({duel.trolls}, Disclosure::Everything)));
        CounterLook whole = viewFor(Audience::Dm, duel.history()).counter(duel.trolls)->look;
        whole.name = "Trolls";
        QVERIFY(look() == whole);
    }

    void theLogKeepsEnemyStatisticsUntilTheyAreShown()
    {
        Duel duel;
        VERIFY_OK(duel.resolve("melee", {duel.berserkers}, {}, {13, 6, 2, 5}));
        QCOMPARE(duel.told(),
                 "Berserkers → Trolls: 3 hits.\nTrolls: hurt.\nTrolls → Berserkers: 11 hits.\nBerserkers: 16 "
                 "HD of damage, destroyed.");
        QCOMPARE(lastTidings(duel.history(), 2).front().dice, (std::vector{6, 2, 5}));

        duel.history().undo();
        VERIFY_OK(duel.apply(setDisclosure({duel.trolls}, Disclosure::Everything)));
        VERIFY_OK(duel.resolve("melee", {duel.berserkers}, {}, {13, 6, 2, 5}));
        VERIFY_CONTAINS(duel.told(), "3 hits, needing 15.\nTrolls: 4 HD lost, 84 of 88 HD left.");
    }

    void anAmbusherIsNotNamedUntilItIsRevealed()
    {
        Duel duel;
        VERIFY_OK(duel.apply(toggleHidden({duel.trolls})));
        VERIFY_OK(duel.resolve("melee", {duel.berserkers}, {}, {13, 6, 2, 5}));
        QCOMPARE(duel.told(), "Berserkers: 16 HD of damage, destroyed.");
        VERIFY_OK(duel.resolve("next-round", {}));
        QCOMPARE(duel.told(), "Round 2 begins.");
        VERIFY_OK(duel.apply(toggleHidden({duel.trolls})));
        QCOMPARE(duel.told(), "Trolls: in sight!");
    }

    void fogHidesAllButTheirOwnSide()
    {
        Duel duel;
        duel.draw(Terrain::Building, {{30, 30}});
        VERIFY_OK(duel.resolve("cast", {}, {{"spell", "Web"}, {"x", "20"}, {"y", "20"}}));
        QCOMPARE(duel.seen().areas().size(), 1U);
        VERIFY_OK(duel.apply(paintAllFog(Fogging::Cover)));
        const TableView seen = duel.seen();
        QVERIFY(seen.counter(duel.berserkers) && !seen.counter(duel.trolls));
        QVERIFY(seen.terrain().empty() && seen.areas().empty());
    }

    void aHiddenCounterAddsNothingToAStackOrToTheExtent()
    {
        Duel duel;
        const TableView before = duel.seen();
        duel.add("Militia", 150, Skirmish::blue, poseAt(10, 12), {{"hidden", "yes"}});
        duel.add("Wolves", 15, Skirmish::red, poseAt(45, 33), {{"hidden", "yes"}});
        QVERIFY(duel.seen().counters() == before.counters());
        QCOMPARE(duel.seen().action(), before.action());
    }

    void aSecretCastersTemplatesStaySecretWhenItIsGone()
    {
        Duel duel;
        const UnitId priest = duel.add("Clerics", 1, Skirmish::red, poseAt(30, 5), {{"hidden", "yes"}});
        VERIFY_OK(duel.resolve("cast", {priest}, {{"spell", "Prayer"}}));
        QCOMPARE(duel.told(), "");
        VERIFY_OK(duel.resolve("cast", {duel.trolls}, {{"spell", "Fireball"}, {"delay", "2"}}));
        QCOMPARE(duel.told(), "");
        VERIFY_OK(duel.apply(removeUnits({priest, duel.trolls})));
        QCOMPARE(duel.battle().areas().size(), 2U);
        QVERIFY(duel.seen().areas().empty());
    }

    void aSecretDoorLooksLikeItsWallUntilItOpens()
    {
        Duel duel;
        duel.draw(Terrain::Wall, {{0, 20}, {14, 21}, {30, 17}});
        const Curve whole = duel.seen().terrain().at(0).curve;
        Feature door;
        for (const Curve &place : {Curve{{9, 20.6}, {10, 20.7}}, Curve{{22, 19}, {21, 19.2}}}) {
            door = *duel.battle().feature(duel.draw(Terrain::Gate, place));
            door.secret = true;
            VERIFY_OK(duel.apply(putFeature(door)));
            QCOMPARE(duel.seen().terrain().size(), 1U);
            QVERIFY(duel.seen().terrain().front().kind == Terrain::Wall
                    && duel.seen().terrain().front().curve == whole);
        }
        VERIFY_OK(duel.apply(swingGate(door.id)));
        QCOMPARE(std::ranges::count(duel.seen().terrain(), Terrain::Gate, &Landform::kind), 1);
    }

    void theProjectionFollowsEveryChangeAndNeverNamesWhatIsHidden()
    {
        QRandomGenerator random(9);
        Skirmish fight;
        Projection projection(fight.battle(), fight.rules());
        for (int i = 0; i < 400; ++i) {
            const std::size_t done = fight.history().done();
            const Battle before = fight.battle();
            const Result<Change> change =
                i % 7 == 6 ? fight.history().undo() : fight.history().apply(randomAction(fight, random));
            if (change)
                projection.update(fight.battle(), fight.rules(), *change);
            const TableView fresh = viewFor(Audience::Players, fight.history());
            QVERIFY(projection.table().counters() == fresh.counters());
            QVERIFY(projection.table().areas() == fresh.areas());
            QVERIFY(projection.table().ground() == fresh.ground());
            QVERIFY(projection.table().mist() == fresh.mist());
            if (fight.history().done() <= done)
                continue;

            QStringList known = {"Unknown", "…"};
            for (const Battle *battle : {&before, &fight.battle()}) {
                for (const auto &[id, unit] : battle->units())
                    known << (unit->hidden ? "Unknown" : nameTheyMayKnow(*battle, *unit));
            }
            for (const Tiding &tiding : fight.history().steps().back().tidings) {
                for (const char *fact : {"unit", "target"}) {
                    for (const QString &name :
                         tiding.phrase.facts[fact].toString().split(", ", Qt::SkipEmptyParts))
                        QVERIFY2(known.contains(name), qPrintable(fight.told()));
                }
            }
        }
    }

    void aTemplateInFogShowsOnlyItsClearPartAndNoDuration()
    {
        Duel duel;
        VERIFY_OK(duel.apply(paintFog({{20, 0}, {48, 0}, {48, 36}, {20, 36}}, {}, Fogging::Cover)));
        for (const char *path : {"16,5 30,5", "30,9 16,9"}) {
            VERIFY_OK(duel.resolve("cast", {duel.trolls}, {{"spell", "Wall of fire"}, {"path", path}}));
            const AreaView wall = duel.seen().areas().back();
            QCOMPARE(wall.label, "Wall of fire");
            QVERIFY(wall.box.left() < 16.1 && wall.box.right() < 20);
        }
        QVERIFY(duel.seen().action().right() < 20);
    }

    void aLaidTemplateIsShownOrHiddenWithoutStrikingAgain()
    {
        Duel duel;
        VERIFY_OK(
            duel.resolve("cast", {}, {{"spell", "Wall of fire"}, {"path", "9,11 11,11"}, {"secret", "yes"}}));
        const HitPoints burnt = duel[duel.trolls].damage;
        QVERIFY(duel.seen().areas().empty());
        VERIFY_OK(duel.resolve(
            "cast", {}, {{"area", referenceTo(duel.battle().areas().begin()->first)}, {"secret", "no"}}));
        QCOMPARE(duel.seen().areas().size(), 1U);
        QCOMPARE(duel[duel.trolls].damage, burnt);
    }

    void aSeenCounterDoesNotSquareUpToAHiddenOne()
    {
        Duel duel;
        duel.add("Wolves", 15, Skirmish::red, poseAt(20, 12, 30), {{"hidden", "yes"}});
        VERIFY_OK(duel.move({duel.berserkers}, 19, 12.3));
        QVERIFY(duel[duel.berserkers].pose == poseAt(19, 12.3));
    }
};

SANDTABLE_TEST(DisclosureTest)
#include "tst_disclosure.moc"
