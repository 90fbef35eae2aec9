#include "app/file_menu.h"

#include "app/documents.h"
#include "app/picture_menu.h"
#include "app/preferences.h"
#include "core/base/tr.h"
#include "widgets/controls.h"
#include "widgets/print/print_dialog.h"
#include "widgets/sheets/sheet_files.h"

#include <QDir>

namespace sandtable {

FileMenu::FileMenu(Game &game, Documents &documents, PictureMenu &pictures, QWidget *window)
    : QMenu(Tr::tr("&File"), window)
    , m_game(game)
    , m_documents(documents)
    , m_pictures(pictures)
    , m_window(window)
{
    addOpening();
    addSeparator();
    addExchanges();
    addSeparator();
    addAction(Tr::tr("&Language and Look…"), Qt::CTRL | Qt::Key_Comma, this, [window] {
        openPreferences(window);
    })->setMenuRole(QAction::PreferencesRole);

    addAction(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, m_window, &QWidget::close)
        ->setMenuRole(QAction::QuitRole);

    connect(&documents, &Documents::recentFilesChanged, this, &FileMenu::listRecentFiles,
            Qt::QueuedConnection);
    listRecentFiles();
}

void FileMenu::addOpening()
{
    QMenu *blanks = addMenu(Tr::tr("&New Campaign"));
    auto *examples = new QMenu(Tr::tr("Open an &Example"), this);
    for (const Rulebook *rulebook : allRulebooks()) {
        blanks->addAction(rulebook->name(), this, [this, rulebook] { m_documents.newCampaign(*rulebook); });
        examples->addAction(rulebook->name(), this, [this, rulebook] { m_documents.openExample(*rulebook); });
    }
    blanks->actions().front()->setShortcut(QKeySequence::New);
    addAction(Tr::tr("&Open…"), QKeySequence::Open, &m_documents, &Documents::browse);
    m_recent = addMenu(Tr::tr("Open &Recent"));
    addMenu(examples);
    addSeparator();
    m_needBattle << addAction(Tr::tr("&Save"), QKeySequence::Save, &m_documents, &Documents::save)
                 << addAction(Tr::tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &m_documents,
                              &Documents::saveAs)
                 << addAction(Tr::tr("Earlier &Versions…"), &m_documents, &Documents::openEarlierVersion);
}

void FileMenu::addExchanges()
{

    m_needBattle << addAction(Tr::tr("&Import Roster…"), this,
                              [this] { browseForSheet(m_game, SheetKind::Roster, m_window); })
                 << addAction(Tr::tr("Import &Bestiary…"), this,
                              [this] { browseForSheet(m_game, SheetKind::Bestiary, m_window); });
    m_needMap << addAction(Tr::tr("Import &Map…"), &m_pictures, &PictureMenu::browseForMap)
              << addAction(Tr::tr("E&xport Picture…"), &m_pictures, &PictureMenu::exportPicture);
    QMenu *sheets = addMenu(Tr::tr("Export &CSV"));
    for (std::size_t i = 0; i < listingChoices().size(); ++i)
        sheets->addAction(listingChoices()[i].label + "…", this,
                          [this, i] { exportListing(m_game, static_cast<Listing>(i), m_window); });
    m_needBattle << sheets->menuAction()
                 << addAction(Tr::tr("&Print…"), QKeySequence::Print, this, [this] { print({}); });
}

void FileMenu::print(std::optional<Product> product)
{
    m_game.endReplay();
    (new PrintDialog(m_game, m_pictures.decoded(), m_window, product))->open();
}

void FileMenu::listRecentFiles()
{
    m_recent->clear();
    for (const QString &path : Documents::recentFiles())
        m_recent->addAction(
            plainCaption(QDir::toNativeSeparators(path)), this, [this, path] { m_documents.open(path); },
            Qt::QueuedConnection);
    m_recent->setEnabled(!m_recent->isEmpty());
}

} // namespace sandtable
