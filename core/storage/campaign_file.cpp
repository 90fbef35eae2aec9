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

} // namespace

Result<Campaign> loadCampaign(const QString &path)
{
    Result<QByteArray> bytes = readFile(path, limits::fileBytes);
    if (!bytes)
        return bytes.error();
    if (isZip(*bytes))
        bytes = unzipped(*bytes, entryName, limits::fileBytes);
    Result<Campaign> campaign = bytes ? campaignFromJson(*bytes) : bytes.error();
    if (!campaign)
        return Error{
            Tr::tr("Cannot open %1. %2").arg(QDir::toNativeSeparators(path), campaign.error().message)};
    return campaign;
}

Status saveCampaign(const Campaign &campaign, const QString &path)
{
    const QByteArray text = campaignToJson(campaign);
    if (text.size() > limits::fileBytes)
        return Error{Tr::tr("The campaign is over the limit of %1 MB, and could not be opened again.")
                         .arg(limits::fileBytes >> 20)};
    const Result<QByteArray> archive = zipped(entryName, text);
    return archive ? writeFile(path, *archive) : archive.error();
}

} // namespace sandtable
