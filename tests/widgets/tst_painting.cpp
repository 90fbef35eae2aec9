#include "tests/support/random_play.h"
#include "widgets/paint/table_painter.h"
#include "widgets/table/map_view.h"
#include "widgets/theme.h"

#include <QPainter>

using namespace sandtable;
using namespace sandtable::test;

namespace {

/// How many pixels differ by much.
int pixelsApart(const QImage &first, const QImage &second)
{
    int count = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x)
            count += std::abs(qGray(first.pixel(x, y)) - qGray(second.pixel(x, y))) > 80 ? 1 : 0;
    }
    return count;
}

} // namespace

class PaintingTest : public QObject
{
    Q_OBJECT

private slots:
    void everyEmblemIsBoldAndDistinctAtTwentyFourPixels()
    {
        QVERIFY(library().emblems.size() >= 30);
        CounterPainter counters;
        std::vector<QImage> drawn;
        for (const QString &emblem : library().emblems) {
            QImage blank(24, 24, QImage::Format_RGB32);
            blank.fill(Qt::black);
            QImage image = blank;
            QPainter painter(&image);
            counters.paintEmblem(painter, emblem, image.rect(), Qt::white);
            painter.end();
            QVERIFY2(pixelsApart(image, blank) > 70, qPrintable(emblem));
            for (const QImage &other : drawn)
                QVERIFY2(pixelsApart(image, other) > 50, qPrintable(emblem));
            drawn.push_back(image);
        }
    }

    void whatIsOnACounterStaysUpright()
    {
        CounterPainter painter;
        const CounterLook look{"Goblins", "goblin", "#a23b2a", Badge::Diamond, 20, false, "6·16·6″"};
        const auto face = [&](double facing) {
            const QImage image = painter.image(look, degrees(facing), 100);
            return image.copy(QRect(-38, -38, 76, 76).translated(image.rect().center()));
        };
        for (const double facing : {90, 180, 270}) {
            QCOMPARE(pixelsApart(face(0), face(facing)), 0);
            QVERIFY(pixelsApart(painter.image(look, {}, 100), painter.image(look, degrees(facing), 100))
                    > 50);
        }
    }

    void sideAndStrengthReadWithoutColour()
    {
        CounterPainter painter;
        const CounterLook plain{"Goblins", "goblin", "#555555"};
        for (const double pixels : {24, 60}) {
            CounterLook other = plain;
            other.badge = Badge::Triangle;
            QVERIFY(painter.image(plain, {}, pixels) != painter.image(other, {}, pixels));
            other.reduced = true;
            QVERIFY(pixelsApart(painter.image(plain, {}, pixels), painter.image(other, {}, pixels))
                    > pixels * pixels / 4);
        }
    }

    void bakedTilesNeverGoStale()
    {
        QRandomGenerator random(6);
        Skirmish fight({.grid = true});
        TableView table(fight.battle(), fight.rules());
        MapView map(table);
        map.resize(700, 600);
        map.show();
        map.look({24, 18}, 37.3);
        const auto picture = [&] {
            // Baking is spread over frames, so wait for two that agree.
            QImage last;
            for (QImage next = map.grab().toImage(); next != last; next = map.grab().toImage())
                last = next;
            return last;
        };
        for (int i = 0; i < 120; ++i) {
            if (const Result<Change> change = fight.history().apply(randomAction(fight, random)))
                map.refresh(table.update(fight.battle(), fight.rules(), *change));
            const QImage patched = picture();
            if (i % 4 == 0) {
                map.refresh(std::nullopt);
                QCOMPARE(pixelsApart(patched, picture()), 0);
            }
        }
    }

    void tilesMeetWithoutSeams()
    {
        const Skirmish fight;
        const TableView table(fight.battle(), fight.rules());
        QWidget window;
        auto *map = new MapView(table, &window);
        map->setGeometry(1, 1, 600, 400);
        window.show();
        for (int step = 0; step < 12; ++step) {
            map->look({24 + (step * 0.37), 18 - (step * 0.53)}, 61);
            const QImage picture = window.grab().toImage();
            for (int i = 10; i < 300; ++i)
                QCOMPARE(picture.pixelColor(i, i).rgb(), theme::ground.rgb());
            for (int i = 10; i < 300; ++i)
                QCOMPARE(picture.pixelColor(280 + i, 310 - i).rgb(), theme::ground.rgb());
        }
    }

    void arabicLettersAreJoined()
    {
        const QString name = "المماليك";
        const auto widthOf = [&](const QString &text) {
            return QFontMetricsF(theme::scalableFont(text, 100, QFont::Bold)).horizontalAdvance(text);
        };
        double apart = 0;
        for (const QChar letter : name)
            apart += widthOf(letter);
        QVERIFY(widthOf(name) < apart * 0.85);
    }
};

SANDTABLE_TEST(PaintingTest)
#include "tst_painting.moc"
