#include "app/docks.h"

#include "core/base/tr.h"

#include <QDockWidget>
#include <QEvent>
#include <QFrame>
#include <QMainWindow>
#include <QMenu>
#include <QSettings>

#include <utility>

namespace sandtable {

namespace {

constexpr auto docksKey = "window/docks";

/// A slim title bar, which leaves the room to the panel.
class Grip : public QFrame
{
public:
    QSize sizeHint() const override { return {20, 6}; }
    QSize minimumSizeHint() const override { return sizeHint(); }
};

} // namespace

Docks::Docks(QMainWindow &window)
    : QObject(&window)
    , m_window(window)
{
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setContextMenuPolicy(Qt::NoContextMenu);
    window.setDockOptions(QMainWindow::AllowNestedDocks);
    window.installEventFilter(this);
}

void Docks::add(const QString &key, const QString &title, QWidget *panel, Qt::DockWidgetArea home, int size)
{
    auto *dock = new QDockWidget(title, &m_window);
    auto *grip = new Grip;
    grip->setObjectName("grip");
    grip->setCursor(Qt::OpenHandCursor);
    grip->setToolTip(Tr::tr("Drag to move this panel to another edge"));
    dock->setObjectName(key);
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    dock->setTitleBarWidget(grip);
    dock->setWidget(panel);
    m_window.addDockWidget(home, dock);
    m_docks.push_back({dock, home, size});
}

void Docks::sendHome()
{
    for (const Dock &dock : m_docks) {
        m_window.addDockWidget(dock.home, dock.widget);
        dock.widget->show();
    }
    for (const Dock &dock : m_docks)
        m_window.resizeDocks({dock.widget}, {dock.size},
                             dock.home == Qt::BottomDockWidgetArea ? Qt::Vertical : Qt::Horizontal);
}

void Docks::open(const QString &key)
{
    m_window.findChild<QDockWidget *>(key)->show();
}

/// Until the window has been shown it has no true size to share out.
bool Docks::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Show && !std::exchange(m_placed, true)) {
        sendHome();
        m_window.restoreState(QSettings().value(docksKey).toByteArray());
    }
    if (event->type() == QEvent::Hide && m_placed)
        QSettings().setValue(docksKey, m_window.saveState());
    return false;
}

void Docks::addCommands(QMenu &menu)
{
    for (const Dock &dock : m_docks)
        menu.addAction(dock.widget->toggleViewAction());
    menu.addAction(Tr::tr("Put Them &Back"), this, &Docks::sendHome);
    menu.addSeparator();
    menu.addAction(Tr::tr("Go to: %1").arg(Tr::tr("Map")), Qt::ALT | Qt::Key_0, &m_window,
                   [this] { m_window.setFocus(); });
    for (int key = Qt::Key_1; const Dock &dock : m_docks) {
        menu.addAction(Tr::tr("Go to: %1").arg(dock.widget->toggleViewAction()->iconText()),
                       Qt::ALT | static_cast<Qt::Key>(key++), this, [widget = dock.widget] {
                           widget->show();
                           widget->widget()->setFocus(Qt::ShortcutFocusReason);
                       });
    }
}

} // namespace sandtable
