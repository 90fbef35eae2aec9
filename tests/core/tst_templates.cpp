#include "core/history/battle_actions.h"
#include "core/history/unit_actions.h"
#include "core/model/forms.h"
#include "core/rules/aiming.h"
#include "core/rules/d20/area_effect.h"
#include "tests/support/skirmish.h"

#include <numbers>

using namespace sandtable;
using namespace sandtable::test;

namespace {

Inputs cast(const QString &spell, double x, double y, Inputs more = {})
{
    more.merge(withAim({{"spell", spell}}, {positionAt({x, y})}));
    return more;
}

} // namespace

class TemplatesTest : public QObject
{
    Q_OBJECT

private slots:
    void aFireballStrikesTwentyOfFiftyOrcs()
    {
        Skirmish fight;
        const UnitId orcs = fight.add("Orcs", 50, Skirmish::red, poseAt(10, 10));
        VERIFY_OK(fight.resolve("cast", {}, cast("Fireball", 10, 10, {{struckKey(orcs), "20"}})));
        QCOMPARE(fight.hitDiceLost(orcs), 20.0);
    }

    void aFireballAndABreathStrikeTwelveTrolls()
    {
        Skirmish fight;
        const UnitId trolls = fight.add("Trolls", 12, Skirmish::red, poseAt(10, 10));
        VERIFY_OK(fight.resolve("cast", {}, cast("Fireball", 10, 10)));
        QCOMPARE(fight.hitDiceLost(trolls), 47.0);
        fight.history().undo();

        const UnitId dragon = fight.add("Red dragon", 1, Skirmish::blue, poseAt(16, 16));
        VERIFY_OK(fight.resolve("cast", {dragon}, cast("Fire breath", 10, 10)));
        VERIFY_CONTAINS(fight.log(), "88 HD lost");
        QVERIFY(fight[trolls].destroyed());
        QCOMPARE(fight[dragon].damage, HitPoints());
        QCOMPARE(fight[dragon].creature.powers.front().uses, 2);
    }

    void savesHalveBeforeTheLimitOfOneFigure()
    {
        Skirmish fight;
        const UnitId orcs = fight.add("Orcs", 50, Skirmish::red, poseAt(10, 10));
        const UnitId trolls = fight.add("Trolls", 8, Skirmish::red, poseAt(11, 10));
        VERIFY_OK(fight.resolve("cast", {}, cast("Fireball", 10, 10, {{"save", "yes"}}), {20, 10}));
        QVERIFY(fight[orcs].destroyed());
        VERIFY_CONTAINS(fight.log(), "Trolls: 3 of 8 saved, needing 14");
        QCOMPARE(fight.hitDiceLost(trolls), 25.0);
    }

    void figuresStruckGoByTheShareCovered()
    {
        Skirmish fight;
        const UnitId top = fight.add("Orcs", 50, Skirmish::red, poseAt(12.1, 10));
        const UnitId below = fight.add("Goblins", 20, Skirmish::red, poseAt(12.1, 10));
        const UnitId touching = fight.add("Orcs", 50, Skirmish::red, poseAt(7.5, 10));
        const UnitId cornerIn = fight.add("Orcs", 100, Skirmish::red, poseAt(10, 12.5, 45));
        const Area square{
            .spell = {.shape = Shape::Rectangle, .size = listed(4), .width = listed(4), .damage = oneDie(6)},
            .origin = positionAt({10, 10})};
        const d20::Struck struck = d20::struckBy(fight.battle(), square);
        QCOMPARE(struck.at(top), 20);
        QCOMPARE(struck.at(below), 8);
        QCOMPARE(struck.at(cornerIn), 4);
        QVERIFY(!struck.contains(touching));
    }

    void everyShapeHasItsArea()
    {
        const Battle battle;
        const Outline table = rectangleOutline({20, 20}, {20, 20}, {});
        const double pi = std::numbers::pi;
        const std::map<Shape, double> expected = {
            {Shape::Circle, 9 * pi}, {Shape::Cone, 6},      {Shape::Line, 12},    {Shape::Rectangle, 12},
            {Shape::Wall, 12},       {Shape::Ring, 8 * pi}, {Shape::Aura, 9 * pi}};
        for (const auto &[shape, squareInches] : expected) {
            const Area area{.spell = {.shape = shape, .size = listed(6), .width = listed(2)},
                            .origin = positionAt({20, 20}),
                            .direction = degrees(33)};
            VERIFY_NEAR(400 * coveredShare(table, regionOf(area, battle)), squareInches, 0.01);
        }
        const Area bent{.spell = {.shape = Shape::Wall, .width = listed(2)},
                        .path = {positionAt({15, 15}), positionAt({20, 15}), positionAt({20, 20})}};
        VERIFY_NEAR(400 * coveredShare(table, regionOf(bent, battle)), 19.5, 0.01);
    }

    void aConeCannotBeFlat()
    {
        const Skirmish fight;
        VERIFY_REFUSED(fight.prepare("cast", {}, cast("Cone of cold", 5, 5, {{"width", "0"}})),
                       "not between");
        VERIFY_REFUSED(fight.prepare("cast", {}, cast("Cone of cold", 5, 5, {{"size", "0"}})), "not between");
    }

    void aTemplateSaysWhyItIsThatSizeAndHowFarAway()
    {
        Skirmish fight({.scale = {.figureRatio = 1}});
        const UnitId wizard = fight.add("Wizard", 1, Skirmish::blue, poseAt(5, 5));
        const Preparation close = *fight.prepare("cast", {wizard}, cast("Fireball", 9.4, 5));
        VERIFY_CONTAINS(close.notes.front(), "1.33″ = 13.3 yd wide. Figures are finer than 1:10");
        QCOMPARE(close.sketch.arrows.front().label, "4.4″ · 44 yd · in range");
        VERIFY_CONTAINS(fight.prepare("cast", {wizard}, cast("Fireball", 25, 5))->warnings.join(u' '),
                        "beyond its range of 15″");
    }

    void aDelayedEffectStrikesWhoeverIsThereWhenItIsDue()
    {
        Skirmish fight;
        const UnitId early = fight.add("Orcs", 20, Skirmish::red, poseAt(10, 10));
        const UnitId late = fight.add("Orcs", 20, Skirmish::red, poseAt(20, 10));
        VERIFY_OK(fight.resolve("cast", {}, cast("Delayed fireball", 10, 10)));
        VERIFY_OK(fight.resolve("next-round", {}));
        VERIFY_OK(fight.move({early}, 10, 20));
        VERIFY_OK(fight.move({late}, 10, 10));
        VERIFY_OK(fight.resolve("next-round", {}));
        QCOMPARE(fight[early].damage, HitPoints());
        QVERIFY(fight[late].destroyed());
        QVERIFY(fight.battle().areas().empty());
    }

    void aLastingEffectStrikesEachRoundAndThenEnds()
    {
        Skirmish fight;
        const UnitId giants = fight.add("Hill giants", 9, Skirmish::red, poseAt(10, 10));
        VERIFY_OK(fight.resolve(
            "cast", {}, cast("Wall of fire", 10, 10, {{"rounds", "3"}, {"damage", "1"}, {"width", "2"}})));
        for (int round = 2; round <= 5; ++round)
            VERIFY_OK(fight.resolve("next-round", {}));
        QCOMPARE(fight.hitDiceLost(giants), 6.0);
        QVERIFY(fight.battle().areas().empty());
    }

    void anAuraFollowsItsBearerAndHelpsOnlyFriends()
    {
        Skirmish fight;
        const UnitId clerics = fight.add("Clerics", 10, Skirmish::blue, poseAt(5, 5));
        const UnitId spears = fight.add("Spearmen", 20, Skirmish::blue, poseAt(30, 5));
        const UnitId orcs = fight.add("Orcs", 20, Skirmish::red, poseAt(30, 8));
        VERIFY_OK(fight.resolve("cast", {clerics}, {{"spell", "Prayer"}}));
        QVERIFY(!fight[spears].condition("prayer"));
        VERIFY_OK(fight.move({clerics}, 28, 5));
        VERIFY_OK(fight.resolve("next-round", {}));
        QVERIFY(fight[spears].condition("prayer"));
        QVERIFY(!fight[orcs].condition("prayer"));
        VERIFY_OK(fight.resolve("next-round", {}));
        QVERIFY(fight[spears].condition("prayer"));
        QVERIFY(!fight.log().contains("Spearmen"));
        VERIFY_OK(fight.apply(removeUnits({clerics})));
        VERIFY_OK(fight.resolve("next-round", {}));
        QVERIFY(fight.battle().areas().empty());
    }

    void sleepTakesACounterByItsMajorityAndSparesTheGreat()
    {
        Skirmish fight;
        const UnitId inside = fight.add("Orcs", 20, Skirmish::red, poseAt(10, 10));
        const UnitId grazed = fight.add("Orcs", 20, Skirmish::red, poseAt(11.8, 10));
        const UnitId trolls = fight.add("Trolls", 5, Skirmish::red, poseAt(10, 9));
        VERIFY_OK(fight.resolve("cast", {}, cast("Sleep", 10, 10)));
        QVERIFY(fight[inside].condition("asleep"));
        QVERIFY(!fight[grazed].condition("asleep"));
        QVERIFY(!fight[trolls].condition("asleep"));
        QCOMPARE(fight.rules().moveAllowance(fight.battle(), fight[inside]), Length());
    }

    void theDmsOwnTemplateHidesAShippedOne()
    {
        Skirmish fight;
        const UnitId trolls = fight.add("Trolls", 9, Skirmish::red, poseAt(10, 10));
        VERIFY_OK(fight.apply(saveSpell({.name = "Fireball", .damage = Dice{0, 0, 2}})));
        VERIFY_OK(fight.resolve("cast", {}, cast("fireball", 10, 10)));
        QCOMPARE(fight.hitDiceLost(trolls), 4.0);
    }

    void aWallOfTheMostCornersOverOneCounter()
    {
        Skirmish fight;
        const UnitId orcs = fight.add("Orcs", 100, Skirmish::red, poseAt(10, 10));
        Area scribble{.spell = {.shape = Shape::Wall, .width = listed(0.02), .damage = oneDie(6)}};
        for (int i = 0; i < 200; ++i)
            scribble.path.push_back(positionAt(QPointF(10, 10) + heading(degrees(i * 7.3)) * 0.3));
        // A ring of radius 0.3 and width 0.02, however often it is gone over.
        QCOMPARE(d20::struckBy(fight.battle(), scribble).at(orcs), 4);
    }

    void aTemplateCanSetTheDmsOwnCondition()
    {
        Skirmish fight;
        const UnitId orcs = fight.add("Orcs", 20, Skirmish::red, poseAt(10, 10));
        Spell spell{"Grease"};
        Form form({{"condition", "own"}, {"condition_name", "Slipping"}, {"to_hit", "-3"}, {"lasts", "2"}});
        editSpell(form, spell, library());
        VERIFY_OK(form.finish());
        VERIFY_OK(fight.apply(saveSpell(spell)));
        VERIFY_OK(fight.resolve("cast", {}, cast("Grease", 10, 10)));
        VERIFY_CONTAINS(fight.log(), "Orcs: Slipping until the end of round 2");
        QCOMPARE(fight[orcs].conditions.front().toHit, -3);
    }
};

SANDTABLE_TEST(TemplatesTest)
#include "tst_templates.moc"
