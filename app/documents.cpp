#include "app/documents.h"

#include "core/base/tr.h"
#include "core/storage/campaign_file.h"
#include "core/storage/roster.h"
#include "widgets/controls.h"
#include "widgets/dialogs/battle_dialogs.h"
#include "widgets/dialogs/file_dialogs.h"

#include <QApplication>
#include <QFileInfo>
#include <QMessageBox>
#include <QPointer>
#include <QSettings>

namespace sandtable {

namespace {

constexpr auto recentKey = "recentFiles";
constexpr qsizetype mostRecent = 8;

} // namespace

Documents::Documents(Game &game, QWidget *window)
    : m_game(game)
    , m_window(window)
{}

QString Documents::title() const
{
    return m_path.isEmpty() ? m_game.battle().setup().name : QFileInfo(m_path).fileName();
}

QStringList Documents::recentFiles()
{
    return QSettings().value(recentKey).toStringList();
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

void Documents::adopt(const Result<Campaign> &campaign, const QString &path)
{
    if (!campaign) {
        showMessage(m_window, Tr::tr("Cannot Open"), campaign.error().message);
        return;
    }
    // Bare JSON is somebody's source file, and saving would turn it into an archive.
    m_path = path.endsWith(".json", Qt::CaseInsensitive) ? QString() : path;
    if (!path.isEmpty())
        remember(path);
    m_game.open(*campaign);
}

void Documents::newBattle()
{
    if (mayDiscard())
        adopt(newCampaign({.name = Tr::tr("New battle"), .grid = true}), {});
}

void Documents::openExample()
{
    if (mayDiscard())
        adopt(loadCampaign(examplePath), {});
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
        adopt(loadCampaign(path), path);
}

bool Documents::saveTo(const QString &path)
{
    if (const Status status = saveCampaign(m_game.campaign(), path); !status) {
        showMessage(m_window, Tr::tr("Not Saved"),
                    Tr::tr("%1\n\nAny earlier file is unchanged, and the battle is still open. Try Save As, "
                           "in another place.")
                        .arg(status.error().message));
        return false;
    }
    m_path = path;
    remember(path);
    m_game.markSaved();
    return true;
}

bool Documents::save()
{
    finishTyping();
    return m_path.isEmpty() ? saveAs() : saveTo(m_path);
}

bool Documents::saveAs()
{
    finishTyping();
    const QFileInfo old(m_path);
    const QString path =
        askFileToSave(m_window, Tr::tr("Save As"), Tr::tr("Sandtable campaigns (*.sandtable)"),
                      m_path.isEmpty() ? title() : old.completeBaseName(), "sandtable",
                      m_path.isEmpty() ? QString() : old.path());
    return !path.isEmpty() && saveTo(path);
}

void Documents::importRoster()
{
    const QString path = askFileToOpen(m_window, Tr::tr("Import Roster"),
                                       Tr::tr("Rosters (*.csv *.tsv *.txt);;All files (*)"));
    if (path.isEmpty())
        return;
    constexpr qsizetype mostNotices = 15;
    QStringList notices;
    const Status status = m_game.attempt(
        [&](Edit &edit) { return sandtable::importRoster(edit, path, m_game.library(), notices); });
    if (!status || !notices.isEmpty())
        showMessage(m_window, Tr::tr("Import Roster"),
                    status ? notices.mid(0, mostNotices).join(u'\n') : status.error().message);
    if (status)
        offerToSpread(m_game, m_window);
}

bool Documents::mayDiscard()
{
    finishTyping();
    if (!m_game.isModified())
        return true;
    QMessageBox box(QMessageBox::NoIcon, Tr::tr("Unsaved Changes"),
                    Tr::tr("Save the changes to %1?").arg(title()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

} // namespace sandtable
