#include "widgets/pictures/map_file.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/storage/files.h"
#include "core/storage/uvtt.h"
#include "widgets/pictures/decoding.h"

#include <QDir>

namespace sandtable {

namespace {

constexpr int svgSide = 6000;
constexpr int decodingShare = 85;

Result<LoadedMap> withPicture(MapPlan plan, const Ticker &ticker)
{
    Result<Decoded> decoded = decodePicture(plan.picture.bytes, svgSide, partOf(ticker, 0, decodingShare));
    if (!decoded)
        return decoded.error();
    plan.picture = makePicture(plan.picture.bytes, decoded->suffix);
    plan.pixelsAcross = decoded->image.width();
    if (!plan.inSquares)
        plan.size = decoded->image.size();
    auto pyramid = std::make_shared<const Pyramid>(plan.picture.name, std::move(decoded->image),
                                                   partOf(ticker, decodingShare, 100));
    return LoadedMap{std::move(plan), std::move(pyramid), decoded->notices};
}

Result<LoadedMap> mapFromBytes(const QByteArray &bytes, const Ticker &ticker)
{
    if (!isUniversalVtt(bytes))
        return withPicture({{{}, bytes}}, ticker);
    const Result<MapPlan> plan = parseUniversalVtt(bytes);
    if (!plan)
        return plan.error();
    if (plan->picture.bytes.isEmpty())
        return LoadedMap{*plan, {}, {Tr::tr("The file has no picture, so its walls and doors are drawn.")}};
    Result<LoadedMap> map = withPicture(*plan, ticker);
    return map ? map : Error{Tr::tr("The picture in it cannot be read. %1").arg(map.error().message)};
}

} // namespace

Result<LoadedMap> readMapFile(const QString &path, const Ticker &ticker)
{
    const Result<QByteArray> bytes = readFile(path, limits::pictureBytes);
    if (!bytes)
        return bytes.error();
    Result<LoadedMap> map = mapFromBytes(*bytes, ticker);
    return map ? map
               : Error{Tr::tr("Cannot use %1. %2").arg(QDir::toNativeSeparators(path), map.error().message)};
}

Result<LoadedMap> mapFromImage(const QImage &image, const Ticker &ticker)
{
    return mapFromBytes(pngOf(image), ticker);
}

Result<SharedPyramid> pyramidOf(const Backdrop &backdrop, const Ticker &ticker)
{
    if (!backdrop.picture)
        return SharedPyramid();
    Result<Decoded> decoded =
        decodePicture(backdrop.picture.bytes, svgSide, partOf(ticker, 0, decodingShare));
    if (!decoded)
        return Error{Tr::tr("The map picture cannot be shown. %1").arg(decoded.error().message)};
    return std::make_shared<const Pyramid>(backdrop.picture.name, std::move(decoded->image),
                                           partOf(ticker, decodingShare, 100));
}

} // namespace sandtable
