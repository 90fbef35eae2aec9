#pragma once

#include "app/file_watch.h"
#include "core/storage/journal.h"
#include "widgets/game.h"
#include "widgets/job.h"
#include "widgets/panels/notice_bar.h"

#include <QObject>

class QWidget;

namespace sandtable {

/// Ties the open campaign to its file and its journal. Nothing here replaces unsaved work without asking.
class Documents : public QObject
{
    Q_OBJECT

public:
    Documents(Game &game, QWidget *window);

    QString title() const;
    static QStringList recentFiles();
    static QString journalFolder();
    /// For the window to lay out.
    NoticeBar *notices() const { return m_notices; }
    Job &saving() { return m_saving; }

    void newCampaign(const Rulebook &rulebook);
    /// False if the DM keeps what was open.
    bool openExample(const Rulebook &rulebook);
    void browse();
    /// A file that cannot be opened leaves the present campaign, and its path, as they were.
    void open(const QString &path);
    void openEarlierVersion();
    /// Offers what any crash has left. True if something was recovered.
    bool offerRecovery();
    /// Each returns as soon as the save has begun.
    void save();
    void saveAs();

    /// True once there is nothing unsaved, or the DM has agreed to lose it.
    bool mayDiscard();

signals:
    void recentFilesChanged();

private:
    /// `bytes` are what the campaign was read from, if it was.
    void adopt(Campaign campaign, const Home &home, bool saved, const QByteArray &bytes = {});
    void beginJournal(const QByteArray &bytes);
    void load(const QString &path);
    void restore(const Home &home, const QString &reason);
    void saveTo(const QString &path, const std::optional<Stamp> &expected);
    void explainFailure(const QString &path, const Error &error);
    void finishSaving();
    void checkJournal(const Status &status);
    void remember(const QString &path);
    void finishTyping();

    Game &m_game;
    QWidget *m_window;
    NoticeBar *m_notices;
    Home m_home;
    std::unique_ptr<Journal> m_journal;
    bool m_journalFailed = false;
    FileWatch m_watch;
    Job m_saving;
    bool m_saveAgain = false;
};

} // namespace sandtable
