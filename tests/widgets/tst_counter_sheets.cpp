#include "core/storage/files.h"
#include "tests/support/print_shop.h"
#include "tests/support/test_main.h"
#include "widgets/print/output.h"

#include <QPainter>
#include <QSvgRenderer>

#include <set>

using namespace sandtable;
using namespace sandtable::test;

namespace {

constexpr double tenthOfAMillimetre = points(millimetres(0.1));

/// Each counter has a colour, a name and a head count of its own, by which it can be found on a page.
struct Army : PrintShop
{
    static QColor colourOf(int index) { return {10 + (2 * index), 60, 140}; }

    explicit Army(int count)
    {
        for (int i = 0; i < count; ++i) {
            const auto [row, column] = std::div(i, 20);
            add("Spearmen", 1, blue, poseAt(2 + (2 * column), 2 + (2 * row)),
                {{"name", "U" + QString::number(i)},
                 {"colour", colourOf(i).name()},
                 {"size", "0.1"},
                 {"count", QString::number(1000 + (2 * i))}});
        }
    }
};

QRectF boxOf(const QString &text, const QList<Pdf::Word> &words)
{
    const auto word = std::ranges::find(words, text, &Pdf::Word::text);
    return word == words.end() ? QRectF() : word->box;
}

} // namespace

class CounterSheetsTest : public QObject
{
    Q_OBJECT

private slots:
    void everyBackIsBehindItsOwnFront_data()
    {
        QTest::addColumn<QString>("paper");
        QTest::addColumn<QSizeF>("size");
        QTest::addColumn<QString>("flip");
        for (const auto &[paper, size] : {std::pair("A4", QSizeF(595, 842)),
                                          {"letter", QSizeF(612, 792)},
                                          {"150 x 200 mm", QSizeF(425, 567)}}) {
            for (const QSizeF turned : {size, size.transposed()}) {
                for (const char *flip : {"long", "short"})
                    QTest::addRow("%s, %g wide, %s edge", paper, turned.width(), flip)
                        << paper << turned << flip;
            }
        }
    }

    void everyBackIsBehindItsOwnFront()
    {
        QFETCH(QString, paper);
        QFETCH(QSizeF, size);
        QFETCH(QString, flip);
        // A prime number, so that the last row is part full on any paper.
        constexpr int count = 59;
        Army army(count);
        const bool landscape = size.width() > size.height();
        const Pdf pdf = army.print(Product::Counters,
                                   {{"paper", paper},
                                    {"landscape", landscape ? "yes" : "no"},
                                    {"flip", flip},
                                    {"margins", "5 8 21 14"},
                                    {"bleed", "0"}});
        QCOMPARE(pdf.size(), size);
        const bool sideways = (flip == u"long") != landscape;

        int seenCount = 0;
        for (int page = 1; page < pdf.pages(); page += 2) {
            const Pdf::Drawing fronts = pdf.drawing(page);
            const Pdf::Drawing backs = pdf.drawing(page + 1);
            const QList<Pdf::Word> frontWords = pdf.words(page);
            const QList<Pdf::Word> backWords = pdf.words(page + 1);
            for (int i = 0; i < count; ++i) {
                const QRectF front = fronts.boxOf(Army::colourOf(i));
                const QRectF back = backs.boxOf(Army::colourOf(i));
                if (front.isNull())
                    continue;
                ++seenCount;
                for (const double side : {front.width(), front.height(), back.width(), back.height()})
                    VERIFY_NEAR(side, 72, 0.02);
                const QPointF seen = sideways ? QPointF(size.width() - back.center().x(), back.center().y())
                                              : QPointF(back.center().x(), size.height() - back.center().y());
                VERIFY_NEAR(norm(seen - front.center()), 0, tenthOfAMillimetre);
                for (const QRectF &card : {front, back})
                    QVERIFY(
                        (QRectF({}, size) - QMarginsF(5, 8, 21, 14) * points(millimetres(1))).contains(card));

                const QString name = "U" + QString::number(i);
                QVERIFY(front.contains(boxOf(name, frontWords))
                        && front.contains(boxOf(QString::number(1000 + (2 * i)), frontWords)));
                QVERIFY(back.contains(boxOf(name, backWords))
                        && back.contains(boxOf(QString::number(500 + i), backWords)));
                // The name's edge of the card is the same edge on both sides.
                QCOMPARE(boxOf(name, backWords).center().y() < back.center().y(), sideways);
            }
        }
        QCOMPARE(seenCount, count);
    }

    void aCounterIsAnInchInPixelsTooAndIsAllVectorsAndText()
    {
        Army army(1);
        const Pdf pdf = army.print(Product::Counters, {{"bleed", "0"}, {"paper", "A5"}});
        const QImage page = pdf.picture(1, 300);
        QRect card;
        for (int y = 0; y < page.height() / 2; ++y) {
            for (int x = 0; x < page.width(); ++x)
                card |= page.pixelColor(x, y) == Army::colourOf(0) ? QRect(x, y, 1, 1) : QRect();
        }
        VERIFY_NEAR(card.width(), 300, 1);
        VERIFY_NEAR(card.height(), 300, 1);
        QVERIFY(pdf.storedImages().isEmpty());
    }

    void otherSizesAreExact()
    {
        Army army(1);
        for (const auto &[size, expected] : {std::pair("1/2\"", 36.0),
                                             {"5/8", 45.0},
                                             {"0,75 in", 54.0},
                                             {"20 mm", 56.693},
                                             {"2.5cm", 70.866}})
            VERIFY_NEAR(army.print(Product::Counters, {{"size", size}, {"bleed", "0"}})
                            .drawing(1)
                            .boxOf(Army::colourOf(0))
                            .width(),
                        expected, 0.02);
        VERIFY_REFUSED(army.lay(Product::Counters, {{"size", "20"}}), "is not a length");
        VERIFY_REFUSED(army.lay(Product::Counters, {{"size", "8 in"}}),
                       "203.2 mm is too large for the page, which has room for 181 mm");
    }

    void anOffsetMovesTheBacksAlone()
    {
        Army army(7);
        for (const char *flip : {"long", "short"}) {
            const Pdf plain = army.print(Product::Counters, {{"flip", flip}});
            const Pdf moved =
                army.print(Product::Counters, {{"flip", flip}, {"right", "3"}, {"down", "-1,5"}});
            QVERIFY(moved.picture(1, 60) == plain.picture(1, 60));
            const QPointF shift = moved.drawing(2).boxOf(Army::colourOf(6)).center()
                - plain.drawing(2).boxOf(Army::colourOf(6)).center();
            VERIFY_NEAR(norm(shift - QPointF(3, -1.5) * points(millimetres(1))), 0, 0.02);
        }
    }

    void cutMarksLineUpWithEveryEdgeAndTouchNoArt()
    {
        Army army(17);
        for (const char *gutter : {"0", "3"}) {
            const Pdf::Drawing bled =
                army.print(Product::Counters, {{"gutter", gutter}, {"bleed", "1.5"}}).drawing(1);
            for (int i = 0; i < 17; ++i) {
                const QRectF art = bled.boxOf(Army::colourOf(i));
                const double bleed = points(millimetres(1.5));
                VERIFY_NEAR(art.width(), 72 + (2 * bleed), 0.02);
                const QRectF card = art.adjusted(bleed, bleed, -bleed, -bleed);
                std::array<int, 4> marks = {};
                for (const QLineF &line : bled.lines) {
                    QVERIFY(!art.intersects(
                        QRectF(line.p1(), line.p2()).normalized().adjusted(-0.2, -0.2, 0.2, 0.2)));
                    const std::array gaps = {line.x1() - card.left(), line.x1() - card.right(),
                                             line.y1() - card.top(), line.y1() - card.bottom()};
                    for (std::size_t edge = 0; edge < 4; ++edge)
                        marks.at(edge) += std::abs(gaps.at(edge)) < 0.02
                                && (edge < 2) == (std::abs(line.dx()) < 0.01) && line.y1() < 700
                            ? 1
                            : 0;
                }
                QCOMPARE(marks, (std::array{2, 2, 2, 2}));
            }
        }
    }

    void whereCutsAreSharedNoBleedRunsOnToANeighbour()
    {
        Army army(2);
        const Pdf pdf = army.print(Product::Counters, {{"gutter", "0"}, {"bleed", "3"}});
        const QPoint join =
            (pdf.drawing(1).boxOf(Army::colourOf(0)).topRight() + QPointF(-1, 2) * points(millimetres(3)))
                .toPoint()
            * 2;
        const QImage page = pdf.picture(1, 144);
        QCOMPARE(page.pixelColor(join - QPoint(3, 0)), Army::colourOf(0));
        QCOMPARE(page.pixelColor(join + QPoint(3, 0)), Army::colourOf(1));
    }

    void byHandAllFrontsComeFirst()
    {
        Army army(60);
        for (const bool reversed : {false, true}) {
            const Inputs inputs = {{"backs", "by-hand"}, {"reverse", reversed ? "yes" : "no"}};
            const Pdf pdf = army.print(Product::Counters, inputs);
            QCOMPARE(pdf.pages(), 4);
            QVERIFY(!pdf.text(2).contains("Back"));
            VERIFY_CONTAINS(pdf.text(3), reversed ? "Back · Sheet 2" : "Back · Sheet 1");
            VERIFY_CONTAINS(army.lay(Product::Counters, inputs)->summary,
                            reversed ? "so that sheet 2 feeds first" : "Print the first 2 pages");
        }
    }

    void aFoldOverHasEachBackUpsideDownBelowItsFront()
    {
        Army army(3);
        const Pdf pdf = army.print(Product::Counters, {{"backs", "fold"}, {"bleed", "0"}});
        QCOMPARE(pdf.pages(), 1);
        QRectF strip;
        for (const auto &[colour, box] : pdf.drawing(1).fills)
            strip |= colour == Army::colourOf(2) ? box : QRectF();
        VERIFY_NEAR(strip.width(), 72, 0.02);
        VERIFY_NEAR(strip.height(), 144, 0.02);
        const QList<Pdf::Word> words = pdf.words(1);
        VERIFY_NEAR(boxOf("1004", words).center().y() + boxOf("502", words).center().y(),
                    2 * strip.center().y(), 0.5);
    }

    void bothSidesHaveACheckBarOfInchesAndCentimetres()
    {
        Army army(1);
        const Pdf pdf = army.print(Product::Counters, {{"flip", "short"}});
        for (const int page : {1, 2}) {
            std::set<int> tenths;
            for (const QLineF &line : pdf.drawing(page).lines)
                tenths.insert(qRound(line.length() * 10));
            QVERIFY(tenths.contains(7 * 720) && tenths.contains(qRound(points(millimetres(180)) * 10)));
            VERIFY_CONTAINS(pdf.text(page), "7 in");
            VERIFY_CONTAINS(pdf.text(page), "18 cm");
        }
    }

    void longAndForeignNamesAreWholeAndInsideTheirCounters()
    {
        for (const QString name :
             {"The Honourable Company of Crossbowmen of Genoa", "Стрельцы Ивана Грозного", "Ἱερὸς Λόχος",
              "Landsknechtsdoppelsöldnerfähnlein", "<b>Orcs</b> & %1"}) {
            Army army(1);
            VERIFY_OK(army.edit(army.battle().units().begin()->first, {{"name", name}}));
            const Pdf pdf = army.print(Product::Counters, {{"bleed", "0"}});
            const QRectF card = pdf.drawing(1).boxOf(Army::colourOf(0));
            VERIFY_CONTAINS(pdf.text(1).remove(u' '), QString(name).remove(u' '));
            for (const Pdf::Word &word : pdf.words(1))
                QVERIFY2(word.box.top() > 700 || card.contains(word.box), qPrintable(word.text));
        }
    }

    void copiesBlanksMarkersAndSidesAreCounted()
    {
        Army army(3);
        army.add("Orcs", 20, Skirmish::red, poseAt(40, 30));
        VERIFY_CONTAINS(
            army.lay(Product::Counters, {{"copies", "2"}, {"blanks", "5"}, {"markers", "1"}})->summary,
            "22 counters.");
        const QString text =
            army.print(Product::Counters, {{"from", "red"}, {"markers", "1"}, {"backs", "none"}}).text();
        for (const char *word : {"Orcs", "Tight", "Charged", "Routed", "Hidden"})
            VERIFY_CONTAINS(text, word);
        QVERIFY(!text.contains("U0"));
        VERIFY_REFUSED(army.lay(Product::Counters, {{"from", "selection"}}), "No counter is selected");

        VERIFY_OK(army.apply(branchBattle("Again", army.history().done())));
        army.add("Trolls", 2, Skirmish::red, poseAt(42, 30));
        QCOMPARE(piecesFor({army.campaign(), library()}, {Muster::From::Campaign}, {}, Audience::Dm)->size(),
                 5U);
    }

    void aWoundedCounterStillPrintsAtFullStrength()
    {
        Army army(1);
        const QImage fresh = army.print(Product::Counters).picture(1, 100);
        VERIFY_OK(army.resolve("turn-over", idsOf(army.battle().onTable())));
        VERIFY_OK(army.resolve("condition", idsOf(army.battle().onTable())));
        QVERIFY(army.print(Product::Counters).picture(1, 100) == fresh);
    }

    void savingInkSavesMostOfIt()
    {
        Army army(12);
        const auto ink = [&](const char *saving) {
            const QImage page = army.print(Product::Counters, {{"save_ink", saving}}).picture(1, 72);
            double total = 0;
            for (int y = 0; y < 300; ++y) {
                for (int x = 0; x < page.width(); ++x)
                    total += 255 - qGray(page.pixel(x, y));
            }
            return total;
        };
        QVERIFY(ink("yes") < ink("no") / 3);
    }

    void svgAndPngHaveAFileForEachPageAtTrueSize()
    {
        Army army(1);
        const Document document = *army.lay(Product::Counters, {{"paper", "Letter"}});
        VERIFY_OK(saveDocument(document, army.pathOf("sheet.png")));
        VERIFY_OK(saveDocument(document, army.pathOf("sheet.svg")));
        const QImage png(army.pathOf("sheet-2.png"));
        QCOMPARE(png.size(), QSize(2550, 3300));
        QCOMPARE(png.dotsPerMeterX(), 11'811);
        const QByteArray svg = *readFile(army.pathOf("sheet-1.svg"), 1 << 20);
        VERIFY_CONTAINS(svg, R"(width="215.9mm" height="279.4mm")");
        VERIFY_CONTAINS(svg, ">U0</text>");
        QVERIFY(QSvgRenderer(svg).isValid());
    }

    void aFailureOrACancelLeavesNoFile()
    {
        Army army(60);
        const Document document = *army.lay(Product::Counters);
        QVERIFY(QDir(army.pathOf({})).mkdir("sheet-3.svg"));
        VERIFY_REFUSED(saveDocument(document, army.pathOf("sheet.svg")), "sheet-3.svg");
        VERIFY_REFUSED(saveDocument(document, army.pathOf("sheet.doc")), "should end in .pdf");
        for (const QString suffix : {"pdf", "svg"}) {
            VERIFY_REFUSED(saveDocument(document, army.pathOf("no/such/folder." + suffix)), "Cannot write");
            VERIFY_REFUSED(saveDocument(document, army.pathOf("other." + suffix),
                                        [](int percent) { return percent < 50; }),
                           "cancelled");
        }
        QCOMPARE(QDir(army.pathOf({})).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList("sheet-3.svg"));
    }

    void thePaperFollowsTheLocale()
    {
        const QLocale usual;
        for (const auto &[locale, paper] :
             {std::pair("en_US", "Letter"), {"fr_CA", "Letter"}, {"de_DE", "A4"}, {"en_GB", "A4"}}) {
            QLocale::setDefault(QLocale(locale));
            const QString name = paperName(PageSetup().paper);
            QLocale::setDefault(usual);
            QCOMPARE(name, paper);
        }
    }
};

SANDTABLE_TEST(CounterSheetsTest)
#include "tst_counter_sheets.moc"
