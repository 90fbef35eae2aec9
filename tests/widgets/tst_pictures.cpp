#include "core/storage/files.h"
#include "tests/support/test_main.h"
#include "widgets/pictures/decoding.h"
#include "widgets/pictures/map_file.h"

#include <QBuffer>
#include <QImageWriter>
#include <QPainter>
#include <QTemporaryDir>
#include <QtEndian>

#include <set>

using namespace sandtable;
using namespace sandtable::test;

namespace {

/// Red on the left, and blue on the right.
QImage halves()
{
    QImage image(200, 100, QImage::Format_RGB32);
    image.fill(Qt::blue);
    QPainter(&image).fillRect(0, 0, 100, 100, Qt::red);
    return image;
}

QByteArray encoded(const QImage &image, const char *format)
{
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

QByteArray svg(const QByteArray &contents)
{
    return R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">)" + contents + "</svg>";
}

Result<Decoded> decode(const QByteArray &bytes)
{
    return decodePicture(bytes, 200, neverStops);
}

} // namespace

class PicturesTest : public QObject
{
    Q_OBJECT

private slots:
    void eachFormatIsKnownByItsBytes()
    {
        for (const char *format : {"png", "jpeg", "webp"}) {
            const Result<Decoded> decoded = decode(encoded(halves(), format));
            VERIFY_OK(decoded);
            QCOMPARE(decoded->suffix, format);
            QVERIFY(decoded->image.pixelColor(10, 10).red() > 200
                    && decoded->image.pixelColor(190, 10).blue() > 200);
        }
        const Result<Decoded> drawing = decode(svg(R"(<rect width="10" height="10" fill="red"/>)"));
        QCOMPARE(drawing->image.size(), QSize(200, 100));
        QCOMPARE(drawing->image.pixelColor(10, 10), QColor(Qt::red));
    }

    void aPhotoIsTurnedUpright()
    {
        QBuffer photo;
        QImageWriter writer(&photo, "jpeg");
        QVERIFY(writer.write(halves()));
        // An Exif block with one entry: turn it a quarter to the right.
        const QByteArray exif = QByteArray::fromHex(
            "ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000");
        const Result<Decoded> decoded = decode(QByteArray(photo.data()).insert(2, exif));
        QCOMPARE(decoded->image.size(), QSize(100, 200));
        QVERIFY(decoded->image.pixelColor(50, 10).red() > 200);
    }

    void aBrokenPictureIsRefused()
    {
        VERIFY_REFUSED(decode({}), "empty");
        VERIFY_REFUSED(decode("name,count"), "not a PNG, JPEG, WebP or SVG");
        VERIFY_REFUSED(decode(encoded(halves(), "bmp")), "not a PNG, JPEG, WebP or SVG");
        for (const char *format : {"png", "jpeg", "webp"}) {
            const QByteArray whole = encoded(halves(), format);
            VERIFY_REFUSED(decode(whole.left(whole.size() * 9 / 10)), "cut short or damaged");
        }
        VERIFY_REFUSED(decode(svg("<rect>")), "damaged, at line 1");
    }

    void oneThatIsTooLargeIsRefusedFromItsHeader()
    {
        QByteArray jpeg = encoded(halves(), "jpeg");
        char *size = jpeg.data() + jpeg.indexOf("\xff\xc0") + 5;
        qToBigEndian<quint16>(16'000, size);
        qToBigEndian<quint16>(20'000, size + 2);
        VERIFY_REFUSED(decode(jpeg), "20000 × 16000 pixels. The most is 300 megapixels");
    }

    void anSvgMayNameNoOtherFileAndSaysWhatIsLost()
    {
        for (const QByteArray &reference :
             {QByteArray("map.png"), QByteArray("#map.png"), "data:image/png;base64," + svg({}).toBase64()})
            VERIFY_REFUSED(decode(svg(R"(<image width="5" height="5" href=")" + reference + R"("/>)")),
                           "It refers to");
        VERIFY_REFUSED(decode(R"(<?xml-stylesheet type="text/css" href="a.css"?>)" + svg({})), "a.css");
        VERIFY_OK(decode(svg(R"(<image width="5" height="5" href="data:image/png;base64,)"
                             + encoded(halves(), "png").toBase64() + R"("/>)")));
        VERIFY_CONTAINS(decode(svg("<defs><mask/><pattern/></defs>"))->notices.join(u' '), "mask, pattern");
        VERIFY_REFUSED(decode(svg(QByteArray("<g>").repeated(300) + QByteArray("</g>").repeated(300))),
                       "nested");
    }

    void aLargeMapLoadsWithProgressAndCanBeStopped()
    {
        QImage large(10'275, 6675, QImage::Format_Grayscale8);
        large.fill(90);
        const QTemporaryDir folder;
        const QString path = folder.filePath("large.jpg");
        VERIFY_OK(writeFile(path, encoded(large, "jpeg")));

        std::set<int> reported;
        const Result<LoadedMap> map =
            readMapFile(path, [&](int percent) { return reported.insert(percent).first != reported.end(); });
        VERIFY_OK(map);
        QCOMPARE(map->plan.size, QSizeF(10'275, 6675));
        QVERIFY(reported.size() > 50);
        QVERIFY(!readMapFile(path, [](int percent) { return percent < 20; }));
    }

    void aPyramidDrawsTheSamePictureAtAnySize()
    {
        QImage wide(40'000, 101, QImage::Format_RGB32);
        wide.fill(Qt::blue);
        for (int y = 0; y < wide.height(); ++y)
            std::fill_n(reinterpret_cast<QRgb *>(wide.scanLine(y)), wide.width() / 2, qRgb(255, 0, 0));
        const Pyramid pyramid("wide", wide, neverStops);
        for (const double width : {100.0, 777.0, 40'000.0, 160'000.0}) {
            QImage window(100, 20, QImage::Format_RGB32);
            QPainter painter(&window);
            pyramid.draw(painter, {50 - (width / 2), 0, width, 20}, window.rect(), true);
            QCOMPARE(window.pixelColor(44, 10), QColor(Qt::red));
            QCOMPARE(window.pixelColor(56, 10), QColor(Qt::blue));
        }
    }
};

SANDTABLE_TEST(PicturesTest)
#include "tst_pictures.moc"
