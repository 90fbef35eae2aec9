#pragma once

#include "widgets/game.h"

class QWidget;

namespace sandtable {

/// New, Open, Save and the recent files. Nothing here replaces unsaved work without asking.
class Documents : public QObject
{
    Q_OBJECT

public:
    Documents(Game &game, QWidget *window);

    static constexpr auto examplePath = ":/examples/the-march.json";

    QString title() const;
    static QStringList recentFiles();

    void newBattle();
    void openExample();
    void browse();
    /// A file that cannot be opened leaves the present campaign, and its path, as they were.
    void open(const QString &path);
    bool save();
    bool saveAs();
    void importRoster();
    /// True once there is nothing unsaved, or the DM has agreed to lose it.
    bool mayDiscard();

signals:
    void recentFilesChanged();

private:
    void adopt(const Result<Campaign> &campaign, const QString &path);
    bool saveTo(const QString &path);
    void remember(const QString &path);
    void finishTyping();

    Game &m_game;
    QWidget *m_window;
    QString m_path;
};

} // namespace sandtable
