#include "core/storage/journal.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/model/invariants.h"
#include "core/storage/campaign_file.h"
#include "core/storage/campaign_json.h"
#include "core/storage/files.h"
#include "core/storage/history_json.h"
#include "core/storage/schema.h"

#include <QJsonDocument>
#include <QUuid>

namespace sandtable {

namespace {

constexpr auto baseName = "base.sandtable";
constexpr auto linesName = "journal.jsonl";
constexpr auto lockName = "lock";
constexpr QLatin1String picturePrefix("picture-");

/// A picture's name comes from a file, so it is not trusted to be a file's name.
QString fileFor(const QString &picture)
{
    return picturePrefix + QString::fromLatin1(picture.toUtf8().toPercentEncoding().left(200));
}

Status replay(const QJsonObject &line, Recovery &recovery, const Pictures &pictures)
{
    Campaign &campaign = recovery.campaign;
    if (line.contains("home")) {
        recovery.home = {line["home"].toString(), line["stamp"].toString().toLatin1()};
        recovery.unsaved = !line["saved"].toBool();
        return {};
    }
    for (const QJsonValue added : line["battles"].toArray()) {
        Result<History> history = readHistory(added, "battles", pictures);
        if (!history)
            return history.error();
        campaign.histories.insert_or_assign({added["id"].toInt()}, std::move(*history));
    }
    Ledger ledger = line.contains("ledger") ? *campaign.ledger : Ledger();
    const int lastSerial = line["lastSerial"].toInt();
    if (const Status read =
            line.contains("ledger") ? readLedger(line["ledger"], ledger, lastSerial, pictures) : Status();
        !read)
        return read;
    if (const Status sound =
            lastSerial == campaign.lastSerial ? Status() : checkLedger(*campaign.ledger, lastSerial);
        !sound)
        return sound;
    const BattleId current{line["current"].toInt()};
    const std::vector<Chapter> &chapters =
        line.contains("ledger") ? ledger.chapters : campaign.ledger->chapters;
    if (!withId(chapters, current) || lastSerial < campaign.lastSerial
        || !std::ranges::all_of(
            chapters, [&](const Chapter &each) { return campaign.histories.contains(each.id); }))
        return damaged(Tr::tr("its list of battles does not match the battles in it."));

    History &history = campaign.histories.at(current);
    if (line.contains("step")) {
        if (const Status taken = history.restore(
                [&](Battle &battle) { return readStep(line["step"].toObject(), battle, "step", pictures); });
            !taken)
            return taken;
    } else if (line.contains("done")) {
        history.seek(static_cast<std::size_t>(std::max(0, line["done"].toInt())));
    }
    campaign.current = current;
    campaign.lastSerial = lastSerial;
    if (line.contains("ledger"))
        campaign.ledger = std::make_shared<const Ledger>(std::move(ledger));
    recovery.unsaved =
        recovery.unsaved || line.contains("ledger") || line.contains("step") || line.contains("done");
    return {};
}

} // namespace

Journal::Journal(const QString &folder)
    : m_folder(folder)
    , m_lock(m_folder.filePath(lockName))
    , m_lines(m_folder.filePath(linesName))
{}

Journal::~Journal()
{
    // The lines go first, as a folder without them has nothing to offer.
    m_lines.remove();
    m_lock.unlock();
    m_folder.removeRecursively();
}

Journal::Cursor Journal::cursorOf(const History &history)
{
    return {history.steps().empty() ? 0 : history.steps().back().serial, history.done()};
}

Result<std::unique_ptr<Journal>> Journal::begin(const QString &root, const Campaign &campaign,
                                                const QByteArray &bytes, const Home &home, bool saved)
{
    std::unique_ptr<Journal> journal(
        new Journal(QDir(root).filePath(QUuid::createUuid().toString(QUuid::Id128))));
    journal->m_folder.mkpath(".");
    journal->m_lock.tryLock();
    // A plain write, as waiting for the disk would hold up the opening of a large campaign.
    QFile base(journal->m_folder.filePath(baseName));
    if (!base.open(QIODevice::WriteOnly) || base.write(bytes) != bytes.size() || !base.flush())
        return Error{base.errorString()};
    if (!journal->m_lines.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return Error{journal->m_lines.errorString()};

    journal->m_ledger = campaign.ledger;
    journal->m_current = campaign.current;
    for (const Chapter &chapter : campaign.ledger->chapters)
        journal->m_cursors[chapter.id] = cursorOf(campaign.histories.at(chapter.id));
    for (const auto &[name, picture] : picturesOf(campaign))
        journal->m_pictures.insert(name);
    if (const Status status = journal->recordSave(home, saved); !status)
        return status.error();
    return journal;
}

Status Journal::write(const QJsonObject &line, const Pictures &pictures)
{
    for (const auto &[name, bytes] : pictures) {
        if (m_status && m_pictures.insert(name).second)
            m_status = writeFile(m_folder.filePath(fileFor(name)), bytes);
    }
    const QByteArray text = QJsonDocument(line).toJson(QJsonDocument::Compact) + '\n';
    if (m_status && m_lines.write(text) != text.size())
        m_status = Error{m_lines.errorString()};
    return m_status;
}

Status Journal::recordSave(const Home &home, bool upToDate)
{
    return write({{"home", home.path}, {"stamp", QString::fromLatin1(home.stamp)}, {"saved", upToDate}});
}

/// One line for one action, so that a crash cannot leave half of one.
Status Journal::record(const Campaign &campaign)
{
    QJsonObject line;
    Pictures pictures;
    if (campaign.ledger != m_ledger) {
        line["ledger"] = json::patch(*m_ledger, *campaign.ledger);
        m_ledger = campaign.ledger;
        collectPictures(*m_ledger, pictures);
        QJsonArray added;
        for (const Chapter &chapter : m_ledger->chapters) {
            const History &history = campaign.histories.at(chapter.id);
            if (!m_cursors.try_emplace(chapter.id, cursorOf(history)).second)
                continue;
            QJsonObject battle = writeHistory(history);
            battle["id"] = chapter.id.value;
            added << battle;
            collectPictures(history, pictures);
        }
        line["battles"] = added;
    }

    const History &history = campaign.history();
    const Cursor now = cursorOf(history);
    if (const Cursor last = std::exchange(m_cursors[campaign.current], now); last.newest != now.newest) {
        line["step"] = writeStep(history.steps().back(), false);
        collectPictures(history.steps().back().change, pictures);
    } else if (last.done != now.done) {
        line["done"] = static_cast<int>(now.done);
    }
    if (std::exchange(m_current, campaign.current) == campaign.current && line.isEmpty())
        return m_status;
    line["current"] = campaign.current.value;
    line["lastSerial"] = campaign.lastSerial;
    return write(line, pictures);
}

QStringList abandonedJournals(const QString &root)
{
    QStringList folders;
    for (const QFileInfo &folder : QDir(root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        const QDir inside(folder.filePath());
        QLockFile lock(inside.filePath(lockName));
        // A lock is stale once its process has gone, however long it has been held.
        lock.setStaleLockTime(0);
        // One with no lines is still being made, unless that was long ago.
        const bool begun =
            inside.exists(linesName) || folder.lastModified().secsTo(QDateTime::currentDateTime()) > 3600;
        if (begun && lock.tryLock())
            folders << folder.filePath();
    }
    return folders;
}

Result<Recovery> recover(const QString &folder)
{
    const QDir inside(folder);
    const Result<QByteArray> lines = readFile(inside.filePath(linesName), limits::fileBytes);
    if (!lines && inside.exists(linesName))
        return lines.error();
    if (!lines || !lines->contains('\n'))
        return Recovery();
    const Result<Campaign> base = loadCampaign(inside.filePath(baseName));
    if (!base)
        return base.error();
    Pictures pictures = picturesOf(*base);
    for (const QString &name : inside.entryList({picturePrefix + u'*'}, QDir::Files)) {
        if (const Result<QByteArray> bytes = readFile(inside.filePath(name), limits::pictureBytes))
            pictures[QString::fromUtf8(
                QByteArray::fromPercentEncoding(name.mid(picturePrefix.size()).toLatin1()))] = *bytes;
    }

    Recovery recovery{*base, {}, QFileInfo(inside.filePath(linesName)).lastModified()};
    for (const QByteArray &line : lines->left(lines->lastIndexOf('\n')).split('\n')) {
        if (!replay(QJsonDocument::fromJson(line).object(), recovery, pictures))
            break;
    }
    return recovery;
}

} // namespace sandtable
