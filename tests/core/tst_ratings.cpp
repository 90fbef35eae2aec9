#include "core/analysis/rating/monstermark.h"
#include "core/analysis/rating/stat_block.h"
#include "core/analysis/rating/worth.h"
#include "core/storage/importing.h"
#include "tests/support/pdf.h"
#include "tests/support/program.h"
#include "tests/support/skirmish.h"
#include "tests/support/test_main.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

#include <boost/math/statistics/univariate_statistics.hpp>

using namespace sandtable;
using namespace sandtable::test;

namespace {

using namespace sandtable::rating;

const Settings quick{.fights = 100};

/// From one row of a bestiary file.
Creature creatureOf(const QString &row, const QString &header = "Monster,AC,HD,Atk,Dam,Special,EHD")
{
    const Sheet sheet = *parseSheet((header + "\nBeast," + row).toUtf8(), [](const QStringList &cells) {
        return isHeader(cells, SheetKind::Bestiary);
    });
    QStringList notices;
    return creaturesOf(readRows(sheet, guessColumns(sheet, SheetKind::Bestiary, "d20", notices),
                                SheetKind::Bestiary, Skirmish().battle(), library())
                           .entries)
        .at(0);
}

Rating ratingOf(const QString &row, const Settings &settings = quick)
{
    return rate(monsterOf(creatureOf(row)), settings);
}

} // namespace

class RatingsTest : public QObject
{
    Q_OBJECT

private slots:
    void theWorkedExamplesComeOut_data()
    {
        QTest::addColumn<QString>("row");
        QTest::addColumn<double>("published");
        QTest::newRow("orc") << "6,1,1,1d6," << 1.14;
        QTest::newRow("ogre") << "5,4+1,1,1d6+2," << 3.83;
        QTest::newRow("troll") << "4,6+3,2,1d6,Regeneration (3)" << 9.0;
        QTest::newRow("medusa") << "8,4,2,1d6,\"PetrifyingGaze, Poison\"" << 13.5;
        QTest::newRow("basilisk") << "4,6+1,1,1d6,\"PetrifyingGaze, Petrification\"" << 25.5;
        QTest::newRow("treant") << "2,8,2,2d6,SummonTrees" << 33.0;
        QTest::newRow("red dragon") << "2,10,2,2d6,\"Fear, FireBreath\"" << 32.0;
    }

    void theWorkedExamplesComeOut()
    {
        QFETCH(const QString, row);
        QFETCH(const double, published);
        const Rating rating = ratingOf(row, {});
        VERIFY_NEAR(rating.ehd.value_or(0), published, std::max(0.15, published / 10));
        QCOMPARE(rating.atLeast, row.contains("Breath"));
        QCOMPARE(rating.experience(), qRound(100 * rating.ehd.value_or(0)));
    }

    void anOgresFairFightsFallFromTwoFightersToAThirdOfOne()
    {
        const Rating ogre = ratingOf("5,4+1,1,1d6+2,", {});
        for (const auto &[level, fighters] :
             {std::pair(1U, 2.0), {2U, 2.0}, {4U, 1.0}, {7U, 0.5}, {8U, 0.5}, {12U, 1.0 / 3}})
            QCOMPARE(ogre.fighters.at(level - 1), fighters);
    }

    void everyKeywordMakesAMonsterMoreDangerous()
    {
        const std::map<QString, QString> helpers = {{"BrainConsumption", "Grabbing"},
                                                    {"Absorption", "Grabbing"}};
        const std::map<QString, QString> figures = {
            {"Regeneration", " (6)"}, {"HitBonus", " (4)"}, {"Whirlwind", " (3)"}, {"BloodDrain", " (20)"}};
        // These only take away a fighter's armour or strength, change the hit points, or leave no rating.
        const QStringList others = {"Corrosion", "StrengthDrain", "Grabbing",      "Dragon",
                                    "NPC",       "Spells",        "WeaponImmunity"};
        for (const QString &keyword : activeKeywords()) {
            const QString with = helpers.contains(keyword) ? helpers.at(keyword) : QString();
            const auto rated = [&](const QString &abilities) {
                return ratingOf("5,5,2,1d6,\"" + abilities + u'"', {.fights = 300});
            };
            const Rating plain = rated(with);
            const Rating armed =
                rated(with + ", " + keyword + (figures.contains(keyword) ? figures.at(keyword) : QString()));
            QVERIFY2(others.contains(keyword) ? armed != plain : armed.ehd > plain.ehd,
                     qPrintable(keyword + u' ' + armed.text() + u' ' + plain.text()));
        }
    }

    void betterFightersLowerARating()
    {
        const auto troll = [](Armour armour, int magic) {
            return ratingOf("4,6+3,2,1d6,", {armour, magic, 300}).ehd;
        };
        QVERIFY(troll(Armour::Leather, 15) > troll(Armour::Chain, 15)
                && troll(Armour::Chain, 15) > troll(Armour::Plate, 15));
        QVERIFY(troll(Armour::Chain, 60) < troll(Armour::Chain, 0));
    }

    void whatCannotBeRatedSaysWhy()
    {
        QCOMPARE(ratingOf("5,4,1,1d6,Spells").reason, "it casts spells");
        QCOMPARE(ratingOf("5,4,1,1d6,MagicToHit (2)").reason, "first-level fighters can never hurt it");
        QCOMPARE(ratingOf("5,4,0,0,").reason, "it can never hurt a fighter");
        QVERIFY(!ratingOf("5,4,0,0,").ehd && ratingOf("5,4,1,0,Poison").ehd);
    }

    void anUnknownKeywordIsNamedAndAnIdleOneChangesNothing()
    {
        QCOMPARE(unknownKeywords(creatureOf("5,4,1,1d6,\"Flight, Tickling (2), poison\"")), {"Tickling"});
        QCOMPARE(ratingOf("5,4,1,1d6,\"Flight, Tickling\""), ratingOf("5,4,1,1d6,"));
    }

    void theNewerFilesSpellingsAndSignsMeanTheSame()
    {
        const QString newer = "Monster,AC,HD,Atk,Dam,Special,EHD,HDD";
        QCOMPARE(rate(monsterOf(creatureOf("5,4,1,1d6,\"Poison (4), ManyHeads\",1,4", newer)), quick),
                 ratingOf("5,4,1,1d6,\"Poison (-4), Multiheads\""));
    }

    void oneSeedGivesOneAnswerOnAnyNumberOfThreads()
    {
        const std::vector<Creature> creatures(library().creatures.end() - 30, library().creatures.end());
        const std::vector<Rating> alone = rateAll(creatures, quick, neverStops, 1);
        QVERIFY(alone == rateAll(creatures, quick, neverStops, 2)
                && alone == rateAll(creatures, quick, neverStops, 7));
        QCOMPARE(rateAll({creatures.back()}, quick).at(0), alone.back());
        QVERIFY(alone != rateAll(creatures, {.fights = quick.fights, .seed = 2}));
        QVERIFY(rateAll(library().creatures, {.fights = 100'000}, [](int) { return false; }).empty());
    }

    void theSamplingErrorIsTheSpreadFromSeedToSeed()
    {
        constexpr int seeds = 12;
        double variance = 0;
        double reported = 0;
        for (const char *name : {"Ogre (0e)", "Troll (0e)", "Wight (0e)", "Ghoul (0e)", "Owlbear", "Gargoyle",
                                 "Cockatrice", "Werewolf"}) {
            std::vector<double> values;
            for (int seed = 0; seed < seeds; ++seed) {
                const Rating rating =
                    rate(monsterOf(*library().creature(name)), {.fights = 100, .seed = seed});
                values.push_back(rating.ehd.value_or(0));
                reported += rating.error * rating.error / seeds;
            }
            variance += boost::math::statistics::sample_variance(values);
        }
        VERIFY_NEAR(std::sqrt(variance / reported), 0.9, 0.3);
    }

    void theMonstermarksAreTurnbulls()
    {
        struct Row
        {
            const char *record;
            double damage;
            int need;
            double mark;
        };
        for (const Row &row : {Row{"6,1,1,1d6,", 4.5, 17, 2.25},
                               {"5,4+1,1,1d6+2,", 5.5, 12, 29.86},
                               {"4,6+3,2,1d6,Regeneration (3)", 9.5, 11, 158.33},
                               {"4,6+1,1,1d6,Petrification", 5.5, 12, 128.33},
                               {"2,8,2,2d6,", 21, 11, 420}}) {
            Creature creature = creatureOf(row.record);
            creature.traits.set("mark_damage", QString::number(row.damage));
            QCOMPARE(rollNeeded(creature.hitDice), row.need);
            VERIFY_NEAR(monstermarkOf(creature).value_or(0), row.mark, 0.005);
        }
        VERIFY_NEAR(monstermarkOf(creatureOf("4,6+3,2,1d6,Regeneration (3)")).value_or(0), 117, 0.5);
        QVERIFY(!monstermarkOf(creatureOf("-2,9,1,1d6,")));
        VERIFY_NEAR(rSquared({{1, 2}, {2, 1}, {3, 4}, {4, 3}}), 0.36, 1e-9);
    }

    void theOriginalEditionListIsWholeAndSound()
    {
        int listed = 0;
        for (const Creature &creature : library().creatures) {
            QCOMPARE(creature.name + problemsWith(creature).join(u' '), creature.name);
            listed += creature.group == u"Original edition" && creature.hitDice.sides == 6 ? 1 : 0;
        }
        QVERIFY(listed >= 100);
    }

    void aRecordThatMakesNoSenseIsCalledOut()
    {
        Creature harmless = creatureOf("5,4,1,1d6,Poison");
        harmless.routine.clear();
        VERIFY_CONTAINS(problemsWith(harmless).join(u' '), "needs a hit, but it has no attack");
        VERIFY_CONTAINS(problemsWith(creatureOf("5,4,1,1d6,Swallowing")).join(u' '), "needs two attacks");
        VERIFY_CONTAINS(problemsWith(creatureOf("5,1,1,1d6,Regeneration (5)")).join(u' '), "regenerates all");
    }

    void aStatBlockIsOneLine()
    {
        QCOMPARE(statBlockOf(*library().creature("Troll (0e)"), {.ehd = 9.1}),
                 "Troll (0e) (AC 4, MV 12, HD 6+3, Atk 2, Dam 1d6, Regeneration (3); EHD 9)");
    }

    void armiesAreWorthWhatIsLeftOfThemAndEarnWhatTheyOvercome()
    {
        Skirmish fight;
        const UnitId ogres = fight.add("Ogres", 10, Skirmish::blue, poseAt(10, 10));
        const UnitId orcs = fight.add("Orcs", 100, Skirmish::red, poseAt(20, 10));
        const Rating ogre{.ehd = 4};
        const Rating orc{.ehd = 1.2};
        const RatingOf known = [&](const Creature &creature) {
            return creature.name == u"Ogres" ? &ogre : &orc;
        };
        VERIFY_OK(fight.apply([&](Edit &edit) {
            edit.update(orcs, [](Unit &unit) { unit.damage = unit.total() / 2; });
            return Status();
        }));
        VERIFY_NEAR(worthBySide(fight.battle(), known).at(Skirmish::blue).ehd, 40, 1e-6);
        VERIFY_NEAR(worthBySide(fight.battle(), known).at(Skirmish::red).ehd, 60, 1e-6);
        QVERIFY(
            worthBySide(fight.battle(), [](const Creature &) { return nullptr; }).at(Skirmish::red).guessed);
        const Outcome outcome{Skirmish::blue,
                              {{.unit = ogres, .figures = 10}, {.unit = orcs, .figures = 70}}};
        VERIFY_NEAR(spoilsBySide(fight.battle(), outcome, known).at(Skirmish::blue).ehd, 36, 1e-6);
    }

    void woundsCarriedInLowerAnArmysWorth()
    {
        Skirmish fight;
        const UnitId orcs = fight.add("Orcs", 100, Skirmish::red, poseAt(5, 5));
        const auto worth = [&] {
            const std::vector<Creature> kinds = kindsIn(fight.battle());
            const Rating rating = rate(monsterOf(kinds.front()), {});
            return worthBySide(fight.battle(),
                               [&](const Creature &creature) {
                                   return fingerprintOf(creature) == fingerprintOf(kinds.front()) ? &rating
                                                                                                  : nullptr;
                               })
                .at(Skirmish::red)
                .ehd;
        };
        const double whole = worth();
        VERIFY_OK(fight.apply([&](Edit &edit) {
            edit.update(orcs, [](Unit &unit) { unit.creature.hitPoints = unit.hitPointsEach().scaled(0.9); });
            return Status();
        }));
        VERIFY_NEAR(worth(), 0.9 * whole, 0.1);
    }

    void theCommandLineRatesByName()
    {
        const Result<QString> output = runProgram("rate Basilisk --json --fights 200");
        VERIFY_OK(output);
        const QJsonValue basilisk = QJsonDocument::fromJson(output->toUtf8())["monsters"][0];
        VERIFY_NEAR(basilisk["ehd"].toDouble(), 25.5, 2.5);
        QVERIFY(basilisk["error"].toDouble() > 0);
        QCOMPARE(*runProgram("rate Basilisk --json --fights 200 --threads 1"), *output);
        VERIFY_REFUSED(runProgram("rate Jabberwock"), "no creature called “Jabberwock”");
        VERIFY_REFUSED(runProgram("rate --fights 3"), "--fights");
    }

    void abilitiesThatDoTheSameThingBothCount()
    {
        const auto rated = [](const QString &abilities) {
            return ratingOf("5,6,1,1d6,\"" + abilities + u'"', {.fights = 300});
        };
        QCOMPARE(rated("HitBonus (4), Berserking"), rated("HitBonus (6)"));
        for (const auto &[both, one] : {std::pair("Paralysis, Petrification", "Paralysis"),
                                        {"RockHurling, AcidSpitting", "RockHurling"},
                                        {"NPC, Poison", "NPC"},
                                        {"Constriction, BloodDrain (20)", "Constriction"}})
            QVERIFY2(rated(both).ehd > rated(one).ehd, both);
        VERIFY_CONTAINS(problemsWith(creatureOf("5,6,1,1d6,\"AcidBreath (1), FireBreath\"")).join(u' '),
                        "only the first");
        QCOMPARE(std::tuple(rollNeeded({4, -1}), rollNeeded({9, -1}), rollNeeded({11, -1}), rollNeeded({11})),
                 std::tuple(13, 11, 9, 7));
    }

    void statBlocksPrintWithTheirRatings()
    {
        const QTemporaryDir folder;
        VERIFY_OK(runProgram(
            QString("print bestiary %1 %2 --group Giants").arg(examplePath, folder.filePath("blocks.pdf"))));
        const QString text = Pdf(folder.filePath("blocks.pdf")).text();
        VERIFY_CONTAINS(text, "Ogres (AC 5");
        QVERIFY(text.contains("EHD") && !text.contains("Orcs"));
    }

    void statedHitPointsCountAsTheSameLuckOnTheMeasuresOwnDice()
    {
        const QString header = "Monster,AC,HD,Dam,hp,Special";
        const auto fought = [&](const QString &row) { return monsterOf(creatureOf(row, header)).hitPoints; };
        QCOMPARE(fought("5,4+1,1d10,19"), 15);
        QCOMPARE(fought("5,5,1d6,40,Multiheads"), 30);
        QCOMPARE(fought("5,5,1d6,5"), 5);
        QCOMPARE(fought("5,1/2,1d6,4"), 3);
        QCOMPARE(fought("5,4+1 d6,1d10,15"), 15);
        QCOMPARE(fought("5,4,1d8,18,NPC"), 18);
        QCOMPARE(monstermarkOf(creatureOf("5,4+1 d6,1d10,15", header)),
                 monstermarkOf(creatureOf("5,4+1,1d10", header)));
        QVERIFY(fingerprintOf(creatureOf("5,4 d6,1d10,15", header))
                != fingerprintOf(creatureOf("5,4,1d10,15", header)));
    }
};

SANDTABLE_TEST(RatingsTest)
#include "tst_ratings.moc"
