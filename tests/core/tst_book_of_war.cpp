#include "core/history/aftermath_deeds.h"
#include "core/history/enlistment.h"
#include "core/history/movement.h"
#include "core/history/unit_actions.h"
#include "core/rules/book_of_war/conversion.h"
#include "core/rules/book_of_war/strength.h"
#include "core/storage/importing.h"
#include "tests/support/skirmish.h"
#include "tests/support/test_main.h"

using namespace sandtable;
using namespace sandtable::test;

namespace {

war::Figure figure(const QString &name)
{
    return war::figureOf(*library().creature(name));
}

struct Meadow : Skirmish
{
    Meadow()
        : Skirmish(setupFor("book-of-war"))
    {}

    /// Ten figures of the first, front to front with the second.
    std::pair<UnitId, UnitId> clash(const QString &first, const QString &second, int heads = 100)
    {
        const UnitId foe = add(second, heads, red, poseAt(20, 18, 180));
        const double depth = figure(first).base().units() * 2;
        return {add(first, 100, blue, squaredUp((*this)[foe].body(), Edge::Front, 0, depth)), foe};
    }
};

} // namespace

class BookOfWarTest : public QObject
{
    Q_OBJECT

private slots:
    void theConversionTableHasAll64PublishedCells()
    {
        const std::map<int, QStringList> published = {{6, {"33222222", "44433333", "55555444", "66666666"}},
                                                      {8, {"43222222", "44433333", "55555544", "66666666"}}};
        double nearestToAHalf = 1;
        for (const auto &[die, rows] : published) {
            const war::Conversion conversion{.die = die};
            QStringList worked;
            for (const int armourClass : war::Conversion::armourClasses) {
                QString &row = worked.emplace_back();
                for (int hitDice = 1; hitDice <= 8; ++hitDice) {
                    row += QString::number(conversion.target(armourClass, hitDice));
                    nearestToAHalf = std::min(nearestToAHalf,
                                              std::abs(conversion.exactTarget(armourClass, hitDice) - 4.499));
                }
            }
            QCOMPARE(worked, rows);
        }
        QVERIFY(nearestToAHalf < 0.001);
        QCOMPARE(war::hitsToKill(1, 2), 1.25);
        QCOMPARE((war::Conversion{.rounds = 6, .men = 20}.target(4, 6)), 4);
    }

    void armourFollowsFromArmourClass()
    {
        QString armours;
        for (int armourClass = 10; armourClass >= -2; --armourClass)
            armours += QString::number(war::armourFor(armourClass));
        QCOMPARE(armours, "3344455666677");
    }

    void aCreatureConverts()
    {
        const war::Figure troll = figure("Trolls");
        QCOMPARE(std::tuple(troll.armour, troll.health, troll.dice, troll.damage, troll.base()),
                 std::tuple(5, 6, 3, 2, inches(1.5)));
        QCOMPARE(figure("Kobolds").health, 1);
        QCOMPARE(figure("Lord").health, 1);
        QCOMPARE(figure("Light foot").base(), inches(0.75));
        QCOMPARE(figure("Orcs").base(), inches(1));
        Meadow field;
        for (const auto &[heads, figures] : {std::pair(1, 1), {14, 1}, {15, 2}, {104, 10}})
            QCOMPARE(field[field.add("Orcs", heads, Skirmish::blue,
                                     poseAt(3 + (figures * 2) + (heads % 2 * 20), (heads / 4.0) + 2))]
                         .block.figures,
                     figures);
        const UnitId giant = field.add("Lord", 1, Skirmish::blue, poseAt(40, 30));
        VERIFY_OK(field.apply(editUnit(giant, {{"hd", "15"}}, **findRulebook("d20"), library())));
        QCOMPARE(war::figureOf(field[giant].creature).health, 2);
    }

    void theListedTroopsHaveTheirFiguresAndCosts()
    {
        for (const auto &[name, cost] : {std::pair("Light foot", 4),
                                         {"Medium foot", 5},
                                         {"Heavy foot", 8},
                                         {"Pikemen", 5},
                                         {"Archers", 8},
                                         {"Light horse", 10},
                                         {"Medium horse", 12},
                                         {"Heavy horse", 20}})
            QCOMPARE(war::costOf(*library().creature(name)).points, cost);
        for (const auto &[name, move] :
             {std::pair("Light horse", 24), {"Medium horse", 18}, {"Heavy horse", 12}}) {
            const war::Figure horse = figure(name);
            QCOMPARE(std::tuple(horse.health, horse.dice, horse.damage, horse.move, horse.base()),
                     std::tuple(2, 2, 1, inches(move), inches(1)));
        }
        for (const auto &[weapon, range, rate] : {std::tuple("Short bow", 15, 2),
                                                  {"Longbow", 21, 2},
                                                  {"Light crossbow", 18, 1},
                                                  {"Heavy crossbow", 24, 1},
                                                  {"Sling", 18, 2}}) {
            const war::Figure shooter =
                war::figureOf({.name = "Any", .missile = *named(library().weapons, weapon)});
            QCOMPARE(std::pair(shooter.range, shooter.shots), std::pair(inches(range), rate));
        }
        QCOMPARE(figure("Pikemen").dice, 2);
    }

    void aBlockShrinksFromTheRearAsFiguresFall()
    {
        Meadow field;
        const auto [foot, orcs] = field.clash("Medium foot", "Light foot");
        QCOMPARE(field[orcs].block.size(), QSizeF(3.75, 1.5));
        QCOMPARE(valueOf(*field.prepare("melee", {foot, orcs}), "Needs"), "4");
        VERIFY_OK(field.resolve("melee", {foot, orcs}, {}, {5}));
        QCOMPARE(field[orcs].block.size(), QSizeF(3.75, 0.75));
        QCOMPARE(gapBetween(outlineOf(field[foot].body()), outlineOf(field[orcs].body())), Length());
        QCOMPARE(field[foot].damage, HitPoints());
        VERIFY_CONTAINS(field.prepare("melee", {foot, orcs})->warnings.join(u' '), "already fought");
    }

    void damagePoolsAndNeverPassesAFiguresHealth()
    {
        Meadow field;
        const auto [foot, ogres] = field.clash("Medium foot", "Ogres", 40);
        VERIFY_OK(field.resolve("melee", {foot, ogres}, {}, {3}));
        QCOMPARE(field[ogres].block.figures, 4);
        VERIFY_OK(field.resolve("melee", {foot, ogres}, {}, {2}));
        QCOMPARE(field[ogres].block.figures, 3);
        // An ogre does 2 points and adds a third of its 4 hit dice, but a man has only 1 to lose.
        QCOMPARE(valueOf(*field.prepare("melee", {ogres, foot}), "Needs"), "4");
        VERIFY_OK(field.resolve("melee", {ogres, foot}, {}, {2}));
        QCOMPARE(field[foot].block.figures, 8);
    }

    void moraleMustReachNine()
    {
        Meadow field;
        const auto [foot, orcs] = field.clash("Medium foot", "Hobgoblins");
        VERIFY_OK(field.resolve("melee", {foot, orcs}, {}, {3}));
        // 9, less 1 for health and 2 for 7 left over 3 lost, and 1 more for being chaotic.
        QCOMPARE(valueOf(*field.prepare("morale", {}), "Needs"), "7");
        VERIFY_OK(field.resolve("morale", {}, {}, {7}));
        QVERIFY(field[orcs].isOnTable());
        VERIFY_OK(field.resolve("morale", {orcs}, {{"lost", "3"}}, {6}));
        QCOMPARE(field[orcs].departure, Departure::Fled);
        QCOMPARE(field.rules().victor(field.battle()), Skirmish::blue);
        const UnitId led =
            field.add("Dwarves", 100, Skirmish::blue, poseAt(10, 10), {{"add_hero", "Captain"}});
        QCOMPARE(valueOf(*field.prepare("morale", {led}, {{"lost", "10"}}), "Needs"), "5");
    }

    void shootingDependsOnMoveRangeAndGround()
    {
        Meadow field;
        const UnitId bows = field.add("Archers", 100, Skirmish::blue, poseAt(20, 30));
        const UnitId foe = field.add("Light foot", 100, Skirmish::red, poseAt(20, 14, 180));
        const auto shot = [&] { return *field.prepare("missiles", {bows, foe}); };
        QCOMPARE(valueOf(shot(), "Archers, 1 point a hit"), "20 d6");
        QCOMPARE(valueOf(shot(), "Needs"), "5");
        QVERIFY(shot().warnings.isEmpty());
        VERIFY_OK(field.move({bows}, 20, 24));
        QCOMPARE(valueOf(shot(), "Archers, 1 point a hit"), "10 d6");
        VERIFY_OK(field.move({bows}, 20, 23));
        QCOMPARE(valueOf(shot(), "Needs"), "4");
        VERIFY_CONTAINS(shot().warnings.join(u' '), "moved more than half");
        for (const Terrain kind : {Terrain::Gully, Terrain::Woods}) {
            field.draw(kind, {{15, 10}, {25, 10}, {25, 16}, {15, 16}});
            VERIFY_CONTAINS(shot().warnings.join(u' '), "sheltered (" + nameOf(kind));
        }
        VERIFY_OK(field.resolve("next-round", {}, {}, {4}));
        VERIFY_OK(field.move({bows}, 20, 15.5));
        VERIFY_OK(field.resolve("next-round", {}));
        VERIFY_CONTAINS(shot().warnings.join(u' '), "in contact");
    }

    void pikesStrikeFirstOnlyWhenFirstMetFromTheFront()
    {
        Meadow field;
        const auto [horse, pikes] = field.clash("Medium horse", "Pikemen");
        const Preparation first = *field.prepare("melee", {horse, pikes});
        QCOMPARE(valueOf(first, "Pikemen, 2 points a hit"), "10 d6");
        // Four hits fell four horse, who hold on a 6 and strike with four figures.
        VERIFY_OK(field.resolve("melee", {horse, pikes}, {}, {4, 6, 3}));
        QCOMPARE(std::pair(field[horse].block.figures, field[pikes].block.figures), std::pair(6, 7));
        QCOMPARE(field.prepare("melee", {horse, pikes})->sections.size(), 1);
        field.history().undo();
        VERIFY_OK(field.resolve("melee", {horse, pikes}, {}, {4, 5}));
        QCOMPARE(std::pair(field[horse].departure, field[pikes].damage),
                 std::pair(Departure::Fled, HitPoints()));
        field.history().undo();
        VERIFY_OK(field.apply(turnUnits({pikes}, degrees(180))));
        QCOMPARE(field.prepare("melee", {horse, pikes})->sections.size(), 1);
    }

    void pikesAndHorseHaveHalfDiceInRainOrOffOpenGround()
    {
        for (const bool rain : {true, false}) {
            Meadow field;
            const auto [horse, pikes] = field.clash("Medium horse", "Pikemen");
            if (rain)
                VERIFY_OK(field.resolve("weather", {}, {}, {6}));
            else
                field.draw(Terrain::Rough, {{10, 10}, {30, 10}, {30, 30}, {10, 30}});
            QCOMPARE(valueOf(*field.prepare("melee", {horse, pikes}), "Medium horse, 1 point a hit"), "4 d6");
            QCOMPARE(field.prepare("melee", {horse, pikes})->sections.size(), 1);
            QCOMPARE(valueOf(*field.prepare("melee", {pikes, horse}), "Pikemen, 1 point a hit"), "5 d6");
        }
    }

    void terrainDividesTheMove()
    {
        for (const auto &[kind, divisor] : {std::pair(Terrain::Woods, 2),
                                            {Terrain::Hill, 2},
                                            {Terrain::Rough, 2},
                                            {Terrain::Gully, 2},
                                            {Terrain::Marsh, 3},
                                            {Terrain::River, 4}}) {
            Meadow field;
            const UnitId foot = field.add("Light foot", 50, Skirmish::blue, poseAt(5, 5));
            const UnitId horse = field.add("Light horse", 50, Skirmish::blue, poseAt(5, 30));
            field.draw(kind,
                       kind == Terrain::River ? Curve{{10, 20}, {30, 20}}
                                              : Curve{{10, 10}, {30, 10}, {30, 30}, {10, 30}});
            const auto cost = [&](UnitId id) {
                return 1
                    + field.rules()
                          .toll(field.battle(), field[id], {positionAt({20, 20}), positionAt({21, 20})})
                          .extra.units();
            };
            VERIFY_NEAR(cost(foot), divisor, 0.001);
            VERIFY_NEAR(cost(horse), 2 * divisor, 0.001);
            VERIFY_OK(field.resolve("weather", {}, {{"weather", "rain"}}));
            VERIFY_NEAR(cost(foot), 2 * divisor, 0.001);
        }
    }

    void aD6DecidesTheWeather()
    {
        Meadow field;
        const auto [orcs, foot] = field.clash("Orc archers", "Light foot");
        QString needs;
        for (int face = 1; face <= 6; ++face) {
            VERIFY_OK(field.resolve("weather", {}, {}, {face}));
            for (const char *procedure : {"melee", "missiles", "morale"})
                needs += valueOf(
                    *field.prepare(procedure,
                                   procedure == QString("morale") ? UnitIds{orcs} : UnitIds{orcs, foot},
                                   procedure == QString("morale") ? Inputs{{"lost", "10"}} : Inputs()),
                    "Needs");
            needs += u' ';
        }
        QCOMPARE(needs, "559 559 559 448 448 458 ");
    }

    void aHeroAlwaysHitsAndIsNoTargetUntilHisUnitIsGone()
    {
        Meadow field;
        const auto [foot, foes] = field.clash("Medium foot", "Light foot");
        VERIFY_OK(field.edit(foot, {{"add_hero", "Lord"}, {"stands", "2"}}));
        VERIFY_OK(field.resolve("melee", {foot, foes}, {}, {0}));
        QCOMPARE(field[foes].block.figures, 9);
        VERIFY_OK(field.resolve("melee", {foes, foot}, {{"figures", "5"}}, {5}));
        VERIFY_CONTAINS(field.log(), "only its heroes are left");
        QCOMPARE(field[foot].block.figures, 1);
        QCOMPARE(field.rules().procedure("morale")->fit({field.battle(), library(), {&field[foot]}}), 0);
        QCOMPARE(valueOf(*field.prepare("melee", {foes, foot}), "Needs"), "6");
        VERIFY_OK(field.resolve("melee", {foes, foot}, {{"figures", "2"}}, {1}));
        QVERIFY(field[foot].destroyed());
    }

    void sidesTakeTurns()
    {
        Meadow field;
        const auto [foot, foes] = field.clash("Medium foot", "Light foot");
        VERIFY_OK(field.resolve("initiative", {}, {}, {2, 5}));
        VERIFY_OK(field.resolve("next-phase", {}));
        QCOMPARE(field.battle().progress().phase, "attack#2");
        QCOMPARE(idsOf(field.rules().waitingIn(field.battle())), UnitIds{foes});
        VERIFY_CONTAINS(field.prepare("melee", {foot, foes})->warnings.join(u' '), "turn of Red");
        VERIFY_OK(field.resolve("melee", {foes}, {}, {1}));
        VERIFY_OK(field.resolve("next-phase", {}));
        QCOMPARE(idsOf(field.rules().waitingIn(field.battle())), UnitIds{foot});
    }

    void blocksMeetFlushAndNeverOverlap()
    {
        Meadow field;
        const UnitId wide = field.add("Orcs", 300, Skirmish::red, poseAt(20, 10, 180), {{"files", "15"}});
        const UnitId horse = field.add("Light horse", 40, Skirmish::blue, poseAt(35, 10));
        const UnitId friends = field.add("Light foot", 100, Skirmish::blue, poseAt(20, 25));
        VERIFY_OK(field.move({horse}, 29, 10));
        QCOMPARE(field[horse].pose, poseAt(28, 10, 270));
        QCOMPARE(valueOf(*field.prepare("melee", {horse, wide}), "Light horse, 1 point a hit"), "4 d6");
        VERIFY_REFUSED(field.move({horse}, 21, 25), "cannot overlap");
        VERIFY_OK(field.apply(splitUnit(friends, 50)));
        QCOMPARE(field.rules().load(field.battle(), field[friends]).state, Load::State::Normal);
        VERIFY_REFUSED(field.edit(wide, {{"count", "20000"}}), "block of 2000 figures");
    }

    void lossesGoBackToTheCampaignAsAShareOfTheHeadCount()
    {
        Meadow field;
        const auto [foot, foes] = field.clash("Medium foot", "Light foot", 104);
        VERIFY_OK(field.apply(enlist({foes})));
        VERIFY_OK(field.resolve("melee", {foot, foes}, {}, {3}));
        VERIFY_OK(field.resolve("morale", {}, {}, {2}));
        VERIFY_OK(field.resolve("end", {}));
        VERIFY_OK(field.apply(acceptAftermath({})));
        const Standing standing = standingOf(field.campaign().ledger->troops.front());
        QCOMPARE(std::pair(standing.unit.count, standing.healthPercent), std::pair(73, 100));
    }

    void anArmyIsBoughtToABudget()
    {
        Meadow field;
        field.add("Heavy horse", 50, Skirmish::blue, poseAt(10, 10));
        field.add("Archers", 100, Skirmish::blue, poseAt(20, 10));
        QCOMPARE(field.rules().sidePrice(field.battle(), Skirmish::blue), "180 pts");
        VERIFY_OK(field.rule({{"budget", "150"}}));
        QCOMPARE(field.rules().sidePrice(field.battle(), Skirmish::blue), "180 pts, over 150");
    }

    void listsOfUnitsAndSolosImportUnderAnyRulebook()
    {
        for (const char *rules : {"d20", "book-of-war"}) {
            const Skirmish fight(setupFor(rules));
            const auto read = [&](const QByteArray &text) {
                const Sheet sheet = *parseSheet(
                    text, [](const QStringList &cells) { return isHeader(cells, SheetKind::Bestiary); });
                QStringList notices;
                return readRows(sheet, guessColumns(sheet, SheetKind::Bestiary, rules, notices),
                                SheetKind::Bestiary, fight.battle(), library());
            };
            const Reading units = read("Unit,Cost,Move,Armor,Health,Atks,Dam,Rate,Range,Width,Align,Special\n"
                                       "Camel Bows,14,21,4,2,3,1,2,18,5,L,\"Mounts, SplitMove, MoraleBonus "
                                       "(2)\"\nTrolls,70,10,6,7,1,3,0,0,6,C,Burrowing\n");
            QCOMPARE(units.faults.size(), 0);
            const war::Figure camel = war::figureOf(creaturesOf(units.entries).front());
            QCOMPARE(std::tuple(camel.armour, camel.health, camel.dice, camel.shots, camel.range, camel.move,
                                camel.baseQuarters),
                     std::tuple(4, 2, 3, 2, inches(18), inches(21), 5));
            QCOMPARE(std::tuple(camel.mounted, camel.moraleBonus, camel.alignment),
                     std::tuple(true, 2, war::Alignment::Lawful));
            const Creature troll = creaturesOf(units.entries).back();
            QCOMPARE(std::tuple(troll.hitDice.dice, troll.armourClass, troll.damageText(),
                                war::costOf(troll).points),
                     std::tuple(7, 2, QString("3d6"), 70));
            VERIFY_CONTAINS(units.notices.join(u' '), "for you to apply: Burrowing, SplitMove.");
            const Reading solos = read("Solo,Cost,Move,Armor,Health,Atk,Dam,Rate,Range,Width,Align,"
                                       "Special\n\"Seer, 9th\",90,12,7,2,0,0,0,0,1,N,Wand\n");
            const war::Figure seer = war::figureOf(creaturesOf(solos.entries).at(0));
            QCOMPARE(std::tuple(seer.lone, seer.armour, seer.health, seer.dice), std::tuple(true, 7, 2, 0));
        }
    }

    void aRostersHeadingSaysWhetherItCountsFiguresOrHeads()
    {
        const Meadow field;
        for (const auto &[heading, heads] : {std::pair("figures", 120), {"count", 12}}) {
            const Sheet sheet{{1, {"name", heading}}, {{2, {"Orcs", "12"}}}};
            const Reading reading =
                readRows(sheet, {"name", "count"}, SheetKind::Roster, field.battle(), library());
            QCOMPARE(reading.entries.at(0).recruit.unit.count, heads);
            QCOMPARE(reading.notices.size(), 1);
        }
    }
};

SANDTABLE_TEST(BookOfWarTest)
#include "tst_book_of_war.moc"
