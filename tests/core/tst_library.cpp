#include "core/history/unit_actions.h"
#include "tests/support/skirmish.h"

#include <set>

using namespace sandtable;
using namespace sandtable::test;

class LibraryTest : public QObject
{
    Q_OBJECT

private slots:
    void everyCreatureCanBePlacedAndFight()
    {
        QVERIFY(library().creatures.size() >= 60);
        for (const Creature &creature : library().creatures) {
            Skirmish fight;
            QVERIFY2(library().emblems.contains(creature.emblem), qPrintable(creature.name));
            for (const Power &power : creature.powers)
                QVERIFY2(named(library().spells, power.spell), qPrintable(power.spell));
            const UnitId orcs = fight.add("Orcs", 100, Skirmish::red, poseAt(10, 10));
            const UnitId unit = fight.add(creature.name, fight.rules().usualCount(creature, {}),
                                          Skirmish::blue, poseAt(10, 11));
            VERIFY_OK(fight.resolve("melee", {unit}, {{"modifier", "30"}, {"reply", "no"}}));
            QVERIFY2((fight[orcs].damage > HitPoints()) == (creature.damageText() != u"0"),
                     qPrintable(creature.name));
        }
    }

    void everySpellCanBeCastAndEveryShapeIsUsed()
    {
        std::set<Shape> shapes;
        for (const Spell &spell : library().spells) {
            Skirmish fight;
            shapes.insert(spell.shape);
            VERIFY_OK(fight.resolve("cast", {fight.add("Wizard", 1, Skirmish::blue, poseAt(10, 10))},
                                    {{"spell", spell.name}}));
            QVERIFY(!spell.condition || !spell.condition->name.isEmpty());
        }
        QCOMPARE(shapes.size(), 7U);
    }

    void aSlingMatchesAShortBowsRangeAtHalfItsRate()
    {
        const Weapon &sling = *named(library().weapons, "Sling");
        const Weapon &bow = *named(library().weapons, "Short bow");
        QVERIFY(sling.longRange >= bow.longRange);
        QCOMPARE(sling.rate * 2, bow.rate);
        QVERIFY(sling.withShield && sling.inRain);
        QVERIFY(!bow.withShield && !bow.inRain);
    }
};

SANDTABLE_TEST(LibraryTest)
#include "tst_library.moc"
