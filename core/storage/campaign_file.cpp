#include "core/storage/campaign_file.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/storage/campaign_json.h"
#include "core/storage/files.h"
#include "core/storage/zip_archive.h"

#include <QDir>

namespace sandtable {

namespace {

constexpr auto entryName = "campaign.json";
constexpr QLatin1String picturesFolder("pictures/");

Result<Campaign> campaignFromArchive(const QByteArray &archive)
{
    const Result<ZipEntries> text = unzipped(archive, entryName, limits::jsonBytes);
    if (!text)
        return text.error();
    if (!text->contains(entryName))
        return Error{Tr::tr("It is not a Sandtable campaign: the archive holds no %1.").arg(entryName)};
    const Result<ZipEntries> files = unzipped(archive, picturesFolder, limits::allPictureBytes);
    if (!files)
        return files.error();
    Pictures pictures;
    for (const auto &[name, bytes] : *files)
        pictures[name.mid(picturesFolder.size())] = bytes;
    return campaignFromJson(text->at(entryName), pictures);
}

Status checkRoom(const Pictures &pictures)
{
    std::int64_t total = 0;
    for (const auto &[name, bytes] : pictures)
        total += bytes.size();
    if (total <= limits::allPictureBytes)
        return {};
    return Error{
        Tr::tr("A campaign holds at most %1 MB of pictures, counting those that undo can bring back.")
            .arg(limits::allPictureBytes >> 20)};
}

} // namespace

Result<Campaign> campaignFromBytes(const QByteArray &bytes)
{
    if (isZip(bytes))
        return campaignFromArchive(bytes);
    if (bytes.size() > limits::jsonBytes)
        return Error{Tr::tr("It is over the limit of %1 MB.").arg(limits::jsonBytes >> 20)};
    return campaignFromJson(bytes);
}

Result<Campaign> loadCampaign(const QString &path)
{
    return campaignIn(path, readFile(path, limits::fileBytes));
}

Result<Campaign> campaignIn(const QString &path, const Result<QByteArray> &bytes)
{
    if (!bytes)
        return bytes.error();
    Result<Campaign> campaign = campaignFromBytes(*bytes);
    if (!campaign)
        return Error{
            Tr::tr("Cannot open %1. %2").arg(QDir::toNativeSeparators(path), campaign.error().message)};
    return campaign;
}

Result<QByteArray> campaignToBytes(const Campaign &campaign)
{
    const QByteArray text = campaignToJson(campaign);
    if (text.size() > limits::jsonBytes)
        return Error{Tr::tr("The campaign is over the limit of %1 MB, and could not be opened again.")
                         .arg(limits::jsonBytes >> 20)};
    const Pictures pictures = picturesOf(campaign);
    if (const Status room = checkRoom(pictures); !room)
        return room.error();
    ZipEntries entries = {{entryName, text}};
    for (const auto &[name, bytes] : pictures)
        entries[picturesFolder + name] = bytes;
    return zipped(entries);
}

Status saveCampaign(const Campaign &campaign, const QString &path)
{
    const Result<QByteArray> archive = campaignToBytes(campaign);
    return archive ? whileLocked(path, [&] { return writeFile(path, *archive); }) : archive.error();
}

Status checkRoomFor(const Picture &picture, const Campaign &campaign)
{
    Pictures pictures = picturesOf(campaign);
    pictures[picture.name] = picture.bytes;
    return checkRoom(pictures);
}

} // namespace sandtable
