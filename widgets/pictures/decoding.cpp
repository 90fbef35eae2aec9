#include "widgets/pictures/decoding.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/storage/files.h"
#include "widgets/pictures/svg_picture.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>

namespace sandtable {

namespace {

constexpr int portraitSide = 384; // Over 600 dpi on a printed counter.

/// A decoder has no progress and no way to stop, but it does have to ask for bytes.
class MeteredBytes : public QIODevice
{
public:
    MeteredBytes(QByteArray bytes, Ticker ticker)
        : m_bytes(std::move(bytes))
        , m_ticker(std::move(ticker))
    {
        QIODevice::open(ReadOnly | Unbuffered);
    }

    qint64 size() const override { return m_bytes.size(); }
    /// Something has tried to read on from the very end, or after the ticker said stop.
    bool ranOut() const { return m_ranOut; }
    void forgetRunningOut() { m_ranOut = false; }

protected:
    qint64 readData(char *data, qint64 most) override
    {
        const qint64 count = std::clamp<qint64>(size() - pos(), 0, most);
        const bool stopped = !m_ticker(static_cast<int>(100 * pos() / std::max<qint64>(size(), 1)));
        m_ranOut = m_ranOut || stopped || (count == 0 && most > 0);
        if (stopped)
            return -1;
        std::copy_n(m_bytes.constData() + std::min(pos(), size()), count, data);
        return count;
    }
    qint64 writeData(const char * /*data*/, qint64 /*count*/) override { return -1; }

private:
    QByteArray m_bytes;
    Ticker m_ticker;
    bool m_ranOut = false;
};

Status checkPixels(QSize size)
{
    if (std::int64_t{size.width()} * size.height() <= limits::picturePixels
        && std::max(size.width(), size.height()) <= limits::pictureSide)
        return {};
    return Error{Tr::tr("It is %1 × %2 pixels. The most is %3 megapixels, and %4 along a side.")
                     .arg(size.width())
                     .arg(size.height())
                     .arg(limits::picturePixels / 1'000'000)
                     .arg(limits::pictureSide)};
}

} // namespace

Result<Decoded> decodePicture(const QByteArray &bytes, int svgSide, const Ticker &ticker)
{
    if (isSvg(bytes)) {
        QStringList notices;
        const Result<QImage> image = renderSvg(bytes, svgSide, notices);
        return image ? Result(Decoded{*image, "svg", notices}) : image.error();
    }

    MeteredBytes source(bytes, ticker);
    const QByteArray format = QImageReader::imageFormat(&source);
    if (!QByteArrayList{"png", "jpeg", "webp"}.contains(format))
        return Error{bytes.isEmpty() ? Tr::tr("It is empty.")
                                     : Tr::tr("It is not a PNG, JPEG, WebP or SVG picture.")};
    QImageReader reader(&source, format);
    if (const Status status = checkPixels(reader.size()); !status)
        return status.error();

    // Qt's own limit is 128 MB, which is only 6000 pixels square. A deep PNG has eight bytes to the pixel.
    QImageReader::setAllocationLimit(static_cast<int>((limits::picturePixels * 8) >> 20) + 1);
    reader.setAutoTransform(true);
    source.forgetRunningOut();
    QImage image = reader.read();
    // The JPEG decoder paints what is missing grey, and calls that a success.
    if (image.isNull() || (format == "jpeg" && source.ranOut()))
        return Error{Tr::tr("It is cut short or damaged.")};
    image.setDevicePixelRatio(1);
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.isNull())
        return Error{Tr::tr("There is not enough memory for a picture of that size.")};
    return Decoded{std::move(image), QString::fromLatin1(format)};
}

QByteArray pngOf(const QImage &image)
{
    constexpr int quickCompression = 80;
    QBuffer png;
    return image.save(&png, "PNG", quickCompression) ? png.data() : QByteArray();
}

Result<Picture> readPortrait(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, limits::pictureBytes);
    if (!bytes)
        return bytes.error();
    const Result<Decoded> decoded = decodePicture(*bytes, portraitSide, neverStops);
    if (!decoded)
        return Error{
            Tr::tr("Cannot use %1. %2").arg(QDir::toNativeSeparators(path), decoded.error().message)};
    const QImage &whole = decoded->image;
    const int side = std::min(whole.width(), whole.height());
    const QImage square = whole.copy((whole.width() - side) / 2, (whole.height() - side) / 2, side, side);
    return makePicture(
        pngOf(side > portraitSide ? square.scaledToWidth(portraitSide, Qt::SmoothTransformation) : square),
        "png");
}

QImage imageOfPortrait(const Picture &portrait)
{
    QByteArray bytes = portrait.bytes;
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, "png");
    reader.setAutoDetectImageFormat(false);
    return std::max(reader.size().width(), reader.size().height()) <= portraitSide ? reader.read() : QImage();
}

} // namespace sandtable
