#include "core/history/battle_actions.h"
#include "core/history/movement.h"
#include "core/history/terrain_actions.h"
#include "core/history/unit_actions.h"
#include "core/rules/aiming.h"
#include "core/rules/hearts_of_tin/blows.h"
#include "core/rules/hearts_of_tin/passage.h"
#include "core/rules/hearts_of_tin/procedures.h"
#include "tests/support/skirmish.h"
#include "tests/support/test_main.h"

using namespace sandtable;
using namespace sandtable::test;

namespace {

struct Valley : Skirmish
{
    Valley()
        : Skirmish(setupFor("hearts-of-tin"))
    {}

    Position at(int column, int row) const
    {
        return positionAt(battle().setup().cells().centreOf({column, row}));
    }

    /// Blue faces up the table, and red down it.
    UnitId put(const QString &kind, int figures, SideId side, int column, int row, const Inputs &edits = {})
    {
        return add(kind, std::max(1, figures * 38), side, {at(column, row), degrees(side == blue ? 0 : 180)},
                   edits);
    }

    Status order(UnitId id, const QString &order)
    {
        const Status given = resolve("orders", {id}, {{"order", order}});
        enter("move#1");
        return given;
    }

    /// What that hex says when it is lit.
    QString costTo(UnitId id, int column, int row, const Inputs &inputs = {}) const
    {
        const std::vector<Sketch::Patch> lit = prepare("move", {id}, inputs)->sketch.patches;
        const auto found = std::ranges::find(lit, at(column, row), &Sketch::Patch::place);
        return found == lit.end() ? QString() : found->label.join(u' ');
    }
};

} // namespace

class HeartsOfTinTest : public QObject
{
    Q_OBJECT

private slots:
    void eachScaleHasItsInchAndItsFullHex()
    {
        for (const auto &[hex, inch, men] :
             {std::tuple("50", 12.5, 100), {"100", 25.0, 300}, {"200", 50.0, 600}}) {
            Setup setup = setupFor("hearts-of-tin");
            Form form(Inputs{{"hex", hex}, {"turn", "20"}});
            (*findRulebook("hearts-of-tin"))->editScale(form, setup);
            QCOMPARE(setup.scale.ground.count(), inch);
            VERIFY_NEAR(setup.scale.figureRatio * 8, men, 4);
            QCOMPARE(setup.scale.round(), seconds(1200));
        }
        const Valley v;
        QCOMPARE(v.rules().scaleEffects(v.battle().setup()).at(2).value, "1200 yd");
    }

    void aUnitStandsInAHexAndFacesASide()
    {
        Valley v;
        const UnitId line = v.put("Line infantry", 10, Skirmish::blue, 5, 5);
        QCOMPARE(std::pair(v[line].block.files, v[line].block.ranks()), std::pair(4, 3));
        VERIFY_OK(v.edit(line, {{"facing", "50"}}));
        QCOMPARE(v[line].pose.facing, degrees(60));
        const UnitId six = v.put("Line infantry", 6, Skirmish::blue, 6, 5);
        const UnitId one = v.put("Line infantry", 1, Skirmish::blue, 7, 5);
        const QPointF there = v.at(5, 5).point() + QPointF(1, 0.7);
        VERIFY_OK(v.move({six}, there.x(), there.y()));
        QCOMPARE(v[six].pose.at, v.at(5, 5));
        VERIFY_REFUSED(v.move({one}, there.x(), there.y()), "17 figures, and a hex holds at most 16");
    }

    void theHigherRollChoosesAndATieKeepsTheOrder()
    {
        Valley v;
        VERIFY_OK(v.resolve("next-round", {}, {}, {2, 5}));
        QCOMPARE(v.rules().proceduresFor({v.battle(), library()}).front()->id, "first");
        VERIFY_OK(v.resolve("first", {}, {{"first", "Blue"}}));
        QStringList phases;
        for (const Phase &phase : v.rules().phases(v.battle()))
            phases << phase.key;
        QCOMPARE(phases.join(u' '),
                 "initiative orders#1 move#1 orders#2 move#2 shoot#2 shoot#1 morale melee aftershock pursuit "
                 "leaders");
        VERIFY_OK(v.rule({{"always_first", "yes"}}));
        VERIFY_OK(v.resolve("next-round", {}, {}, {2, 5}));
        QCOMPARE(v.battle().progress().phase, "orders#2");
        VERIFY_OK(v.resolve("next-round", {}, {}, {4, 4}));
        QCOMPARE(v.battle().progress().phase, "orders#2");
    }

    void movementDiceAndThePenaltiesKnownBeforehand()
    {
        Valley v;
        v.draw(Terrain::Road, {v.at(2, 0).point(), v.at(2, 12).point()});
        const auto diceOf = [&](UnitId id, const QString &order) {
            return v.order(id, order) ? valueOf(*v.prepare("roll", {id}), "Dice") : QString();
        };
        QCOMPARE(diceOf(v.put("Line infantry", 8, Skirmish::blue, 5, 10), "move"), "2d6");
        QCOMPARE(diceOf(v.put("Field guns", 4, Skirmish::blue, 6, 10), "limbered"), "2d6");
        QCOMPARE(diceOf(v.put("Hussars", 6, Skirmish::blue, 7, 10), "move"), "3d6");
        const UnitId column = v.put("Line infantry", 8, Skirmish::blue, 2, 10, {{"formation", "column"}});
        QCOMPARE(diceOf(column, "road"), "3d6");
        VERIFY_OK(v.resolve("roll", {column}, {}, {6}));
        QCOMPARE(v.costTo(column, 2, 4), "6");
        QCOMPARE(v.costTo(column, 3, 8), "");

        const UnitId pinned = v.put("Line infantry", 8, Skirmish::blue, 12, 6);
        v.put("Line infantry", 8, Skirmish::red, 12, 5);
        VERIFY_OK(v.order(pinned, "square"));
        VERIFY_OK(v.resolve("roll", {pinned}, {}, {10}));
        VERIFY_CONTAINS(v.log(),
                        "may move 4 hexes (2d6 10, Starting next to the enemy −3, Changing formation −3)");
        QCOMPARE(v.rules().face(v.battle().setup(), v[pinned]).marks, QStringList{"Square"});
    }

    void theRollLightsEachHexWithItsPenalties()
    {
        Valley v;
        const UnitId line = v.put("Line infantry", 8, Skirmish::blue, 6, 8);
        for (int column = 0; column < 21; ++column)
            v.put("Line infantry", 2, Skirmish::blue, column, 6);
        v.draw(Terrain::Wall, {{0, v.at(6, 5).point().y() - 2.5}, {74, v.at(6, 5).point().y() - 2.5}});
        VERIFY_OK(v.order(line, "move"));
        VERIFY_OK(v.resolve("roll", {line}, {}, {10}));
        QCOMPARE(v.costTo(line, 6, 7), "1");
        QCOMPARE(v.costTo(line, 6, 9), "4 −3 flank");
        QCOMPARE(v.costTo(line, 6, 5), "6 −3 friends");
        QCOMPARE(v.costTo(line, 6, 4), "10 −3 friends −3 crossing");
        QCOMPARE(v.costTo(line, 6, 3), "");
        QCOMPARE(v.costTo(line, 6, 7, {{"turn", "left"}}), "4 −3 flank");
        // A drag is judged by the same sums.
        const MoveCost cost = costOf({{line}, {v[line].pose.at, v.at(6, 4)}}, v.battle(), v.rules());
        VERIFY_NEAR(cost.left.value_or(inches(9)).units(), 0, 0.01);
        VERIFY_REFUSED(v.resolve("move", {line}, withAim({}, {v.at(6, 3)})), "cannot get there");
        VERIFY_OK(v.resolve("move", {line}, withAim({}, {v.at(6, 4)})));
        QCOMPARE(v[line].pose.at, v.at(6, 4));
        QVERIFY(!v.rules().isWaiting(v.battle(), v[line]));
    }

    void woodsHalveInfantryAndBarHorseAndGuns()
    {
        for (const auto &[kind, order, cost] : {std::tuple("Line infantry", "move", "4 −2 woods"),
                                                {"Hussars", "move", ""},
                                                {"Field guns", "limbered", ""}}) {
            Valley v;
            v.draw(Terrain::Woods, {{-20, -20}, {-20, 28}, {-19, 28}, {99, 28}, {100, 28}, {100, -20}});
            const UnitId unit = v.put(kind, 4, Skirmish::blue, 6, 7);
            VERIFY_OK(v.order(unit, order));
            VERIFY_OK(v.resolve("roll", {unit}, {}, {12}));
            QCOMPARE(v.costTo(unit, 6, 5), cost);
        }
    }

    void aUnitOutOfCommandRollsToObey()
    {
        Valley v;
        const UnitId line = v.put("Line infantry", 8, Skirmish::blue, 6, 5, {{"brigade", "A"}});
        const UnitId other = v.put("Line infantry", 8, Skirmish::blue, 7, 8, {{"brigade", "A"}});
        const UnitId brigadier = v.put("Brigadier", 0, Skirmish::blue, 6, 8, {{"brigade", "a"}});
        VERIFY_OK(v.order(line, "move"));
        QCOMPARE(v.prepare("roll", {line})->sections.front().chances.size(), 0);
        for (const Position place : {v.at(6, 9), v[other].pose.at}) {
            VERIFY_OK(v.move({brigadier}, place.x.units(), place.y.units()));
            QCOMPARE(chanceOf(v.prepare("roll", {line})->sections.front(), "stands"), 1.0 / 6);
        }
        QCOMPARE(v.rules().markings({v.battle(), library()}).ties.front().broken, true);
        for (const auto &[dice, hexes] : {std::pair(std::vector{1}, 0), {{2, 6}, 6}, {{3, 12}, 12}}) {
            VERIFY_OK(v.resolve("roll", {line}, {}, dice));
            QCOMPARE(tin::hexesRolled(v.battle(), v[line]), hexes);
            v.history().undo();
        }
        VERIFY_REFUSED(v.resolve("roll", {line}, {}, {2, 7}), "from 1 to 6");
    }

    void aBrigadierOutOfCommandRollsOnceForAllHisUnits()
    {
        Valley v;
        const UnitId first = v.put("Line infantry", 8, Skirmish::blue, 6, 2);
        const UnitId second = v.put("Line infantry", 8, Skirmish::blue, 7, 2);
        v.put("Brigadier", 0, Skirmish::blue, 6, 3);
        const UnitId general = v.put("General", 0, Skirmish::blue, 6, 9);
        VERIFY_OK(v.order(first, "move"));
        VERIFY_OK(v.order(second, "move"));
        QCOMPARE(v.prepare("roll", {first})->sections.front().chances.size(), 0);
        VERIFY_OK(v.move({general}, v.at(6, 10).x.units(), v.at(6, 10).y.units()));
        VERIFY_OK(v.resolve("roll", {first}, {}, {2, 5}));
        VERIFY_REFUSED(v.resolve("roll", {second}, {}, {7}), "from 1 to 6");
    }

    void aDieScoresOnFourAndTwiceOnSix()
    {
        QString hits;
        for (int roll = 2; roll <= 7; ++roll)
            hits += QString::number(tin::hitsFor(roll));
        QCOMPARE(hits, "001122");
        QString dice;
        for (int figures = 1; figures <= 10; ++figures)
            dice += QString::number(tin::diceFor(figures, 4));
        QCOMPARE(dice, "1111122223");
    }

    void shootingDiceRangesAndModifiers()
    {
        for (const auto &[kind, figures, dice, range] :
             {std::tuple("Line infantry", 16, 2, 2), {"Riflemen", 4, 1, 4}, {"Field guns", 5, 3, 8}}) {
            for (int away = 1; away <= range + 1; ++away) {
                Valley v;
                const UnitId shooter = v.put(kind, figures, Skirmish::blue, 6, 11);
                const Preparation shot =
                    *v.prepare("shoot", {shooter, v.put("Line infantry", 8, Skirmish::red, 6, 11 - away)});
                QCOMPARE(shot.sections.front().lines.front().value, QString("%1 d6").arg(dice));
                QCOMPARE(valueOf(shot, "Over half range"), 2 * away > range ? "−1" : "");
                QCOMPARE(shot.warnings.isEmpty(), away <= range);
            }
        }
        for (const char *target : {"Hussars", "Light infantry", "Line infantry"}) {
            Valley v;
            const UnitIds both = {v.put("Line infantry", 8, Skirmish::blue, 6, 6),
                                  v.put(target, 8, Skirmish::red, 6, 5)};
            VERIFY_OK(v.resolve("shoot", both, {{"cover", target == QString("Line infantry") ? "yes" : "no"}},
                                {4, 6}));
            QCOMPARE(v[both[1]].block.figures, 7);
        }
    }

    void aUnitShootsIntoTheArcAheadAndNotInAContinuingMelee()
    {
        Valley v;
        const UnitId line = v.put("Line infantry", 8, Skirmish::blue, 6, 6);
        const UnitId ahead = v.put("Line infantry", 8, Skirmish::red, 7, 5);
        QVERIFY(v.prepare("shoot", {line, ahead})->warnings.isEmpty());
        VERIFY_CONTAINS(
            v.prepare("shoot", {line, v.put("Line infantry", 8, Skirmish::red, 8, 6)})->warnings.join(u' '),
            "arc of fire");
        VERIFY_OK(v.resolve("melee", {line}, {}, {1, 1, 1, 1}));
        VERIFY_OK(v.resolve("next-round", {}));
        VERIFY_CONTAINS(v.prepare("shoot", {line, ahead})->warnings.join(u' '), "continuing melee");
    }

    void meleeDiceByArmAndRanks()
    {
        for (const auto &[kind, figures, half, dice] : {std::tuple("Line infantry", 16, "no", 4),
                                                        {"Line infantry", 16, "yes", 3},
                                                        {"Field guns", 8, "no", 2},
                                                        {"Hussars", 12, "no", 4},
                                                        {"Light infantry", 12, "no", 1}}) {
            Valley v;
            VERIFY_OK(v.rule({{"rear_ranks_half", half}}));
            const UnitId unit = v.put(kind, figures, Skirmish::blue, 6, 6);
            v.put("Line infantry", 8, Skirmish::red, 6, 5);
            QCOMPARE(v.prepare("melee", {unit})->sections.front().lines.front().value,
                     QString("%1 d6").arg(dice));
        }
    }

    void meleeModifiers()
    {
        Valley v;
        const UnitId horse = v.put("Cuirassiers", 4, Skirmish::blue, 6, 7);
        const UnitId militia = v.put("Volunteers", 8, Skirmish::red, 6, 5, {{"facing", "0"}});
        VERIFY_OK(v.move({horse}, v.at(6, 6).x.units(), v.at(6, 6).y.units()));
        const auto term = [&](const char *label) { return valueOf(*v.prepare("melee", {horse}), label); };
        QCOMPARE(term("Charging") + term("Elite") + term("Militia") + term("To its flank or rear"),
                 "+1+1−1−2");
        v.draw(Terrain::Hill, rectangleOutline(v.at(6, 5).point(), {4, 4}, {}));
        QCOMPARE(term("Uphill"), "−2");
        v.draw(Terrain::Woods, rectangleOutline(v.at(6, 5).point(), {4, 4}, {}));
        QCOMPARE(term("Against cover") + term("Uphill"), "−2");
        VERIFY_OK(v.edit(militia, {{"formation", "square"}}));
        QCOMPARE(term("Against a square") + term("Against cover") + term("To its flank or rear"), "−2");
        VERIFY_OK(v.edit(horse, {{"formation", "dismounted"}, {"firearm", "musket"}}));
        VERIFY_OK(v.resolve("shoot", {horse, militia}, {}, {1}));
        QCOMPARE(term("Charging"), "");
    }

    void bothSidesStrikeAtOnce()
    {
        Valley v;
        const UnitId blue = v.put("Line infantry", 2, Skirmish::blue, 6, 6);
        const UnitId red = v.put("Line infantry", 2, Skirmish::red, 6, 5);
        VERIFY_OK(v.resolve("melee", {blue}, {}, {6, 6}));
        QVERIFY(v[blue].destroyed() && v[red].destroyed());
    }

    void overHalfBreaksAndRunsAndIsPursued()
    {
        Valley v;
        const UnitId horse = v.put("Hussars", 4, Skirmish::blue, 6, 9);
        const UnitId line = v.put("Line infantry", 8, Skirmish::red, 6, 8);
        VERIFY_OK(v.resolve("melee", {horse}, {}, {6, 6, 1, 1}));
        v.enter("aftershock");
        QVERIFY(v.rules().waitingIn(v.battle()).empty());
        VERIFY_OK(v.resolve("losses", {line}));
        VERIFY_OK(v.resolve("morale", {}, {}, {4}));
        QCOMPARE(v[line].pose, (Pose{v.at(6, 4), {}}));
        QVERIFY(tin::isBroken(v[line]));
        QCOMPARE(v.rules().victor(v.battle()), Skirmish::blue);

        VERIFY_OK(v.resolve("next-phase", {}));
        QCOMPARE(v.battle().progress().phase, "pursuit");
        VERIFY_NEAR(chanceOf(v.prepare("pursue", {horse})->sections.front(), "catches"), 215.0 / 216, 1e-9);
        VERIFY_OK(v.resolve("pursue", {horse}, {}, {4}));
        QCOMPARE(v[horse].pose.at, v.at(6, 5));
        VERIFY_OK(v.resolve("melee", {horse}, {}, {3, 1}));
        VERIFY_OK(v.resolve("morale", {}, {}, {6}));
        QCOMPARE(std::pair(v[line].departure, v[line].block.figures), std::pair(Departure::Fled, 2));
        QVERIFY(v.rules().waitingIn(v.battle()).empty());
    }

    void aRallyBringsFiguresBackOrLosesThemForGood()
    {
        for (const auto &[kind, led, need] : {std::tuple("Line infantry", false, "5"),
                                              {"Grenadiers", true, "3"},
                                              {"Volunteers", false, "6"}}) {
            Valley v;
            const UnitId unit = v.put(kind, 8, Skirmish::blue, 6, 6);
            if (led)
                v.put("Brigadier", 0, Skirmish::blue, 6, 6);
            VERIFY_OK(v.resolve("losses", {unit}, {{"figures", "5"}}));
            VERIFY_OK(v.resolve("morale", {}, {}, led ? std::vector{1, 1} : std::vector{1}));
            QCOMPARE(valueOf(*v.prepare("rally", {unit}), "Needs"), need);
            v.enter("move#1");
            QVERIFY(v.rules().isWaiting(v.battle(), v[unit]));
            VERIFY_OK(v.resolve("rally", {unit}, {}, {0}));
            QCOMPARE(v[unit].departure, Departure::Fled);
            v.history().undo();
            VERIFY_OK(v.resolve("rally", {unit}, {}, {2}));
            QCOMPARE(std::pair(v[unit].block.figures, tin::isBroken(v[unit])), std::pair(5, false));
            QCOMPARE(tin::Troops(v.battle().scale(), v[unit]).casualties, 0);
            VERIFY_OK(v.resolve("end", {}));
            QCOMPARE(v.battle().progress().outcome.value_or(Outcome()).survivors.front().figures, 5 * 38);
        }
    }

    void aLeaderIsWoundedOnASixAndReplacedWhenTheNextTurnEnds()
    {
        Valley v;
        const UnitId line = v.put("Line infantry", 8, Skirmish::blue, 6, 6);
        const UnitId brigadier = v.put("Brigadier", 0, Skirmish::blue, 6, 9);
        v.put("General", 0, Skirmish::blue, 6, 10);
        VERIFY_OK(v.resolve("losses", {line}));
        VERIFY_OK(v.resolve("morale", {}, {}, {6}));
        VERIFY_OK(v.resolve("next-round", {}));
        VERIFY_CONTAINS(v.rules().summary(v.battle(), v[line]).join(u' '), "Brigadier is wounded");
        v.enter("leaders");
        QCOMPARE(idsOf(v.rules().waitingIn(v.battle())), UnitIds{brigadier});
        VERIFY_OK(v.resolve("next-round", {}));
        QVERIFY(!tin::isWounded(v[brigadier]));
    }

    void withoutAGridAHexIsADistance()
    {
        Valley v;
        VERIFY_OK(v.rule({{"hexes", "no"}, {"hex_inches", "2"}}));
        QCOMPARE(v.battle().scale().ground.count(), 50);
        const UnitId line = v.add("Line infantry", 304, Skirmish::blue, poseAt(20.3, 30, 10));
        const UnitId foe = v.add("Line infantry", 304, Skirmish::red, poseAt(20.3, 20, 180));
        VERIFY_OK(v.order(line, "move"));
        VERIFY_OK(v.resolve("roll", {line}, {}, {3}));
        VERIFY_REFUSED(v.resolve("move", {line}, {{"x", "20.3"}, {"y", "23.5"}}), "cannot get there");
        VERIFY_OK(v.resolve("move", {line}, {{"x", "20.3"}, {"y", "24"}}));
        QCOMPARE(v[line].pose, poseAt(20.3, 24, 10));
        QVERIFY(v.prepare("shoot", {line, foe})->warnings.isEmpty());
    }

    void everyLitHexIsOneThatAUnitCanStandIn()
    {
        Skirmish fight(setupFor("hearts-of-tin"));
        const Setup setup = fight.battle().setup();
        const UnitId horse =
            fight.add("Hussars", 76, Skirmish::blue, poseAt(20, setup.depth.units() - 4, 180));
        const std::vector<tin::Destination> places =
            tin::Mover(fight.battle(), fight[horse], fight[horse].pose.facing, false).destinations(9);
        QVERIFY(places.size() > 20);
        for (const tin::Destination &place : places)
            QCOMPARE(positionAt(setup.cells().centreWithin(place.at.point(), setup.table())), place.at);
    }
};

SANDTABLE_TEST(HeartsOfTinTest)
#include "tst_hearts_of_tin.moc"
