#include "core/history/battle_actions.h"
#include "core/history/fog_actions.h"
#include "core/history/map_actions.h"
#include "core/history/terrain_actions.h"
#include "core/history/unit_actions.h"
#include "core/sheets/tiling.h"
#include "tests/support/print_shop.h"
#include "tests/support/test_main.h"
#include "widgets/paint/terrain_painter.h"
#include "widgets/pictures/decoding.h"

#include <QPainter>
#include <QRandomGenerator>
#include <QRegularExpression>

using namespace sandtable;
using namespace sandtable::test;

namespace {

/// The right of the table is in fog. A secret changes part of a wall and of the picture that lie there.
void lay(PrintShop &shop, bool secrets)
{
    QImage picture(1400, 1000, QImage::Format_RGB32);
    picture.fill(Qt::darkYellow);
    QPainter(&picture).fillRect(1100, 100, 200, 200, secrets ? Qt::red : Qt::darkYellow);
    Form form(Inputs{{"map_width", "14"}});
    VERIFY_OK(
        shop.apply(layMap(form, {makePicture(pngOf(picture), "png"), 1400, picture.size()}, shop.battle())));
    VERIFY_OK(shop.apply(paintFog({{8, 0}, {14, 0}, {14, 10}, {8, 10}}, {}, Fogging::Cover)));
    Side players = *shop.battle().side(Skirmish::blue);
    players.shown = Disclosure::Own;
    VERIFY_OK(shop.apply(putSide(players)));

    shop.draw(Terrain::Wall, {{2, 8}, {10, 8}, {12, secrets ? 6.0 : 9.0}});
    shop.add("Longbowmen", 20, Skirmish::blue, poseAt(2, 2), {{"notes", secrets ? "A traitor" : ""}});
    shop.add("Orcs", 20, Skirmish::red, poseAt(5, 2),
             {{"ac", secrets ? "1" : "6"}, {"name", secrets ? "Orcs 3" : "Orcs"}});
    if (!secrets)
        return;
    shop.draw(Terrain::Lake, {{10, 4}, {13, 4}, {12, 6}});
    shop.add("Ghouls", 5, Skirmish::red, poseAt(4, 5), {{"hidden", "yes"}});
    shop.add("Wizard", 1, Skirmish::red, poseAt(11, 2));
    VERIFY_OK(shop.apply(saveSpell({"Doom", Shape::Circle, listed(2.7)})));
}

} // namespace

class PrintKitTest : public QObject
{
    Q_OBJECT

private slots:
    void theVernierReadsTheOffsetThatMendsThePrinter()
    {
        PrintShop shop;
        for (const auto &[flip, landscape] : {std::pair("long", "no"), {"short", "no"}, {"long", "yes"}}) {
            const Pdf pdf = shop.print(
                Product::Alignment,
                {{"flip", flip}, {"landscape", landscape}, {"right", "1"}, {"margins", "5 8 21 14"}});
            const bool sideways = (QString(flip) == u"long") != (QString(landscape) == u"yes");
            const QTransform through = sideways ? QTransform(-1, 0, 0, 1, pdf.size().width(), 0)
                                                : QTransform(1, 0, 0, -1, 0, pdf.size().height());
            // This printer puts its backs 3 mm too far right, and 2 mm too high.
            const QPointF fault = QPointF(3, -2) * points(millimetres(1));
            const QList<QLineF> fronts = pdf.drawing(1).lines;
            const QList<Pdf::Word> words = pdf.words(2);
            QStringList readings;
            for (const QLineF &tick : pdf.drawing(2).lines) {
                const auto meets = [&](const QLineF &front) {
                    const QLineF other = through.map(front).translated(-fault);
                    const QPointF apart = other.p2() - tick.p2();
                    const bool upright = std::abs(tick.dx()) < 0.01;
                    return std::abs(other.length() - tick.length() - 2) < 0.1
                        && std::abs(upright ? apart.x() : apart.y()) < 0.1 && norm(apart) < 15;
                };
                if (std::ranges::any_of(fronts, meets))
                    readings << std::ranges::min(words, {}, [&](const Pdf::Word &word) {
                                    return norm(word.box.center() - tick.p1());
                                }).text;
            }
            QCOMPARE(readings, QStringList({"−3", "2"}));
        }
    }

    void theMapIsTiledAtTrueSizeWithItsOverlap()
    {
        PrintShop shop({.width = inches(12), .depth = inches(14)});
        shop.draw(Terrain::Lake, {{6.5, 1}, {8.5, 1}, {8.5, 4}, {6.5, 4}});
        const Pdf pdf = shop.print(Product::Map, {{"overlap", "12.7"}, {"margins", "12.7"}});
        QCOMPARE(pdf.pages(), 5);
        for (const char *words : {"Index", "A1", "B1", "A2", "B2"})
            VERIFY_CONTAINS(pdf.text(1), words);
        VERIFY_CONTAINS(pdf.text(2), "A1 (B1 to the right, A2 below)");

        const QRectF left = pdf.drawing(2).boxOf(colourOf(Terrain::Lake));
        const QRectF right = pdf.drawing(3).boxOf(colourOf(Terrain::Lake));
        VERIFY_NEAR(left.height(), 3 * 72, 0.05);
        VERIFY_NEAR(left.left(), 36 + (6.5 * 72), 0.05);
        VERIFY_NEAR(left.right() - right.right(), 595 - 72 - 36, 0.05);

        const Pdf fitted = shop.print(Product::Map, {{"fit", "yes"}, {"margins", "12.7"}});
        QCOMPARE(fitted.pages(), 1);
        VERIFY_CONTAINS(fitted.text(), "1″ on this page = 16.5 yd");
        VERIFY_OK(shop.apply(changeTable({{"width", "10000"}, {"depth", "10000"}})));
        VERIFY_REFUSED(shop.lay(Product::Map), "pages, and the most is 10000");
    }

    void aTemplateIsCutAtTheBattlesScale()
    {
        for (const auto &[ratio, across, words] :
             {std::tuple(20, 4.0, "4″ = 40 yd"), {1, 4.0 / 3, "1.33″ = 13.3 yd"}}) {
            PrintShop shop({.scale = {.figureRatio = ratio}});
            const Pdf pdf = shop.print(Product::Templates, {{"spells", "fireball"}, {"ruler", "0"}});
            VERIFY_NEAR(pdf.drawing(1).fills.front().second.width(), across * 72, 0.05);
            VERIFY_CONTAINS(pdf.text(), words);
        }
    }

    void aRulerIsMarkedInGroundDistanceAndRanges()
    {
        PrintShop shop({.scale = {*parseGround("25 yd")}});
        shop.add("Longbowmen", 20, Skirmish::blue, poseAt(5, 5));
        const Pdf pdf =
            shop.print(Product::Templates, {{"spells", "none"}, {"ruler", "7"}, {"ranges", "no"}});
        std::map<QString, double> places;
        for (const Pdf::Word &word : pdf.words(1))
            places.try_emplace(word.text, word.box.right());
        VERIFY_NEAR(places["160"] - places["60"], 4 * 72, 0.6);

        const Pdf bow = shop.print(Product::Templates, {{"spells", "none"}, {"ruler", "0"}});
        VERIFY_CONTAINS(bow.text(), "Longbow · medium");
        const QRectF band = bow.drawing(1).fills.back().second;
        VERIFY_NEAR(std::max(band.width(), band.height()), 70.0 / 25 * 72, 0.05);
    }

    void cutOutsNeverOverlapOrLeaveThePage()
    {
        QRandomGenerator random(4);
        std::vector<QSizeF> sizes(300);
        std::ranges::generate(sizes,
                              [&] { return QSizeF(1 + random.bounded(499.0), 1 + random.bounded(299.0)); });
        const std::vector<Placing> placings = packed(sizes, {500, 700}, 5);
        for (std::size_t i = 0; i < sizes.size(); ++i) {
            const QRectF box(placings[i].corner, sizes[i]);
            QVERIFY(QRectF(0, 0, 500.01, 700.01).contains(box));
            for (std::size_t j = 0; j < i; ++j)
                QVERIFY(placings[i].page != placings[j].page
                        || !box.intersects({placings[j].corner, sizes[j]}));
        }
        QVERIFY(std::ranges::max(placings, {}, &Placing::page).page < 48);
    }

    void tablesAreForAnyCountAndTheRulesFitOnePage()
    {
        PrintShop shop;
        VERIFY_OK(shop.rule({{"charge", "7"}}));
        const Pdf pdf = shop.print(Product::Tables, {{"attackers", "8 18; 1000000"}, {"paper", "Letter"}});
        VERIFY_CONTAINS(pdf.text(1), "Charge 7");
        VERIFY_CONTAINS(pdf.text(1), "Nagora’s Corner");
        QCOMPARE(pdf.pages(), 2);
        // A roll of 13: eight attackers who need 15 make 3 hits, and eighteen make 6.
        const QString text = pdf.text(2);
        QVERIFY(QRegularExpression(" 13 8( [0-9]+){13} 3 ").match(text).hasMatch());
        QVERIFY(QRegularExpression(" 13 18( [0-9]+){13} 6 ").match(text).hasMatch());
        VERIFY_CONTAINS(text, " 500000 ");
        VERIFY_REFUSED(shop.lay(Product::Tables, {{"attackers", "0"}}), "not a count");
        VERIFY_REFUSED(shop.lay(Product::Tables, {{"attackers", "1-900"}}), "over 200 tables");
    }

    void aRecordHasItsStatisticsAndABoxForEachDie()
    {
        PrintShop shop;
        const UnitId trolls =
            shop.add("Trolls", 12, Skirmish::red, poseAt(5, 5), {{"notes", "Afraid of goats"}});
        VERIFY_OK(shop.resolve("wounds", {trolls}, {{"amount", "4"}}));
        const Pdf pdf = shop.print(Product::Roster);
        for (const char *words : {"84 of 88 HD", "THAC0 13", "Bite 2d6", "Afraid of goats", "A box is 1 HD"})
            VERIFY_CONTAINS(pdf.text(), words);
        QCOMPARE(std::ranges::count_if(pdf.drawing(1).lines,
                                       [](const QLineF &line) { return line.dx() * line.dy() > 1; }),
                 4);
        const UnitRecord record = shop.rules().record(shop.battle(), shop[trolls]);
        QCOMPARE(record.boxes, 88);
        QCOMPARE(record.turnsOverAt, 44);
    }

    void thePlayersVersionsAreTheSameFilesWhateverTheSecrets()
    {
        const auto pagesOf = [](bool secrets, Product product, const Inputs &inputs) {
            PrintShop shop({.width = inches(14), .depth = inches(10)});
            lay(shop, secrets);
            const Pdf pdf = shop.print(product, inputs, Audience::Players);
            // With all that is stored in them, seen or not.
            QList<QImage> pictures = pdf.storedImages();
            QList<QRectF> shapes;
            for (int page = 1; page <= pdf.pages(); ++page) {
                pictures << pdf.picture(page, 40);
                for (const auto &[colour, box] : pdf.drawing(page).fills)
                    shapes << box;
            }
            return std::tuple(pdf.text(), pictures, shapes);
        };
        const std::vector<std::pair<Product, Inputs>> prints = {
            {Product::Counters, {{"blanks", "1"}}},
            {Product::Map, {{"counters", "yes"}}},
            {Product::Map, {{"fit", "yes"}}},
            {Product::Templates, {}},
            {Product::Templates, {{"spells", "all"}, {"paper", "A3"}}},
            {Product::Tables, {{"attackers", "3"}}},
            {Product::Roster, {}}};
        for (const auto &[product, inputs] : prints)
            QVERIFY2(pagesOf(true, product, inputs) == pagesOf(false, product, inputs),
                     qPrintable(productChoices().at(static_cast<std::size_t>(product)).value));
    }

    void theDmsVersionsDoHoldThoseSecrets()
    {
        PrintShop shop({.width = inches(14), .depth = inches(10)});
        lay(shop, true);
        VERIFY_CONTAINS(shop.print(Product::Counters).text(), "Ghouls");
        VERIFY_CONTAINS(shop.print(Product::Roster).text(), "A traitor");
        VERIFY_CONTAINS(shop.print(Product::Templates, {{"spells", "all"}}).text(), "Doom");
        QVERIFY(
            !shop.print(Product::Map, {{"fit", "yes"}}).drawing(1).boxOf(colourOf(Terrain::Lake)).isNull());
    }
};

SANDTABLE_TEST(PrintKitTest)
#include "tst_print_kit.moc"
