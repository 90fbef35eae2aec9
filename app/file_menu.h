#pragma once

#include "core/sheets/print_request.h"
#include "widgets/game.h"

#include <QMenu>

namespace sandtable {

class Documents;
class PictureMenu;

/// Campaigns in and out: opening, saving, importing, exporting and printing.
class FileMenu : public QMenu
{
public:
    FileMenu(Game &game, Documents &documents, PictureMenu &pictures, QWidget *window);

    void print(std::optional<Product> product);
    /// Its commands that need an open battle, and those that need its map on show.
    const QList<QAction *> &needBattle() const { return m_needBattle; }
    const QList<QAction *> &needMap() const { return m_needMap; }

private:
    void addOpening();
    void addExchanges();
    void listRecentFiles();

    Game &m_game;
    Documents &m_documents;
    PictureMenu &m_pictures;
    QWidget *m_window;
    QMenu *m_recent = nullptr;
    QList<QAction *> m_needBattle;
    QList<QAction *> m_needMap;
};

} // namespace sandtable
