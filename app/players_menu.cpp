#include "app/players_menu.h"

#include "core/base/tr.h"
#include "widgets/controls.h"
#include "widgets/dialogs/projector_dialogs.h"
#include "widgets/panels/players_panel.h"

namespace sandtable {

PlayersMenu::PlayersMenu(Game &game, Projector &projector, Workspace &workspace, QWidget *parent)
    : QMenu(Tr::tr("&Players"), parent)
    , m_projector(projector)
    , m_show(addSwitch(Tr::tr("Players’ &Window"), {Qt::Key_F5},
                       [this](bool on) { m_projector.screens().setOn(on); }))
    // The function keys work while the DM is typing, when a letter would not.
    , m_freeze(addSwitch(Tr::tr("Free&ze"), {Qt::Key_Z, Qt::Key_F6},
                         [this](bool on) { m_projector.setFrozen(on); }))
    , m_blackOut(addSwitch(Tr::tr("&Black Out"), {Qt::Key_B, Qt::Key_F7},
                           [this](bool on) { m_projector.setBlackedOut(on); }))
{
    addAction(Tr::tr("P&ing at the Pointer"), Qt::Key_I, &workspace, &Workspace::ping);
    addPanning();
    addSeparator();
    addAction(Tr::tr("&Cover All with Fog"), this, [&game] { game.run(paintAllFog(Fogging::Cover)); });
    addAction(Tr::tr("Reveal &All"), this, [&game] { game.run(paintAllFog(Fogging::Reveal)); });
    addAction(Tr::tr("Reveal What They Can &See"), Qt::SHIFT | Qt::Key_O, &workspace.playersPanel(),
              &PlayersPanel::revealWhatIsSeen);
    addSeparator();
    addAction(Tr::tr("&Keystone…"), this, [this, parent] { openKeystoneDialog(m_projector, parent); });
    addAction(Tr::tr("&True Size…"), this, [this, parent] { openTrueSizeDialog(m_projector, parent); });

    connect(&projector, &Projector::changed, this, &PlayersMenu::refresh);
    refresh();
}

QAction *PlayersMenu::addSwitch(const QString &text, const QList<QKeySequence> &keys,
                                const std::function<void(bool)> &set)
{
    QAction *action = addAction(text);
    action->setCheckable(true);
    action->setShortcuts(keys);
    action->setAutoRepeat(false);
    connect(action, &QAction::triggered, this, set);
    m_projector.window().addAction(action);
    return action;
}

void PlayersMenu::addPanning()
{
    QMenu *menu = addMenu(Tr::tr("&Pan Their View by an Inch"));
    const std::map<Qt::Key, QString> names = {{Qt::Key_Left, Tr::tr("Left", "direction")},
                                              {Qt::Key_Up, Tr::tr("Up")},
                                              {Qt::Key_Right, Tr::tr("Right")},
                                              {Qt::Key_Down, Tr::tr("Down")}};
    for (const auto &[key, name] : names)
        menu->addAction(name, Qt::ALT | key, this, [this, way = directionOf(key).value_or(QPointF())] {
            if (m_projector.isLive())
                m_projector.setOutline(m_projector.outline().translated(way));
        });
}

void PlayersMenu::refresh()
{
    m_show->setChecked(m_projector.screens().isOn());
    m_freeze->setEnabled(m_projector.isLive());
    m_freeze->setChecked(m_projector.isFrozen());
    m_blackOut->setChecked(m_projector.window().isBlackedOut());
}

} // namespace sandtable
