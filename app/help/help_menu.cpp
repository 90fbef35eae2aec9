#include "app/help/help_menu.h"

#include "app/help/command_list.h"
#include "app/help/manual_window.h"
#include "core/base/tr.h"
#include "widgets/controls.h"

#include <QMainWindow>
#include <QMenuBar>

namespace sandtable {

HelpMenu::HelpMenu(QMainWindow &window, std::function<QString()> page)
    : QMenu(Tr::tr("&Help"), &window)
    , m_window(window)
    , m_page(std::move(page))
{
    addAction(Tr::tr("&Manual"), Qt::Key_F1, this, &HelpMenu::showManual);
    addAction(Tr::tr("Find a &Command…"), this, [this] {
        (new CommandList(m_window.menuBar()->actions(), &m_window))->open();
    })->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_P, Qt::Key_F3});
    addAction(Tr::tr("&Guided First Battle"), this, &HelpMenu::guideWanted);
    addSeparator();
    addAction(Tr::tr("&About Sandtable"), this, [this] {
        showMessage(&m_window, Tr::tr("About Sandtable"),
                    Tr::tr("Sandtable %1\nA battle map for old-school mass combat.\n\nThe d20 rules are from "
                           "the articles “Mass Combat 1” and “Mass Combat 2: A Question of Scale” (Nagora’s "
                           "Corner, 2014). Book of War and equivalent hit dice are by Daniel R. Collins, "
                           "Hearts of Tin is by Ross Mac, and the Monstermark is by Don Turnbull. The army "
                           "tactics are from the anonymous “Mass Combat Rules Upgrade”.")
                        .arg(QCoreApplication::applicationVersion()));
    });
}

void HelpMenu::showManual()
{
    if (!m_manual) {
        m_manual = new ManualWindow(&m_window);
        m_manual->show();
        m_manual->showPage(m_page());
    }
    m_manual->raise();
    m_manual->activateWindow();
}

} // namespace sandtable
