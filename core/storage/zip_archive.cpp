#include "core/storage/zip_archive.h"

#include "core/base/tr.h"

#include <zip.h>

#include <memory>

namespace sandtable {

namespace {

using Source = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

Source sourceOf(const QByteArray &bytes)
{
    return {zip_source_buffer_create(bytes.constData(), static_cast<zip_uint64_t>(bytes.size()), 0, nullptr),
            zip_source_free};
}

/// The archive takes a reference of its own to the source.
Archive openArchive(const Source &source, int flags)
{
    Archive archive(zip_open_from_source(source.get(), flags, nullptr), zip_discard);
    if (archive)
        zip_source_keep(source.get());
    return archive;
}

} // namespace

bool isZip(const QByteArray &bytes)
{
    return bytes.startsWith("PK");
}

Result<QByteArray> zipped(const ZipEntries &entries)
{
    constexpr zip_uint32_t quickest = 1;
    const Error failure{Tr::tr("There is not enough memory to pack the file.")};
    const QByteArray nothing;
    const Source buffer = sourceOf(nothing);
    Archive archive = openArchive(buffer, ZIP_TRUNCATE);
    for (const auto &[name, content] : entries) {
        const Source entry = sourceOf(content);
        const zip_int64_t index = archive
            ? zip_file_add(archive.get(), name.toUtf8().constData(), entry.get(), ZIP_FL_ENC_UTF_8)
            : -1;
        if (index < 0)
            return failure;
        zip_source_keep(entry.get());
        const bool packs = name.endsWith(".json");
        if (zip_set_file_compression(archive.get(), static_cast<zip_uint64_t>(index),
                                     packs ? ZIP_CM_DEFLATE : ZIP_CM_STORE, packs ? quickest : 0)
            < 0)
            return failure;
    }
    if (zip_close(archive.get()) < 0)
        return failure;
    std::ignore = archive.release(); // zip_close() has freed it.

    zip_stat_t stat;
    if (zip_source_stat(buffer.get(), &stat) < 0 || zip_source_open(buffer.get()) < 0)
        return failure;
    QByteArray bytes(static_cast<qsizetype>(stat.size), Qt::Uninitialized);
    const bool whole = zip_source_read(buffer.get(), bytes.data(), stat.size) == bytes.size();
    zip_source_close(buffer.get());
    return whole ? Result<QByteArray>(bytes) : failure;
}

Result<ZipEntries> unzipped(const QByteArray &archive, const QString &prefix, std::int64_t limit)
{
    const Source source = sourceOf(archive);
    const Archive zip = openArchive(source, ZIP_RDONLY);
    if (!zip)
        return Error{Tr::tr("It is cut short or damaged: the archive has no table of contents.")};
    std::vector<zip_stat_t> wanted;
    auto room = static_cast<zip_uint64_t>(limit);
    for (zip_int64_t index = 0; index < zip_get_num_entries(zip.get(), 0); ++index) {
        zip_stat_t stat;
        if (zip_stat_index(zip.get(), static_cast<zip_uint64_t>(index), 0, &stat) < 0
            || !QString::fromUtf8(stat.name).startsWith(prefix))
            continue;
        if (stat.size > room)
            return Error{Tr::tr("It unpacks to more than the limit of %1 MB.").arg(limit >> 20)};
        room -= wanted.emplace_back(stat).size;
    }

    ZipEntries entries;
    for (const zip_stat_t &stat : wanted) {
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen_index(zip.get(), stat.index, 0), zip_fclose);
        QByteArray &bytes = entries[QString::fromUtf8(stat.name)] =
            QByteArray(static_cast<qsizetype>(stat.size), Qt::Uninitialized);
        // The checksum is compared only by a read that meets the end.
        char beyond = 0;
        if (!file || zip_fread(file.get(), bytes.data(), stat.size) != bytes.size()
            || zip_fread(file.get(), &beyond, 1) != 0)
            return Error{Tr::tr("It is damaged: its contents do not match their checksum.")};
    }
    return entries;
}

} // namespace sandtable
