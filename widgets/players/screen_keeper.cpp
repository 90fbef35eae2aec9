#include "widgets/players/screen_keeper.h"

#include "core/base/tr.h"

#include <QGuiApplication>
#include <QScreen>
#include <QWindow>

namespace sandtable {

namespace {

constexpr auto chosenKey = "players/screen";

/// The same for the same device on the same socket.
QString keyOf(const QScreen *screen)
{
    return QStringList{screen->name(), screen->model(), screen->serialNumber()}
        .join(u' ')
        .simplified()
        .prepend(u'@');
}

QScreen *findScreen(const std::function<bool(const QString &)> &matches)
{
    const QList<QScreen *> screens = QGuiApplication::screens();
    const auto found = std::ranges::find_if(screens, matches, keyOf);
    return found == screens.end() ? nullptr : *found;
}

QScreen *screenCalled(const QString &key)
{
    return findScreen([&](const QString &other) { return other == key; });
}

QScreen *screenOtherThan(const QString &key)
{
    return findScreen([&](const QString &other) { return other != key; });
}

void centreOn(QWidget &window, QScreen *screen, QSize size)
{
    const QRect room = screen->availableGeometry();
    QRect place({}, size.boundedTo(room.size() - QSize(16, 60)));
    place.moveCenter(room.center());
    window.windowHandle()->setScreen(screen);
    window.setGeometry(place);
}

} // namespace

ScreenKeeper::ScreenKeeper(PlayersWindow &players, QWidget &dm)
    : m_players(players)
    , m_dm(dm)
{
    dm.installEventFilter(this);
    // A widget with no window of its own keeps a pointer to its screen, even when that has gone.
    players.winId();
    connect(&players, &PlayersWindow::closedByHand, this, [this] { setOn(false); });
    connect(qApp, &QGuiApplication::screenAdded, this, &ScreenKeeper::rearrange, Qt::QueuedConnection);
    connect(qApp, &QGuiApplication::screenRemoved, this, [this](const QScreen *gone) {
        // At once, as Qt is about to move it to another screen.
        if (!target() || m_players.screen() == gone)
            m_players.hide();
        QMetaObject::invokeMethod(this, &ScreenKeeper::rearrange, Qt::QueuedConnection);
    });
    chooseForDm();
}

QScreen *ScreenKeeper::target() const
{
    return screenCalled(m_chosen);
}

Choices ScreenKeeper::screens() const
{
    Choices choices;
    for (const QScreen *screen : QGuiApplication::screens()) {

        const QString name = QStringList{screen->name(), screen->model()}.join(u' ').trimmed();
        choices.push_back({keyOf(screen), screen == m_dm.screen() ? Tr::tr("%1 (yours)").arg(name) : name});
    }
    if (!target())
        choices.push_back({m_chosen, Tr::tr("Unplugged: %1").arg(m_chosen.mid(1))});
    return choices;
}

/// The one that the DM last picked, or else any but the DM's own.
void ScreenKeeper::chooseForDm()
{
    const QScreen *screen = screenCalled(QSettings().value(chosenKey).toString());
    screen = screen ? screen : screenOtherThan(keyOf(m_dm.screen()));
    m_chosen = keyOf(screen ? screen : m_dm.screen());
    setOptics(loadOptics(m_chosen));
}

void ScreenKeeper::choose(const QString &screen)
{
    QSettings().setValue(chosenKey, m_chosen = screen);
    m_players.hide();
    setOptics(loadOptics(screen));
}

void ScreenKeeper::setOptics(const Optics &optics)
{
    saveOptics(m_chosen, optics);
    m_players.setOptics(optics);
    // This is the DM's own doing, so wherever the DM's window now is, it is meant to be.
    m_dmScreen = keyOf(m_dm.screen());
    if (std::exchange(m_fills, optics.fullScreen && m_chosen != m_dmScreen) != m_fills)
        m_players.hide();
    placePlayers();
    emit changed();
}

void ScreenKeeper::setOn(bool on)
{
    if (std::exchange(m_on, on) == on)
        return;
    m_dmPutAway = false;
    chooseForDm();
}

void ScreenKeeper::placePlayers()
{
    QScreen *screen = target();
    if (!m_on || !screen)
        m_players.hide();
    if (!screen || m_players.isVisible())
        return;

    // It is given its size even while it is off, as the preview has the same shape.
    const bool filled = m_players.isFullScreen() || m_players.size() == screen->size();
    // The keyboard stays with the DM.
    m_players.windowHandle()->setFlag(Qt::WindowDoesNotAcceptFocus, m_chosen != m_dmScreen);
    m_players.setWindowState(Qt::WindowNoState);
    m_players.setCursor(m_fills ? Qt::BlankCursor : Qt::ArrowCursor);
    if (m_fills) {
        m_players.windowHandle()->setScreen(screen);
        m_players.setGeometry(screen->geometry());
    } else {
        centreOn(m_players, screen, filled ? QSize(1280, 720) : m_players.size());
    }
    emit m_players.reshaped();
    if (!m_on)
        return;
    m_players.setWindowState(m_fills ? Qt::WindowFullScreen : Qt::WindowNoState);
    m_players.show();
}

void ScreenKeeper::keepDmAway()
{
    if (!m_on || m_chosen == m_dmScreen || (keyOf(m_dm.screen()) != m_chosen && !m_dmPutAway))
        return;
    QScreen *refuge = screenCalled(m_dmScreen);
    refuge = refuge ? refuge : screenOtherThan(m_chosen);
    if (!refuge) {
        m_dm.showMinimized();
        m_dmPutAway = true;
        return;
    }
    m_dmPutAway = false;
    const Qt::WindowStates state = m_dm.windowState() & Qt::WindowMaximized;
    m_dm.setWindowState(Qt::WindowNoState);
    centreOn(m_dm, refuge, m_dm.size());
    m_dm.setWindowState(state);
}

void ScreenKeeper::rearrange()
{
    if (!m_on) {
        chooseForDm();
        return;
    }
    if (m_players.screen() != target())
        m_players.hide();
    keepDmAway();
    placePlayers();
    emit changed();
}

bool ScreenKeeper::eventFilter(QObject * /*watched*/, QEvent *event)
{
    // The desktop may move the DM's window some time after the screens have changed.
    if (event->type() == QEvent::ScreenChangeInternal || event->type() == QEvent::Show)
        QMetaObject::invokeMethod(this, &ScreenKeeper::rearrange, Qt::QueuedConnection);
    // With one screen left, a DM who brings the window back must be able to see it.
    if (event->type() == QEvent::WindowStateChange && m_dmPutAway && !m_dm.isMinimized())
        setOn(false);
    return false;
}

} // namespace sandtable
