#include "app/documents.h"

#include "app/rescue_dialogs.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/storage/campaign_file.h"
#include "core/storage/files.h"
#include "core/storage/library_files.h"
#include "widgets/controls.h"
#include "widgets/dialogs/file_dialogs.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QMessageBox>
#include <QPointer>
#include <QSettings>
#include <QStandardPaths>

namespace sandtable {

namespace {

constexpr auto recentKey = "recentFiles";
constexpr qsizetype mostRecent = 8;

} // namespace

Documents::Documents(Game &game, QWidget *window)
    : m_game(game)
    , m_window(window)
    , m_notices(new NoticeBar("fileNotice", window))
{
    connect(&game, &Game::loaded, this, [this] { m_journal.reset(); });
    connect(&game, &Game::recorded, this, [this] {
        if (m_journal)
            checkJournal(m_journal->record(m_game.campaign()));
    });
    connect(&m_watch, &FileWatch::changedElsewhere, this, [this] {
        m_notices->post(
            Tr::tr("%1 has been changed by another program. Saving will ask before it replaces that.")
                .arg(title()),
            {{Tr::tr("Open That Version"), [this] { open(QString(m_home.path)); }}});
    });
}

QString Documents::title() const
{
    return m_home.path.isEmpty() ? m_game.battle().setup().name : QFileInfo(m_home.path).fileName();
}

QStringList Documents::recentFiles()
{
    return QSettings().value(recentKey).toStringList();
}

QString Documents::journalFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

void Documents::remember(const QString &path)
{
    QStringList files = recentFiles();
    files.prepend(QFileInfo(path).absoluteFilePath());
    files.removeDuplicates();
    QSettings().setValue(recentKey, files.mid(0, mostRecent));
    emit recentFilesChanged();
}

/// A field commits when it loses the focus, and a shortcut does not take it away.
void Documents::finishTyping()
{
    if (const QPointer<QWidget> typing = m_window->focusWidget()) {
        typing->clearFocus();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
        if (typing && typing->isVisible())
            typing->setFocus();
    }
}

void Documents::checkJournal(const Status &status)
{
    if (!status && !std::exchange(m_journalFailed, true))
        m_notices->post(
            Tr::tr("The recovery journal cannot be written (%1), so a crash would lose what is not saved.")
                .arg(status.error().message),
            {{Tr::tr("Save"), [this] { save(); }}});
}

void Documents::adopt(Campaign campaign, const Home &home, bool saved, const QByteArray &bytes)
{
    m_home = home;
    m_watch.watch(home);
    m_notices->hide();
    m_game.open(std::move(campaign), saved);
    beginJournal(bytes);
}

void Documents::beginJournal(const QByteArray &bytes)
{
    m_journalFailed = false;
    const Result<QByteArray> base = bytes.isEmpty() ? campaignToBytes(m_game.campaign()) : bytes;
    Result<std::unique_ptr<Journal>> journal = base
        ? Journal::begin(journalFolder(), m_game.campaign(), *base, m_home, !m_game.isModified())
        : base.error();
    if (journal)
        m_journal = std::move(*journal);
    else
        checkJournal(journal.error());
}

void Documents::newCampaign(const Rulebook &rulebook)
{
    if (mayDiscard())
        adopt(*sandtable::newCampaign(rulebook.furnished(
                  {.name = Tr::tr("New battle"), .rulebook = rulebook.id(), .grid = true})),
              {}, true);
}

bool Documents::openExample(const Rulebook &rulebook)
{
    if (!mayDiscard())
        return false;
    adopt(loadExample(rulebook.id()), {}, true);
    return true;
}

void Documents::browse()
{
    const QString path = askFileToOpen(m_window, Tr::tr("Open"),
                                       Tr::tr("Sandtable campaigns (*.sandtable *.json);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

void Documents::open(const QString &path)
{
    if (mayDiscard())
        load(path);
}

void Documents::load(const QString &path)
{
    Result<QByteArray> bytes = Error();
    Home home{QFileInfo(path).absoluteFilePath()};
    Result<Campaign> campaign = whilePainting([&] {
        bytes = readFile(path, limits::fileBytes);
        home.stamp = bytes ? stampOf(*bytes) : Stamp();
        return campaignIn(path, bytes);
    });
    if (campaign) {
        remember(path);
        // Bare JSON is somebody's source file, and saving would turn it into an archive.
        adopt(std::move(*campaign), path.endsWith(".json", Qt::CaseInsensitive) ? Home() : home, true,
              *bytes);
    } else if (earlierVersions(path).empty()) {
        showMessage(m_window, Tr::tr("Cannot Open"), campaign.error().message);
    } else {
        restore(home, Tr::tr("%1\n\nOpen one of its earlier versions?").arg(campaign.error().message));
    }
}

void Documents::openEarlierVersion()
{
    finishSaving();
    if (m_home.path.isEmpty() || earlierVersions(m_home.path).empty())
        showMessage(m_window, Tr::tr("Earlier Versions"),
                    Tr::tr("There are none yet. Each save keeps the version that it replaces."));
    else if (mayDiscard())
        restore(Home(m_home), Tr::tr("The earlier versions of %1:").arg(title()));
}

void Documents::restore(const Home &home, const QString &reason)
{
    for (QString text = reason;;) {
        const QString version = chooseEarlierVersion(m_window, text, earlierVersions(home.path));
        if (version.isEmpty())
            return;
        Result<Campaign> campaign = loadCampaign(version);
        if (campaign) {
            adopt(std::move(*campaign), home, false);
            return;
        }
        text = campaign.error().message;
    }
}

bool Documents::offerRecovery()
{
    for (const QString &folder : abandonedJournals(journalFolder())) {
        Result<Recovery> recovery = recover(folder);
        const Rescue answer =
            recovery && !recovery->unsaved ? Rescue::Discard : askToRecover(m_window, recovery);
        if (answer == Rescue::Recover)
            adopt(std::move(recovery->campaign), recovery->home, false);
        // The old journal goes only once a new one holds the same.
        if (answer == Rescue::Discard || (answer == Rescue::Recover && m_journal))
            QDir(folder).removeRecursively();
        if (answer == Rescue::Recover)
            return true;
    }
    return false;
}

void Documents::saveTo(const QString &path, const std::optional<Stamp> &expected)
{
    m_watch.watch({});
    const auto snapshot = std::make_shared<const Campaign>(m_game.campaign());
    m_saving.start(
        Tr::tr("Saving"),
        [snapshot, path, expected](const Ticker &) { return saveKeepingEarlier(*snapshot, path, expected); },
        [this, path, state = snapshot->state()](const Result<Stamp> &stamp) {
            const bool again = std::exchange(m_saveAgain, false);
            m_home = stamp ? Home{QFileInfo(path).absoluteFilePath(), *stamp} : m_home;
            m_watch.watch(m_home);
            if (!stamp) {
                explainFailure(path, stamp.error());
                return;
            }
            remember(path);
            m_notices->hide();
            m_game.markSaved(state);
            if (m_journalFailed)
                beginJournal({});
            else if (m_journal)
                checkJournal(m_journal->recordSave(m_home, !m_game.isModified()));
            if (again && m_game.isModified())
                save();
        });
}

void Documents::explainFailure(const QString &path, const Error &error)
{
    if (error.kind != Error::Kind::Conflict) {
        showMessage(m_window, Tr::tr("Not Saved"),
                    Tr::tr("%1\n\nAny earlier file is unchanged, and the campaign is still open. Try Save "
                           "As, in another place.")
                        .arg(error.message));
        return;
    }
    const Clash answer = askAboutClash(m_window, error.message);
    if (answer == Clash::Replace)
        saveTo(path, std::nullopt);
    if (answer == Clash::SaveElsewhere)
        saveAs();
}

void Documents::finishSaving()
{
    while (m_saving.isRunning())
        m_saving.wait();
}

void Documents::save()
{
    finishTyping();
    if (m_saving.isRunning())
        m_saveAgain = true;
    else if (m_home.path.isEmpty())
        saveAs();
    else
        saveTo(m_home.path, m_home.stamp);
}

void Documents::saveAs()
{
    finishTyping();
    finishSaving();
    const QFileInfo old(m_home.path);
    const bool named = !m_home.path.isEmpty();
    const QString path =
        askFileToSave(m_window, Tr::tr("Save As"), Tr::tr("Sandtable campaigns (*.sandtable)"),
                      named ? old.completeBaseName() : title(), "sandtable", named ? old.path() : QString());
    if (!path.isEmpty())
        saveTo(path, std::nullopt);
}

bool Documents::mayDiscard()
{
    finishTyping();
    finishSaving();
    if (!m_game.isModified())
        return true;
    QMessageBox box(QMessageBox::NoIcon, Tr::tr("Unsaved Changes"),
                    Tr::tr("Save the changes to %1?").arg(title()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    if (answer == QMessageBox::Save) {
        save();
        finishSaving();
    }
    return answer == QMessageBox::Discard || !m_game.isModified();
}

} // namespace sandtable
