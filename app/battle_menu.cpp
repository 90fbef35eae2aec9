#include "app/battle_menu.h"

#include "app/workspace.h"
#include "core/base/tr.h"
#include "core/history/crowding.h"
#include "widgets/campaign/campaign_dialogs.h"
#include "widgets/dialogs/battle_dialogs.h"
#include "widgets/dialogs/conversion_dialog.h"
#include "widgets/dialogs/dice_dialog.h"
#include "widgets/dialogs/scale_dialog.h"
#include "widgets/panels/turn_bar.h"

namespace sandtable {

BattleMenu::BattleMenu(Game &game, Workspace &workspace, QAction &campaign, QWidget *parent)
    : QMenu(Tr::tr("&Battle"), parent)
    , m_game(game)
{
    addAction(Tr::tr("Next &Round"), Qt::CTRL | Qt::Key_Return, this, &BattleMenu::nextRoundWanted);
    addAction(Tr::tr("Next &Phase"), Qt::Key_P, &workspace, &Workspace::nextPhase);
    addAction(Tr::tr("&Next Counter to Act"), Qt::Key_N, &workspace.turnBar(), &TurnBar::nextWaiting);
    addAction(Tr::tr("&End the Battle…"), &workspace, &Workspace::endBattle);
    addSeparator();
    addAction(&campaign);
    addAction(Tr::tr("Repla&y"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, this, [this] {
        if (m_game.replay())
            m_game.endReplay();
        else
            m_game.replayTo(m_game.history().done());
    });
    addAction(Tr::tr("&Bookmark This Moment…"), Qt::CTRL | Qt::Key_B, this,
              [this] { openBookmarkDialog(m_game, m_game.history().done(), parentWidget()); });
    addAction(Tr::tr("A&fter-Action Report…"), this, &BattleMenu::reportWanted);
    addSeparator();
    addAction(Tr::tr("&Scale…"), Qt::CTRL | Qt::Key_L, this,
              [this] { openScaleDialog(m_game, parentWidget()); });
    addAction(Tr::tr("Name, &Table and Clock…"), this, [this] { openTableDialog(m_game, parentWidget()); });
    addMenu(&workspace.pictures());
    addAction(Tr::tr("&House Rules…"), Qt::CTRL | Qt::Key_H, this,
              [this] { openRulingsDialog(m_game, parentWidget()); });
    addAction(Tr::tr("&Add Side…"), this, [this] { openSideDialog(m_game, {}, parentWidget()); });
    addSeparator();
    QAction *spread = addAction(Tr::tr("Spread &Out Crowded Stacks"), this,
                                [this] { m_game.run(spreadCrowded(m_game.rulebook())); });
    connect(this, &QMenu::aboutToShow, spread, [this, spread] {
        spread->setEnabled(!crowdedUnits(m_game.battle(), m_game.rulebook()).empty());
    });
    addAction(Tr::tr("Book of &War Conversion Table…"), this,
              [this] { openConversionDialog(parentWidget()); });
    addAction(Tr::tr("Test a &Die…"), this, [this] { (new DiceDialog(m_game, parentWidget()))->open(); });
}

} // namespace sandtable
