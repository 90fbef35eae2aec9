#pragma once

#include "core/base/form.h"
#include "widgets/players/players_window.h"

class QScreen;

namespace sandtable {

/// Keeps the players' window on its screen and the DM's off it, as screens come and go.
class ScreenKeeper : public QObject
{
    Q_OBJECT

public:
    ScreenKeeper(PlayersWindow &players, QWidget &dm);

    /// The DM wants it shown. It stays so while its screen is unplugged.
    bool isOn() const { return m_on; }
    void setOn(bool on);
    bool isWaitingForScreen() const { return m_on && !target(); }
    /// Full screen is refused on the screen that the DM is using.
    bool fillsScreen() const { return m_fills; }

    Choices screens() const;
    const QString &chosen() const { return m_chosen; }
    void choose(const QString &screen);
    /// Applies them, and remembers them for the chosen screen.
    void setOptics(const Optics &optics);

signals:
    void changed();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QScreen *target() const;
    void chooseForDm();
    void placePlayers();
    void keepDmAway();
    void rearrange();

    PlayersWindow &m_players;
    QWidget &m_dm;
    QString m_chosen;
    QString m_dmScreen;
    bool m_on = false;
    bool m_fills = false;
    bool m_dmPutAway = false;
};

} // namespace sandtable
